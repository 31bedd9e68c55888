//! What a sentence about one file is read against, and its reading before the student presses Enter.

use crate::{Card, Earlier, Engine, Focus, Lines, Setting, Target, reference};
use anyhow::Result;
use hunch_case::{Api, Case};
use hunch_clarify::Clarified;
use hunch_java::Project;
use hunch_system::Job;
use std::sync::Arc;

/// It has the student's code, or a reference solution, or both.
pub(crate) struct Scene {
    pub own: Option<Target>,
    pub reference: Option<Arc<Target>>,
    api: Api,
    board: Vec<Card>,
    earlier: Option<Earlier>,
    lines: Option<Lines>,
}

impl Scene {
    pub fn nearest(&self) -> &Target {
        self.own.as_ref().or(self.reference.as_deref()).expect("a scene has one of the two")
    }

    pub fn setting(&self) -> Setting<'_> {
        let current = self.board.iter().filter(|card| card.stamp == self.nearest().stamp);
        Setting {
            api: &self.api,
            code: self.own.as_ref(),
            lines: self.lines,
            earlier: self.earlier.clone(),
            tried: self.board.iter().filter_map(|card| card.case.clone()).collect(),
            probes: current.map(|card| card.probes.clone()).collect(),
        }
    }
}

impl Engine {
    pub(crate) fn scene(&self, project: &Project, file: &str, focus: &Focus, job: &Job) -> Result<Scene> {
        // With a reference solution, a belief can be judged before there is any code.
        let (own, reference) = match self.target(project, file, job) {
            Ok(target) => (Some(target.clone()), target.lesson.reference),
            Err(error) => (None, Some(self.lesson(project, file)?.reference.ok_or(error)?)),
        };
        let api = own.as_ref().map(|target| target.api.clone()).unwrap_or_default();
        let api = reference.as_ref().map_or(api.clone(), |reference| reference::widened(&api, &reference.api));
        let board = self.cards(project, file)?;
        let earlier =
            self.earlier(project, file, focus.card.as_deref(), board.iter().map(Card::as_earlier).collect())?;
        Ok(Scene { own, reference, api, board, earlier, lines: focus.lines })
    }

    /// How the sentence would be read, with a line for each claim. None if it would get a question.
    /// It runs and saves nothing. The model's steps are remembered, so Enter does not wait for them again.
    pub fn preview(
        &self,
        project: &Project,
        file: &str,
        belief: &str,
        focus: &Focus,
        job: &Job,
    ) -> Result<Option<String>> {
        if hunch_clarify::accepted(belief).is_err() || hunch_clarify::wish(belief).is_some() {
            return Ok(None);
        }
        // Cancelling would end the compiler, which Enter is about to need.
        let scene = match self.scene(project, file, focus, &Job::quiet()) {
            Err(error) if error.is::<crate::Interruption>() => return Ok(None),
            scene => scene?,
        };
        let mut reader = self.reading(Some(scene.nearest()), job);
        reader.is_ahead = true;
        Ok(match self.understand(&scene.setting(), belief, &mut std::iter::empty(), &mut reader, job)?.read {
            Clarified::Cases(cases) => Some(cases.iter().map(Case::reading).collect::<Vec<_>>().join("\n")),
            Clarified::Question(_) => None,
        })
    }
}

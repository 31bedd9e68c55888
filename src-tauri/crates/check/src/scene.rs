//! What a sentence about one file is read against.

use anyhow::Result;
use hunch_case::Api;
use hunch_language::Compiles;
use hunch_read::{Focus, Lines, Setting};
use hunch_search::{Search, unreached};
use hunch_system::Job;
use hunch_workspace::{Card, Earlier, Target, Workspace, bookmark, reference};
use std::sync::Arc;

/// It has the student's code, or a reference solution, or both.
pub struct Scene {
    pub own: Option<Target>,
    pub reference: Option<Arc<Target>>,
    api: Api,
    board: Vec<Card>,
    earlier: Option<Earlier>,
    lines: Option<Lines>,
}

impl Scene {
    pub fn of(workspace: &Workspace, file: &str, focus: &Focus, job: &Job) -> Compiles<Scene> {
        // With a reference solution, a belief can be judged before there is any code.
        let (own, reference) = match workspace.target(file, job) {
            Ok(Ok(target)) => (Some(target.clone()), target.lesson.reference),
            Ok(Err(problems)) => match workspace.lesson(file)?.reference {
                None => return Ok(Err(problems)),
                reference => (None, reference),
            },
            Err(error) => (None, Some(workspace.lesson(file)?.reference.ok_or(error)?)),
        };
        let api = own.as_ref().map(|target| target.api.clone()).unwrap_or_default();
        let api = reference.as_ref().map_or(api.clone(), |reference| reference::widened(&api, &reference.api));
        let board = workspace.cards(file)?;
        let earlier = bookmark::earlier(
            &workspace.project,
            file,
            focus.card.as_deref(),
            board.iter().map(Card::as_earlier).collect(),
        )?;
        Ok(Ok(Scene { own, reference, api, board, earlier, lines: focus.lines }))
    }

    pub fn nearest(&self) -> &Target {
        self.own.as_ref().or(self.reference.as_deref()).expect("a scene has one of the two")
    }

    pub fn setting<'a>(&'a self, search: &'a Search, job: &'a Job) -> Setting<'a> {
        let beyond_cards = |target: &'a Target| -> Box<dyn Fn(&Api) -> Result<_> + 'a> {
            let current = self.board.iter().filter(|card| card.stamp == target.stamp);
            let probes: Vec<_> = current.map(|card| card.probes.clone()).collect();
            Box::new(move |within| unreached(search, target, within, probes.clone(), job))
        };
        Setting {
            api: &self.api,
            unreached: self.own.as_ref().map(beyond_cards),
            lines: self.lines,
            earlier: self.earlier.clone(),
            tried: self.board.iter().filter_map(|card| card.case.clone()).collect(),
        }
    }
}

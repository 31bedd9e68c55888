//! A belief becomes cards.

use crate::scene::Scene;
use anyhow::Result;
use hunch_case::{Case, Member};
use hunch_clarify::{Answer, Reader};
use hunch_language::Problem;
use hunch_read::{Focus, Interpreter, Understood, understand};
use hunch_search::Search;
use hunch_system::Job;
use hunch_workspace::bookmark::{self, Mode, Turn};
use hunch_workspace::{Card, Checked, Earlier, Origin, Reply, Workspace, or_reply, reference, try_answering};
use serde::Serialize;
use ts_rs::TS;

pub struct Checker<'a> {
    pub workspace: &'a Workspace,
    pub interpreter: Interpreter,
    pub search: Search,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Inspection {
    pub problems: Vec<Problem>,
    pub runnable: bool,
    pub members: Vec<String>,
}

impl Checker<'_> {
    /// To answer a question, send the same belief again with every answer so far.
    pub fn check(
        &self,
        file: &str,
        belief: &str,
        focus: &Focus,
        answers: Vec<Answer>,
        job: &Job,
    ) -> Result<Reply<Checked>> {
        self.check_with(file, belief, focus, answers, None, job)
    }

    /// With no `reader`, the model reads.
    pub fn check_with(
        &self,
        file: &str,
        said: &str,
        focus: &Focus,
        answers: Vec<Answer>,
        reader: Option<&mut dyn Reader>,
        job: &Job,
    ) -> Result<Reply<Checked>> {
        hunch_clarify::accepted(said)?;
        self.workspace.project.read(file)?;
        let (answers, scene) = (&mut answers.into_iter(), or_reply!(Scene::of(self.workspace, file, focus, job)?));
        let (nearest, setting) = (scene.nearest(), scene.setting(&self.search, job));
        let Understood { read, replaces, belief } = match reader {
            Some(reader) => understand(&setting, said, answers, reader, job)?,
            None => understand(&setting, said, answers, &mut self.interpreter.reading(Some(nearest), job), job)?,
        };
        let mut cards = Vec::new();
        for case in or_reply!(read.cases()) {
            cards.push(match (&scene.own, &scene.reference) {
                (Some(own), Some(solution)) if !reference::can_run(&case, &own.api, |_| true) => {
                    reference::try_on_reference(solution, case, &belief, job)?
                }
                (Some(own), _) => or_reply!(try_answering(own, case, &belief, Origin::Belief, answers, job)?),
                (None, _) => reference::try_on_reference(nearest, case, &belief, job)?,
            });
        }
        let answer: Vec<_> = cards.iter().map(|card| format!("{}: {}", card.reading(), card.verdict.summary)).collect();
        let last = cards.last().map(Card::as_earlier);
        let checked = self.workspace.place_cards(file, scene.own.as_ref(), cards, replaces.as_deref(), job)?;
        let last = last.zip(checked.added.last().cloned()).map(|(last, id)| Earlier { id, ..last });
        let turn = Turn { said: said.trim().into(), answer: answer.join("\n"), mode: Mode::Test };
        bookmark::record(&self.workspace.project, file, turn, last)?;
        Ok(Reply::done(checked))
    }

    /// How the sentence would be read, with a line for each claim. None if it would get a question.
    /// It runs and saves nothing. The model's steps are remembered, so Enter does not wait for them again.
    pub fn preview(&self, file: &str, belief: &str, focus: &Focus, job: &Job) -> Result<Option<String>> {
        if hunch_clarify::accepted(belief).is_err() || hunch_clarify::wish(belief).is_some() {
            return Ok(None);
        }
        // Cancelling would end the compiler, which Enter is about to need.
        let Ok(scene) = Scene::of(self.workspace, file, focus, &Job::quiet())? else { return Ok(None) };
        let mut reader = self.interpreter.reading(Some(scene.nearest()), job);
        reader.is_ahead = true;
        let understood =
            understand(&scene.setting(&self.search, job), belief, &mut std::iter::empty(), &mut reader, job)?;
        Ok(understood.read.cases().ok().map(|cases| cases.iter().map(Case::reading).collect::<Vec<_>>().join("\n")))
    }

    /// Compiles the file, and then gets ready for beliefs about it in the background.
    pub fn inspect(&self, file: &str, job: &Job) -> Result<Inspection> {
        let target = match self.workspace.target(file, job)? {
            Ok(target) => target,
            Err(problems) => return Ok(Inspection { problems: problems.0, runnable: false, members: Vec::new() }),
        };
        let methods = target.api.targets().flat_map(|class| &class.methods);
        let members = methods.filter(|method| target.text().contains(&method.name)).map(Member::signature).collect();
        let inspection = Inspection { problems: Vec::new(), runnable: target.api.program().is_some(), members };
        let interpreter = self.interpreter.clone();
        std::thread::spawn(move || {
            interpreter.prepare(&target);
            // The first belief meets any failure again, and reports it.
            drop(target.language.compile_cards(&target, &[], &Job::quiet()));
        });
        Ok(inspection)
    }
}

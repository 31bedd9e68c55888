//! Reviewing a plan, and turning its accepted cards into tests.

use crate::document::{self, SheetSource};
use crate::plan::{Decision, Listed, Plan, Stored};
use anyhow::{Context, Result, anyhow};
use hunch_clarify::Answer;
use hunch_read::{Focus, Interpreter};
use hunch_search::Search;
use hunch_system::Job;
use hunch_workspace::{Card, Origin, Reply, Workspace, or_reply, run_cards, state};

const KIND: &str = "plan";

/// The plan of one file.
pub struct Planner<'a> {
    pub workspace: &'a Workspace,
    pub interpreter: Interpreter,
    pub search: Search,
    pub file: &'a str,
}

impl Planner<'_> {
    fn changed(&self, change: impl FnOnce(&mut Stored) -> Result<()>) -> Result<Plan> {
        let project = &self.workspace.project;
        let mut stored: Stored = state::load(project, KIND, self.file)?.unwrap_or_default();
        change(&mut stored)?;
        state::save(project, KIND, self.file, &stored)?;
        Ok(stored.view(&self.workspace.board(self.file)?.cards, true))
    }

    pub fn make(&self, source: &SheetSource, brief: Option<&str>, _: &mut dyn FnMut(Plan), job: &Job) -> Result<Reply<Plan>> {
        let project = &self.workspace.project;
        let blocks = match source {
            SheetSource::Text { text } => document::of_text(text)?,
            SheetSource::File { path } => document::of_file(path, job)?,
            SheetSource::Javadoc => document::of_comments(&*project.language, &project.read(self.file)?.text)?,
            SheetSource::Brief => document::of_text(brief.context("This project has no brief.")?)?,
        };
        let listed = blocks.iter().enumerate().map(|(id, block)| Listed { id, text: block.text(), about: Vec::new() });
        let change = |stored: &mut Stored| {
            stored.requirements = listed.collect();
            Ok(())
        };
        self.changed(change).map(Reply::done)
    }

    pub fn plan(&self) -> Result<Option<Plan>> {
        let board = self.workspace.board(self.file)?.cards;
        Ok(state::load::<Stored>(&self.workspace.project, KIND, self.file)?.map(|stored| stored.view(&board, true)))
    }

    pub fn discard(&self) -> Result<()> {
        state::remove(&self.workspace.project, KIND, self.file)
    }

    pub fn decide(&self, ids: &[String], decision: Decision) -> Result<Plan> {
        self.changed(|stored| {
            stored.cards.iter_mut().filter(|card| ids.contains(&card.id) && !card.asks).for_each(|card| card.decision = decision);
            Ok(())
        })
    }

    pub fn correct(&self, id: &str, slot: usize, text: &str, job: &Job) -> Result<Reply<Plan>> {
        let target = or_reply!(self.workspace.target(self.file, job)?);
        let change = |stored: &mut Stored| {
            let card = stored.card(id)?;
            let mut case = card.case().context("That card is damaged. Drop it.")?;
            case.correct(slot, text, &target.api).map_err(|advice| anyhow!(advice))?;
            card.change(case);
            Ok(())
        };
        self.changed(change).map(Reply::done)
    }

    pub fn answer(&self, _: &str, _: &str, _: &Job) -> Result<Reply<Plan>> {
        Err(anyhow!("That card has no question."))
    }

    pub fn add(&self, _: &str, _: &Focus, _: Vec<Answer>, _: &Job) -> Result<Reply<Plan>> {
        Err(anyhow!("Type the belief in Test mode."))
    }

    pub fn generate(&self, job: &Job) -> Result<Reply<Plan>> {
        let target = or_reply!(self.workspace.target(self.file, job)?);
        let stored: Stored = state::load(&self.workspace.project, KIND, self.file)?.unwrap_or_default();
        let accepted = stored.cards.iter().filter(|card| card.decision == Decision::Accepted && !card.asks);
        let mut cards: Vec<_> = accepted.map(|card| Card::new(card.case(), "", Origin::Plan)).collect();
        run_cards(&target, &mut cards, job)?;
        self.workspace.add_cards(&target, cards, job)?;
        self.changed(|_| Ok(())).map(Reply::done)
    }
}

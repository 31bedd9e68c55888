//! The plan of one file, and its place on disk.

use crate::stored::StoredPlan;
use crate::view::Plan;
use anyhow::Result;
use hunch_case::Case;
use hunch_read::Interpreter;
use hunch_system::fingerprint;
use hunch_workspace::Workspace;
use hunch_workspace::state::{self, Loaded};

const KIND: &str = "plan";

/// What the questions may draw on. The benchmark leaves each out to see what it adds.
#[derive(Clone, Copy, Debug)]
pub struct Guides {
    pub limits: bool,
    pub code: bool,
    pub model: bool,
}

impl Guides {
    pub const ALL: Guides = Guides { limits: true, code: true, model: true };
}

pub struct Planner<'a> {
    pub workspace: &'a Workspace,
    pub interpreter: Interpreter,
    pub file: &'a str,
    pub guides: Guides,
}

impl Planner<'_> {
    pub(crate) fn stored(&self) -> Result<StoredPlan> {
        Ok(state::load::<StoredPlan>(&self.workspace.project, KIND, self.file)?.unwrap_or_default().migrated())
    }

    /// The lock is held only for the change, so the student can answer while Hunch works on the plan.
    pub(crate) fn edit(&self, change: impl FnOnce(&mut StoredPlan) -> Result<()>) -> Result<Plan> {
        let project = &self.workspace.project;
        let held = state::lock(project)?;
        let mut stored = self.stored()?;
        change(&mut stored)?;
        if let Some(aside) = state::save_holding(&held, project, KIND, self.file, &stored)? {
            stored.notices.push(state::kept_aside("plan", &aside));
        }
        drop(held);
        self.view(&stored)
    }

    pub(crate) fn stamp(&self) -> String {
        self.workspace.project.read(self.file).map(|source| fingerprint(source.text)).unwrap_or_default()
    }

    fn view(&self, stored: &StoredPlan) -> Result<Plan> {
        Ok(stored.view(&self.workspace.board(self.file)?.cards, &self.stamp()))
    }

    pub fn plan(&self) -> Result<Option<Plan>> {
        state::adopt(&self.workspace.project, self.file);
        Ok(match state::read::<StoredPlan>(&self.workspace.project, KIND, self.file)? {
            Loaded::Missing => None,
            Loaded::Found(stored) => Some(self.view(&stored.migrated())?),
            Loaded::Damaged => Some(self.edit(|_| Ok(()))?),
        })
    }

    /// The Case of every card by its id, those of questions that are not on show too.
    pub fn cases(&self) -> Result<Vec<(String, Case)>> {
        Ok(self.stored()?.cards.iter().filter_map(|card| Some((card.id.clone(), card.case()?))).collect())
    }

    /// The tests that were made from it stay.
    pub fn discard(&self) -> Result<()> {
        self.plan()?;
        state::remove(&self.workspace.project, KIND, self.file)
    }
}

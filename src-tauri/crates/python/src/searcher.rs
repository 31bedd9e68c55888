//! Python's side of [`Searcher`]: its service plants the bugs, and a worker does the rest.

use crate::python::Python;
use anyhow::Result;
use hunch_case::Case;
use hunch_language::{
    Behaviour, Compiled, Contrast, Explored, Finding, Goal, Planted, PlantedBug, Searcher, Suite, Tried, Unharmed, Unit,
};
use hunch_system::Job;
use serde_json::json;

impl Searcher for Python {
    fn plant(&self, unit: &Unit, lines: Option<&[u32]>, most: Option<usize>, job: &Job) -> Result<Planted> {
        self.service()?.ask(&json!({"op": "mutate", "unit": unit, "lines": lines, "limit": most}), job)
    }

    fn try_bugs(&self, suite: &Suite, bugs: &[&PlantedBug], job: &Job, on: &mut dyn FnMut(Tried)) -> Result<Unharmed> {
        self.workers()?.try_bugs(suite, bugs, job, on)
    }

    fn explore(
        &self,
        code: &Compiled,
        bugs: &[PlantedBug],
        goal: Goal,
        job: &Job,
        on: &mut dyn FnMut(Finding),
    ) -> Result<Explored> {
        self.workers()?.explore(code, bugs, goal, job, on)
    }

    fn behaviours(&self, code: &Compiled, cases: &[&Case], job: &Job) -> Result<Vec<Behaviour>> {
        self.workers()?.behaviours(code, cases, job)
    }

    fn contrast(&self, code: &Compiled, bugs: &[PlantedBug], cases: &[&Case], job: &Job) -> Result<Vec<Contrast>> {
        self.workers()?.contrast(code, bugs, cases, job)
    }
}

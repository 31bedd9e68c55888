//! Java's side of [`Searcher`]: the service's `mutate`, and the worker's `hunt`, `explore` and `behaviours`.

use crate::java::Java;
use crate::suite::LONGEST_TEST;
use anyhow::Result;
use hunch_case::Case;
use hunch_language::{
    Behaviour, Compiled, Contrast, Explored, Finding, Goal, Planted, PlantedBug, Searcher, Suite, Tried, Unharmed, Unit,
};
use hunch_system::Job;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use std::time::Duration;

/// Fixed, so that the same code gives every student the same game.
const SEED: u64 = 1;
const BUDGET: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum HuntEvent {
    Started {},
    Tried(Tried),
}

impl Searcher for Java {
    fn plant(&self, unit: &Unit, lines: Option<&[u32]>, most: Option<usize>, job: &Job) -> Result<Planted> {
        Ok(self.service()?.mutate(unit, lines, most, job)??)
    }

    fn try_bugs(&self, suite: &Suite, bugs: &[&PlantedBug], job: &Job, on: &mut dyn FnMut(Tried)) -> Result<Unharmed> {
        if suite.tests.is_empty() {
            return Ok(Unharmed::default());
        }
        let (patience, mut tried) = (LONGEST_TEST.max(4 * suite.timeout * (1 + suite.tests.len() as u32)), 0);
        // A worker that a bug has spoiled stops early, but always tries at least one.
        loop {
            let fields = json!({
                "testClasses": suite.classes, "tests": suite.tests, "bugs": bugs[tried..],
                "timeoutMs": suite.timeout.as_millis() as u64,
            });
            let unharmed = self.workers()?.ask(&suite.code, "hunt", fields, patience, job, |event| {
                if let HuntEvent::Tried(bug) = event {
                    tried += 1;
                    on(bug);
                }
            })?;
            if tried == bugs.len() {
                return Ok(unharmed);
            }
        }
    }

    fn explore(
        &self,
        code: &Compiled,
        bugs: &[PlantedBug],
        goal: Goal,
        job: &Job,
        on: &mut dyn FnMut(Finding),
    ) -> Result<Explored> {
        let (values, witnesses) = match goal {
            Goal::Cards(values) => (values, false),
            Goal::Witnesses => (&[][..], true),
        };
        let fields = json!({
            "api": code.api, "bugs": bugs, "values": values, "witnesses": witnesses,
            "seed": SEED, "budgetMs": BUDGET.as_millis() as u64,
        });
        self.workers()?.ask(&code.code, "explore", fields, 8 * BUDGET, job, on)
    }

    fn behaviours(&self, code: &Compiled, cases: &[&Case], job: &Job) -> Result<Vec<Behaviour>> {
        #[derive(Deserialize)]
        struct Done {
            behaviours: Vec<Behaviour>,
        }
        let fields = json!({"api": code.api, "cases": cases});
        let done: Done = self.workers()?.ask(&code.code, "behaviours", fields, BUDGET, job, |_: IgnoredAny| {})?;
        Ok(done.behaviours)
    }

    fn contrast(&self, code: &Compiled, bugs: &[PlantedBug], cases: &[&Case], job: &Job) -> Result<Vec<Contrast>> {
        #[derive(Deserialize)]
        struct Done {
            contrasts: Vec<Contrast>,
        }
        let fields = json!({"api": code.api, "bugs": bugs, "cases": cases, "budgetMs": BUDGET.as_millis() as u64 / 4});
        let done: Done = self.workers()?.ask(&code.code, "contrast", fields, 4 * BUDGET, job, |_: IgnoredAny| {})?;
        Ok(done.contrasts)
    }
}

//! The parts of `Searcher` that a worker does: its ops `hunt`, `explore`, `behaviours` and `contrast`.

use crate::host::Farewell;
use crate::suite::LONGEST_TEST;
use crate::workers::Workers;
use anyhow::Result;
use hunch_language::{
    Behaviour, Compiled, Contrast, Explored, Finding, Goal, PlantedBug, Suite, TestId, Tried, Unharmed,
};
use hunch_system::Job;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::time::Duration;

/// Fixed, so that the same code gives every student the same game.
const SEED: u64 = 1;
const BUDGET: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum HuntEvent {
    Started(TestId),
    /// This test is now running with the next bug.
    Trying(TestId),
    Tried(Tried),
}

impl Workers {
    pub fn try_bugs(
        &self,
        suite: &Suite,
        bugs: &[&PlantedBug],
        job: &Job,
        on: &mut dyn FnMut(Tried),
    ) -> Result<Unharmed> {
        let (patience, mut tried) = (LONGEST_TEST.max(4 * suite.timeout * (1 + suite.tests.len() as u32)), 0);
        let mut tests = suite.tests.clone();
        // A worker that a bug has spoiled stops early, but always tries at least one.
        while !tests.is_empty() {
            let fields = json!({
                "testClasses": suite.classes, "tests": tests, "bugs": bugs[tried..],
                "timeoutMs": suite.timeout.as_millis() as u64,
            });
            let mut last = None;
            let answer = self.ask(&suite.code, "hunt", fields, patience, job, |event| match event {
                HuntEvent::Tried(bug) => {
                    (tried, last) = (tried + 1, None);
                    on(bug);
                }
                running => last = Some(running),
            });
            match (answer, last) {
                (Ok(Unharmed { passing, left_out }), _) if tried == bugs.len() => {
                    return Ok(Unharmed { passing, left_out: left_out + suite.tests.len() - tests.len() });
                }
                (Ok(_), _) => {}
                (Err(error), Some(HuntEvent::Trying(test))) if error.is::<Farewell>() => {
                    on(Tried { id: bugs[tried].id.clone(), reached: true, caught_by: Some(test) });
                    tried += 1;
                }
                (Err(error), Some(HuntEvent::Started(test))) if error.is::<Farewell>() && tests.contains(&test) => {
                    tests.retain(|other| *other != test);
                }
                (Err(error), _) => return Err(error),
            }
        }
        Ok(Unharmed { passing: 0, left_out: suite.tests.len() })
    }

    pub fn explore(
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
            "api": code.api, "dialect": code.dialect, "bugs": bugs, "values": values, "witnesses": witnesses,
            "seed": SEED, "budgetMs": BUDGET.as_millis() as u64,
        });
        let cut_short = Explored { members: 1, cut_short: true, ..Explored::default() };
        unless_given_up(self.ask(&code.code, "explore", fields, 8 * BUDGET, job, on), cut_short)
    }

    pub fn behaviours(&self, code: &Compiled, cases: &[&impl Serialize], job: &Job) -> Result<Vec<Behaviour>> {
        #[derive(Default, Deserialize)]
        struct Done {
            behaviours: Vec<Behaviour>,
        }
        let fields = json!({"api": code.api, "dialect": code.dialect, "cases": cases});
        let answer = self.ask(&code.code, "behaviours", fields, BUDGET, job, |_: IgnoredAny| {});
        Ok(unless_given_up(answer, Done::default())?.behaviours)
    }

    pub fn contrast(
        &self,
        code: &Compiled,
        bugs: &[PlantedBug],
        cases: &[&impl Serialize],
        job: &Job,
    ) -> Result<Vec<Contrast>> {
        #[derive(Default, Deserialize)]
        struct Done {
            contrasts: Vec<Contrast>,
        }
        let fields = json!({
            "api": code.api, "dialect": code.dialect, "bugs": bugs, "cases": cases,
            "budgetMs": BUDGET.as_millis() as u64 / 4,
        });
        let answer = self.ask(&code.code, "contrast", fields, 4 * BUDGET, job, |_: IgnoredAny| {});
        Ok(unless_given_up(answer, Done::default())?.contrasts)
    }
}

/// Code that only the worker's end could stop leaves a search with less, and is no error.
fn unless_given_up<T>(answer: Result<T>, less: T) -> Result<T> {
    answer.or_else(|error| if error.is::<Farewell>() { Ok(less) } else { Err(error) })
}

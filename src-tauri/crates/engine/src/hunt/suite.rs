//! Runs compiled tests against planted bugs, through the worker's `hunt` op.

use crate::{Card, Engine, TEST_CLASS, TIMEOUT, Target};
use anyhow::Result;
use hunch_case::simple_name;
use hunch_java::{Bug, Classes, Code, LONGEST_TEST, OWN_TIMEOUT, TestId};
use hunch_system::Job;
use serde::Deserialize;
use serde_json::json;
use std::collections::{BTreeSet, HashMap, HashSet};

/// Tests that were compiled together: single methods, each run alone, or whole classes, run as plain JUnit does.
pub struct Suite {
    pub code: Code,
    pub classes: Classes,
    pub tests: Vec<TestId>,
    /// By test method. A test without one goes by its name.
    pub readings: HashMap<String, String>,
}

#[derive(Default)]
pub struct Tally {
    /// By bug, the test that caught it.
    pub caught_by: HashMap<String, String>,
    pub reached: HashSet<String>,
    pub passing: usize,
    pub left_out: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Event {
    Started {},
    Tried { id: String, reached: bool, caught_by: Option<TestId> },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Done {
    passing: usize,
    left_out: usize,
}

impl Engine {
    pub(super) fn suite_of(&self, target: &Target, mut cards: Vec<Card>, job: &Job) -> Result<Suite> {
        let (classes, live) = self.compile_cards(target, &mut cards, job)?;
        let live = || live.iter().map(|&at| &cards[at]);
        let id = |card: &Card| TestId { class: target.beside(TEST_CLASS), method: Some(card.test.name.clone()) };
        let readings = live().map(|card| (card.test.name.clone(), card.reading())).collect();
        Ok(Suite { code: target.code.clone(), classes, tests: live().map(id).collect(), readings })
    }

    /// The ids of those `bugs` on which one compiled test fails.
    pub fn bugs_caught(
        &self,
        code: &Code,
        classes: &Classes,
        test: &TestId,
        bugs: &[Bug],
        job: &Job,
    ) -> Result<BTreeSet<String>> {
        let suite =
            Suite { code: code.clone(), classes: classes.clone(), tests: vec![test.clone()], readings: HashMap::new() };
        let mut tally = Tally::default();
        self.try_bugs(&suite, bugs, &mut tally, job)?;
        Ok(tally.caught_by.into_keys().collect())
    }

    /// Tries the bugs that are not caught yet.
    pub(super) fn try_bugs(&self, suite: &Suite, bugs: &[Bug], tally: &mut Tally, job: &Job) -> Result<()> {
        if suite.tests.is_empty() {
            return Ok(());
        }
        let left: Vec<_> = bugs.iter().filter(|bug| !tally.caught_by.contains_key(&bug.id)).collect();
        let timeout = if suite.tests.iter().all(|test| test.method.is_none()) { OWN_TIMEOUT } else { TIMEOUT };
        let mut tried = 0;
        // A worker that a bug has spoiled stops early, but always tries at least one.
        loop {
            let fields = json!({
                "testClasses": suite.classes, "tests": suite.tests, "bugs": left[tried..],
                "timeoutMs": timeout.as_millis() as u64,
            });
            let patience = LONGEST_TEST.max(4 * timeout * (1 + suite.tests.len() as u32));
            let done: Done = self.workers()?.ask(&suite.code, "hunt", fields, patience, job, |event| {
                let Event::Tried { id, reached, caught_by } = event else { return };
                tried += 1;
                job.advance("Trying each bug", tried as u64, left.len() as u64);
                tally.reached.extend(reached.then(|| id.clone()));
                tally.caught_by.extend(caught_by.map(|test| (id, suite.name_of(&test))));
            })?;
            if tried == left.len() {
                tally.passing += done.passing;
                tally.left_out += done.left_out;
                return Ok(());
            }
        }
    }
}

impl Suite {
    fn name_of(&self, test: &TestId) -> String {
        let method = test.method.as_deref().unwrap_or_default();
        let name = || format!("{}.{method}", simple_name(&test.class)).trim_end_matches('.').to_owned();
        self.readings.get(method).cloned().unwrap_or_else(name)
    }
}

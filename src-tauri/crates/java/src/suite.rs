//! Runs a project's own tests as plain JUnit does. `hunch run`, saving and marking all come through here.

use crate::{Classes, Code, Status, Stop, StopReason, TestId, TestResult, Thrown, Workers};
use anyhow::Result;
use hunch_system::{Job, Lost};
use serde::Deserialize;
use serde_json::json;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The computing that one of a project's own tests may do, unless it asks for more.
pub const OWN_TIMEOUT: Duration = Duration::from_secs(5);
/// The longest that the worker lets a test take, and so the longest that it can be silent.
pub const LONGEST_TEST: Duration = Duration::from_secs(120);

/// Compiled tests, with the code that they run on.
#[derive(Clone, Copy)]
pub struct TestSuite<'a> {
    pub code: &'a Code,
    pub classes: TestClasses<'a>,
    pub timeout: Duration,
    /// Hunch saved them from cards, so each runs alone and as its card does.
    pub are_cards: bool,
}

#[derive(Clone, Copy)]
pub enum TestClasses<'a> {
    InMemory(&'a Classes),
    /// With the code among them. Only these record what each test touched.
    Built {
        folder: &'a Path,
        resources: &'a [PathBuf],
    },
}

/// How one test ended. With no `method`, its class failed outside any test.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TestOutcome {
    pub class: String,
    pub method: String,
    pub status: Status,
    pub elapsed_ms: u64,
    pub message: Option<String>,
    pub assertion: Option<String>,
    pub thrown: Option<Thrown>,
    pub stop: Option<Stop>,
    pub varied: bool,
    pub touched: Vec<String>,
}

/// By class under test, what has run in it.
pub type ProbesByClass = Vec<(String, String)>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Event {
    Started(TestId),
    Outcome(Box<TestOutcome>),
    Ended {},
}

#[derive(Deserialize)]
struct Done {
    probes: BTreeMap<String, String>,
}

impl<'a> TestSuite<'a> {
    pub fn new(code: &'a Code, classes: &'a Classes) -> TestSuite<'a> {
        TestSuite { code, classes: TestClasses::InMemory(classes), timeout: OWN_TIMEOUT, are_cards: false }
    }
}

impl TestId {
    /// Whole classes, in the one order that they run in everywhere, since they may share static fields.
    pub fn in_order(classes: impl IntoIterator<Item = String>) -> Vec<TestId> {
        let sorted = std::collections::BTreeSet::from_iter(classes);
        sorted.into_iter().map(|class| TestId { class, method: None }).collect()
    }
}

impl TestOutcome {
    pub fn key(&self) -> String {
        format!("{}#{}", self.class, self.method)
    }

    /// Such as `TillTest.adds`.
    pub fn name(&self) -> String {
        format!("{}.{}", hunch_case::simple_name(&self.class), self.method).trim_end_matches('.').into()
    }

    /// The class that is declared at the top level of its file.
    pub fn top_class(&self) -> &str {
        self.class.split('$').next().unwrap_or_default()
    }

    pub fn word(&self) -> String {
        format!("{:?}", self.status).to_lowercase()
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.status, Status::Failed | Status::Stopped)
    }

    /// The part of it that a verdict is made from.
    pub fn result(&self) -> TestResult {
        let TestOutcome { class, method, status, assertion, thrown, stop, .. } = self.clone();
        TestResult { class, method, status, assertion, thrown, stop, ..TestResult::default() }
    }

    fn lost(test: TestId) -> TestOutcome {
        let detail = "Java ended unexpectedly".to_owned();
        TestOutcome {
            class: test.class,
            method: test.method.unwrap_or_default(),
            status: Status::Stopped,
            message: Some("Java ended while it ran".into()),
            stop: Some(Stop { reason: StopReason::Halt, detail, file: None, line: None, in_loop: false }),
            ..TestOutcome::default()
        }
    }
}

impl Workers {
    /// Runs `tests` in this order on one copy of the classes. If a test spoils the worker, a new one runs the rest.
    pub fn suite(
        &self,
        suite: TestSuite,
        mut tests: &[TestId],
        job: &Job,
        mut on: impl FnMut(TestOutcome),
    ) -> Result<ProbesByClass> {
        let mut fields = match suite.classes {
            TestClasses::InMemory(classes) => json!({ "testClasses": classes }),
            TestClasses::Built { folder, resources } => {
                json!({ "folder": folder, "resources": resources, "record": true })
            }
        };
        (fields["timeoutMs"], fields["cards"]) = (json!(suite.timeout.as_millis() as u64), json!(suite.are_cards));
        let (mut finished, mut probes) = (Vec::<TestId>::new(), Vec::new());
        while let Some(first) = tests.first() {
            (fields["tests"], fields["finished"]) = (json!(tests), json!(finished));
            let (mut running, mut has_advanced) = (None, false);
            let answer = self.ask(suite.code, "suite", fields.clone(), LONGEST_TEST, job, |event| match event {
                Event::Started(test) => running = Some(test),
                Event::Outcome(outcome) => {
                    finished.push(TestId { class: outcome.class.clone(), method: Some(outcome.method.clone()) });
                    has_advanced = true;
                    on(*outcome);
                }
                Event::Ended {} => {
                    finished.clear();
                    (tests, has_advanced) = (&tests[1..], true);
                }
            });
            match answer {
                Ok(Done { probes: more }) => probes.extend(more),
                Err(error) if !error.is::<Lost>() || running.is_none() => return Err(error),
                Err(_) => {}
            }
            // A test is blamed only if it takes down a worker that has run nothing else.
            if !has_advanced {
                match running.filter(|test| !finished.contains(test)) {
                    Some(test) => {
                        finished.push(test.clone());
                        on(TestOutcome::lost(test));
                    }
                    None => {
                        on(TestOutcome::lost(first.clone()));
                        finished.clear();
                        tests = &tests[1..];
                    }
                }
            }
        }
        Ok(probes)
    }
}

//! Compiled tests. Cards, a project's own tests, marking and polish all run as one of these.

use crate::code::{Classes, Code};
use crate::result::{Status, Stop, TestId, TestResult, Thrown};
use serde::Deserialize;
use std::path::PathBuf;
use std::time::Duration;

/// For each card's test. Only the test's own time counts, so a busy computer is not taken for an endless loop.
pub const CARD_TIMEOUT: Duration = Duration::from_secs(2);
/// The computing that one of a project's own tests may do, unless it asks for more.
pub const OWN_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct Suite {
    /// What the tests run on.
    pub code: Code,
    pub classes: Classes,
    /// A folder that [`crate::Runner::build`] has filled, in place of `classes`. Only then is `touched` recorded.
    pub folder: Option<PathBuf>,
    pub tests: Vec<TestId>,
    pub timeout: Duration,
    /// Hunch wrote them from cards, so each runs alone and as its card does.
    pub are_cards: bool,
}

impl Suite {
    /// Tests that a person wrote.
    pub fn new(code: Code, classes: Classes, tests: Vec<TestId>) -> Suite {
        Suite { code, classes, folder: None, tests, timeout: OWN_TIMEOUT, are_cards: false }
    }

    pub fn of_cards(code: Code, classes: Classes, tests: Vec<TestId>) -> Suite {
        Suite { timeout: CARD_TIMEOUT, are_cards: true, ..Suite::new(code, classes, tests) }
    }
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
    pub cases: Cases,
}

/// A parameterized test runs many times, and any other test once.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Cases {
    pub passed: usize,
    pub failed: usize,
    /// The first few, for a test that has several cases.
    pub failures: Vec<FailedCase>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct FailedCase {
    pub name: String,
    pub assertion: Option<String>,
    pub thrown: Option<Thrown>,
}

/// By class under test, what has run in it.
pub type ProbesByClass = Vec<(String, String)>;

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
}

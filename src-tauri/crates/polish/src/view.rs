//! What polishing a class gives.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
pub struct Polished {
    pub file: String,
    /// The whole class with every improvement.
    pub source: String,
    pub tests: Vec<PolishedTest>,
    pub counts: Counts,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PolishedTest {
    pub was: String,
    pub name: String,
    pub improved: bool,
    pub before: String,
    pub after: String,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
pub struct Counts {
    pub retries: usize,
    pub timeouts: usize,
    /// Answers of the model that could not be used.
    pub invalid: usize,
    /// Steps.
    pub dropped: usize,
    pub unimproved: usize,
    /// Tests that behaved differently after all their steps, and were put back.
    pub reverted: usize,
}

impl PolishedTest {
    pub(crate) fn new(was: &str, name: String, before: &str, after: String, notes: Vec<String>) -> PolishedTest {
        PolishedTest { was: was.into(), name, improved: after != before, before: before.into(), after, notes }
    }
}

//! What one student's work on one exercise came to.

use crate::download::work::Fate;
use hunch_workspace::Share;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Mark {
    pub exercise: String,
    pub title: String,
    pub status: MarkStatus,
    pub points: f64,
    pub out_of: f64,
    pub hidden: Count,
    /// The hidden tests that did not pass.
    pub failed: Vec<String>,
    /// Why each of them did not.
    pub losses: Vec<Loss>,
    pub own_tests: usize,
    /// Of the student's code, by their own tests.
    pub coverage: Option<Share>,
    pub bugs: Count,
    /// The buggy versions that their tests did not catch.
    pub missed: Vec<String>,
    /// How each of them fails a hidden test, where the student may be told.
    pub gaps: Vec<Loss>,
    /// The student's files that were marked.
    pub files: Vec<String>,
    pub note: Option<String>,
    /// Why a person should look before the mark is trusted.
    pub flags: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MarkStatus {
    #[default]
    Marked,
    Missing,
    Broken,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Count {
    pub got: usize,
    pub of: usize,
}

/// A hidden test that did not pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Loss {
    /// With its class.
    pub test: String,
    /// Its name in words.
    pub title: String,
    pub lost: f64,
    pub cases: Count,
    pub steps: Option<String>,
    pub failures: Vec<Failure>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Failure {
    /// Of a test that has several.
    pub case: Option<String>,
    pub reason: String,
    pub expected: Option<String>,
    pub actual: Option<String>,
    /// Where the student's code crashed or was stopped.
    pub file: Option<String>,
    pub line: Option<u32>,
}

/// A mark for each exercise, and what became of each file that was read.
#[derive(Default, Serialize, Deserialize)]
pub struct Assessed {
    pub marks: Vec<Mark>,
    pub fates: BTreeMap<String, Fate>,
}

/// To two decimal places, and never -0.
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}

impl MarkStatus {
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl Mark {
    pub(crate) fn remark(&mut self, words: &str) {
        self.note = Some(self.note.take().map_or(words.into(), |before| format!("{before} {words}")));
    }

    pub fn is_full(&self) -> bool {
        self.status == MarkStatus::Marked && self.failed.is_empty()
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.case.iter().try_for_each(|case| write!(f, "{case}: "))?;
        f.write_str(&self.reason)
    }
}

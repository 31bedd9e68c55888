//! What the page is told about a bug hunt.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BugStatus {
    Caught,
    /// No test noticed it, and the search knows one that would.
    Survived,
    /// No test noticed it, and perhaps none can.
    Undecided,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Bug {
    pub id: String,
    pub line: u32,
    pub change: String,
    pub before: String,
    pub after: String,
    pub status: BugStatus,
    pub reached: bool,
    pub caught_by: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Hunt {
    pub caught: usize,
    /// Leaves out the undecided.
    pub total: usize,
    pub bugs: Vec<Bug>,
    pub note: Option<String>,
}

//! What the window and the command line are given to show. `ui/src/bindings.ts` is generated from these.

use crate::ReferenceCheck;
use hunch_case::Part;
use hunch_java::{LineCoverage, Piece, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Startup {
    pub opened: Option<Opened>,
    pub samples: Vec<Sample>,
    pub problem: Option<String>,
    /// The id of a pack that was named on the command line.
    pub pack: Option<String>,
    pub notice: Option<String>,
    /// The selected model, if it is still to be downloaded.
    pub missing: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Sample {
    pub id: String,
    pub title: String,
    pub about: String,
    pub beliefs: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Opened {
    pub root: String,
    pub name: String,
    pub layout: String,
    pub files: Vec<String>,
    pub selected: Option<String>,
    pub suggestions: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FileView {
    pub file: String,
    pub text: String,
    pub encoding: String,
    pub line_ends: String,
    pub stamp: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Saved {
    Saved { stamp: String },
    Conflict,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DiskChange {
    pub files: Vec<String>,
    /// Those of `files` that Hunch wrote from cards.
    pub from_cards: Vec<String>,
    /// Data files that changed, appeared or went.
    pub data: Vec<String>,
    /// Something in `.hunch` has changed.
    pub cards: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Inspection {
    pub problems: Vec<Problem>,
    pub runnable: bool,
    pub members: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Coverage {
    pub line: f64,
    pub branch: f64,
    pub lines: Vec<LineCoverage>,
}

/// Coverage without its lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Share {
    pub line: f64,
    pub branch: f64,
}

impl From<&Coverage> for Share {
    fn from(coverage: &Coverage) -> Share {
        Share { line: coverage.line, branch: coverage.branch }
    }
}

/// Ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Passed,
    Failed,
    Stopped,
    Outdated,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Belief,
    Model,
    Console,
    Discovery,
    Plan,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Marked {
    pub text: String,
    pub differs: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Difference {
    pub expected: Vec<Marked>,
    pub actual: Vec<Marked>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Verdict {
    pub outcome: Outcome,
    pub summary: String,
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub difference: Option<Difference>,
    pub notes: Vec<String>,
    pub line: Option<u32>,
    pub trace: Option<String>,
    pub transcript: Vec<Piece>,
    pub coverage: Option<Coverage>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CardView {
    pub id: String,
    pub belief: String,
    pub origin: Origin,
    pub reading: Vec<Part>,
    pub test: String,
    pub verdict: Verdict,
    pub can_take_actual: bool,
    pub blames_code: bool,
    /// The code has changed since it ran.
    pub stale: bool,
    /// It is stale only because a data file that it used has changed.
    pub data_changed: bool,
    pub edited: bool,
    /// The sentence of the assignment that it comes from.
    pub quote: Option<String>,
    pub reference: Option<ReferenceCheck>,
}

/// `outcome` is `passed`, `failed`, `stopped`, `skipped` or `outdated`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
pub struct OwnTest {
    pub name: String,
    pub outcome: String,
    pub detail: Option<String>,
    /// The binary name of its class.
    #[serde(skip)]
    #[ts(skip)]
    pub class: String,
    #[serde(skip)]
    #[ts(skip)]
    pub elapsed_ms: u64,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    pub cards: Vec<CardView>,
    pub coverage: Option<Coverage>,
    pub test_file: Option<String>,
    pub own_tests: Vec<OwnTest>,
    pub notice: Option<String>,
    /// What undoing would bring back.
    pub undo: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Checked {
    pub board: Board,
    /// The ids of the cards that the belief made.
    pub added: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ConsoleEvent {
    Piece { piece: Piece },
    Waiting,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ConsoleEnd {
    pub summary: String,
    pub can_keep: bool,
    pub suggested: String,
    /// What the program did to the project's files.
    pub files: Vec<WrittenFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WrittenFile {
    pub file: String,
    pub change: FileChange,
    /// Why it was refused.
    pub problem: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FileChange {
    Created,
    Replaced,
    Deleted,
    Refused,
}

/// What `hunch run` found, in the order run.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Ran {
    pub tests: Vec<OwnTest>,
    /// Of all the files under test together. `lines` is filled only when there is just one.
    pub coverage: Option<Coverage>,
    /// Errors in files of a folder whose tests therefore could not run.
    pub problems: Vec<Problem>,
    pub notices: Vec<String>,
    /// What each file under test was compiled to, and the probes of its tests.
    #[serde(skip)]
    pub covered: Vec<(hunch_java::Code, Vec<String>)>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Doctor {
    pub ok: bool,
    pub model: Option<String>,
    pub adapter: Option<String>,
    /// The model that writes text, where that is another one.
    pub writer: Option<String>,
    pub backend: String,
    pub cpu_features: Vec<String>,
    pub java: Option<String>,
    pub containment: String,
    pub notices: Vec<String>,
    /// What is wrong, and what to do about it. Empty when `ok`.
    pub problems: Vec<String>,
}

impl From<&hunch_java::Coverage> for Coverage {
    fn from(counts: &hunch_java::Coverage) -> Coverage {
        let share = |covered: u32, total: u32| if total == 0 { 1.0 } else { f64::from(covered) / f64::from(total) };
        Coverage {
            line: share(counts.lines_covered, counts.lines_total),
            branch: share(counts.branches_covered, counts.branches_total),
            lines: counts.lines.clone(),
        }
    }
}

impl Verdict {
    pub fn new(outcome: Outcome, summary: String) -> Verdict {
        let (expected, actual, difference, notes, line, trace, transcript, coverage) = Default::default();
        Verdict { outcome, summary, expected, actual, difference, notes, line, trace, transcript, coverage }
    }
}

impl Outcome {
    pub fn word(self) -> &'static str {
        match self {
            Outcome::Passed => "passed",
            Outcome::Failed => "failed",
            Outcome::Stopped => "stopped",
            Outcome::Outdated => "outdated",
        }
    }
}

impl CardView {
    pub fn reading_text(&self) -> String {
        self.reading.iter().map(|part| part.text.as_str()).collect()
    }
}

impl Checked {
    /// The cards that the belief made.
    pub fn cards(&self) -> impl Iterator<Item = &CardView> {
        self.added.iter().filter_map(|id| self.board.cards.iter().find(|card| card.id == *id))
    }
}

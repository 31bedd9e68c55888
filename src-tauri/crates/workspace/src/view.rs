//! Cards and boards as they are shown. `ui/src/bindings.ts` is generated from these.

use crate::situation::ReferenceCheck;
use hunch_case::Part;
use hunch_language::{Covered, LineCoverage, Piece};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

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
    /// The name by which its runner knows its class.
    #[serde(skip)]
    #[ts(skip)]
    pub class: String,
    #[serde(skip)]
    #[ts(skip)]
    pub elapsed_ms: u64,
    /// See [`CardView::is_against_brief`].
    #[serde(skip)]
    #[ts(skip)]
    pub against_brief: bool,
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

impl From<&Covered> for Coverage {
    fn from(counts: &Covered) -> Coverage {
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

const AGAINST_BRIEF: &str = "against the brief";

impl OwnTest {
    /// The outcome as a person is told it.
    pub fn headline(&self) -> &str {
        if self.against_brief { AGAINST_BRIEF } else { &self.outcome }
    }
}

impl CardView {
    /// The test passes only because the belief and the code share a mistake, which the pack's solution does not.
    pub fn is_against_brief(&self) -> bool {
        self.verdict.outcome == Outcome::Passed
            && self.reference.as_ref().is_some_and(|check| !check.situation.belief_holds())
    }

    /// The outcome as a person is told it.
    pub fn headline(&self) -> &'static str {
        if self.is_against_brief() { AGAINST_BRIEF } else { self.verdict.outcome.word() }
    }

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

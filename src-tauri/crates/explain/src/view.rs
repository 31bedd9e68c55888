//! A replay as it is shown. A `step` is a place in [`Replay::steps`], and a `source` one in [`Replay::sources`].

use hunch_language::{ObjectKind, Piece, Shown, StepKind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Replay {
    pub id: u32,
    pub title: String,
    pub summary: String,
    pub failed: bool,
    pub sources: Vec<ReplaySource>,
    pub steps: Vec<Tick>,
    pub gap: Option<Gap>,
    pub output: Vec<Piece>,
    /// What [`About::Result`] answers.
    pub question: Option<String>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReplaySource {
    pub file: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Tick {
    pub source: usize,
    pub line: u32,
    pub depth: u32,
    pub kind: StepKind,
}

/// The steps that were left out, just `before` one that was kept.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Gap {
    pub before: usize,
    pub steps: u32,
    pub text: String,
}

/// How things stood after a step.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub step: usize,
    pub caption: String,
    /// Innermost first.
    pub frames: Vec<FrameView>,
    pub frames_left_out: u32,
    pub statics: Vec<Slot>,
    /// Nearest first.
    pub objects: Vec<ObjectView>,
    /// How many pieces of the output there are so far.
    pub output: usize,
    pub in_loop: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct FrameView {
    pub name: String,
    pub source: usize,
    pub line: u32,
    pub variables: Vec<Slot>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Slot {
    pub name: String,
    pub key: Option<Shown>,
    pub value: Shown,
    pub changed: bool,
    /// For [`About::Value`].
    pub origin: Option<u32>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ObjectView {
    pub id: u32,
    pub kind: ObjectKind,
    pub class: String,
    pub slots: Vec<Slot>,
    pub more: u32,
}

/// A loop as a table.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Rounds {
    pub source: usize,
    pub line: u32,
    pub columns: Vec<String>,
    pub rows: Vec<Round>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Round {
    pub round: u32,
    /// Its last step.
    pub step: usize,
    pub first: usize,
    pub cells: Vec<RoundCell>,
    pub printed: String,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct RoundCell {
    pub text: String,
    pub changed: bool,
    pub origin: Option<u32>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum About {
    Result,
    Value {
        origin: u32,
    },
    /// `step` is the one on show.
    Words {
        text: String,
        step: Option<usize>,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Chain {
    pub question: String,
    /// From the value back to its causes.
    pub links: Vec<Link>,
    pub more: usize,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Link {
    pub kind: LinkKind,
    pub source: usize,
    pub line: u32,
    pub step: usize,
    pub code: String,
    pub text: String,
    /// Innermost first.
    pub parts: Vec<Evaluated>,
    /// How often the line had such a part in the value.
    pub times: usize,
    pub fault: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LinkKind {
    Value,
    /// It let a line run.
    Condition,
    /// It kept a line from running.
    Skipped,
    /// It ended a loop.
    Ended,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Evaluated {
    pub code: String,
    pub value: String,
    pub origin: u32,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Suspects {
    /// Likeliest first.
    pub suspects: Vec<Suspect>,
    pub faults: Vec<Fault>,
    /// Mildest first.
    pub hints: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Suspect {
    pub file: String,
    pub line: u32,
    pub why: String,
    pub step: Option<usize>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Fault {
    pub name: String,
    pub file: String,
    pub line: u32,
    pub step: usize,
    pub text: String,
}

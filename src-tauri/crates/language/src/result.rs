//! What running a test showed. runner/README.md explains each field.

use hunch_case::Value;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TestId {
    /// The name by which its runner knows the class or module.
    pub class: String,
    /// None stands for every test of the class.
    pub method: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Passed,
    Failed,
    Stopped,
    #[default]
    Skipped,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TestResult {
    pub class: String,
    pub method: String,
    pub status: Status,
    pub elapsed_ms: u64,
    pub actual: Option<Value>,
    pub assertion: Option<String>,
    pub thrown: Option<Thrown>,
    pub stop: Option<Stop>,
    pub transcript: Vec<Piece>,
    pub input_ran_out: bool,
    pub input_unused: usize,
    pub negated_match: Option<String>,
    pub exit_status: Option<i32>,
    pub varied: bool,
    pub coverage: Covered,
    /// What it opened or looked for, from `Code::project`. A folder that it listed ends in `/`.
    pub files_read: Vec<String>,
    /// What it wrote, made, moved or deleted there, or tried to.
    pub files_written: Vec<String>,
    /// The test's variables `expected` and `any…`, in its last try.
    pub locals: BTreeMap<String, Value>,
    pub tries: usize,
    pub remarks: Remarks,
}

/// What explains a result without deciding it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Remarks {
    /// The last lines that a failed check of the output took for results.
    pub results: Vec<String>,
    /// What that check found in place of what it wanted.
    pub nearest: Option<String>,
    pub in_other_thread: bool,
    pub threads_unfinished: bool,
    /// Where `==` told two Strings with the same characters apart.
    pub equal_texts: Option<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// A bare file name, as in a stack trace.
    pub file: Option<String>,
    pub line: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Thrown {
    pub class: String,
    pub message: Option<String>,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub trace: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum StopReason {
    Time,
    Output,
    Memory,
    Threads,
    Process,
    Network,
    File,
    Halt,
    Native,
    /// A file of the project that Hunch cannot give the code. `detail` is whole sentences.
    Data,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stop {
    pub reason: StopReason,
    #[serde(default)]
    pub detail: String,
    pub file: Option<String>,
    pub line: Option<u32>,
    #[serde(default)]
    pub in_loop: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PieceKind {
    Out,
    Err,
    Typed,
    Dialog,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Piece {
    pub kind: PieceKind,
    pub text: String,
    pub matched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LineStatus {
    Covered,
    Partly,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct LineCoverage {
    pub line: u32,
    pub status: LineStatus,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Covered {
    pub lines: Vec<LineCoverage>,
    pub lines_covered: u32,
    pub lines_total: u32,
    pub branches_covered: u32,
    pub branches_total: u32,
    pub probes: String,
}

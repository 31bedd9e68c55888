//! Recording a run: its steps, its variables and objects, and which values each value was made from.

use crate::code::{Code, Compiled};
use crate::result::{PieceKind, Status, TestId};
use crate::suite::Suite;
use anyhow::Result;
use hunch_case::Value;
use hunch_system::Job;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use ts_rs::TS;

pub trait Recorder {
    /// Runs `script` once more, only to watch it. Nothing that it writes reaches the project.
    fn record(&self, code: &Compiled, script: Script, timeout: Duration, job: &Job) -> Result<Recording>;

    /// For each test of the suite, the sites that it runs, numbered as in a recording of the same code.
    fn sites_run(&self, code: &Compiled, suite: &Suite, job: &Job) -> Result<Vec<Vec<usize>>>;
}

#[derive(Clone, Copy)]
pub enum Script<'a> {
    Test { suite: &'a Suite, test: &'a TestId },
    Program { code: &'a Code, class: &'a str, args: &'a [String], typed: &'a [String] },
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Recording {
    pub status: Status,
    /// As in a test's result, except that an object has only its class's name.
    pub actual: Option<Value>,
    pub varied: bool,
    pub input_ran_out: bool,
    pub files: Vec<String>,
    pub sites: Vec<Site>,
    pub trace: Trace,
}

/// Steps are numbered from the start of the run, so a jump in the numbers means that some were left out.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Trace {
    /// The sites that ran at any time.
    pub ran: Vec<usize>,
    pub steps: Vec<TraceStep>,
    pub frames: Vec<TraceFrame>,
    /// In order. An input may be among those left out.
    pub nodes: Vec<Evaluation>,
    /// Object 0 holds the variables that belong to no call and no object.
    pub changes: Vec<ObjectChange>,
    pub output: Vec<Printout>,
    /// What the test took as its result.
    pub result: Option<Taken>,
    pub missed_threads: bool,
}

/// A piece of source.
#[derive(Clone, Debug, Deserialize)]
pub struct Site {
    pub kind: SiteKind,
    /// Its place in [`Recording::files`].
    pub source: usize,
    pub line: u32,
    pub text: String,
    /// The site that uses its value.
    pub parent: Option<usize>,
    /// Of a variable or a method, or of the variable that counts a loop's rounds.
    pub name: Option<String>,
    /// Sites with the same one do the same thing. A condition's is `each` if it asks for a loop's next item.
    pub op: Option<String>,
    pub place: Option<Storage>,
    /// The condition that a step runs under.
    pub guard: Option<usize>,
    /// The loop whose condition it is.
    #[serde(rename = "loop")]
    pub repeats: Option<usize>,
    #[serde(default)]
    pub branches: Vec<SiteBranch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum SiteKind {
    Method,
    Step,
    Loop,
    Literal,
    /// The declaration of a constant.
    Define,
    Read,
    Store,
    Parameter,
    Operation,
    Call,
    New,
    Condition,
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Storage {
    Local,
    Field,
    Static,
    Element,
}

/// One way on from a condition. One of many cases has no `when`.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SiteBranch {
    pub when: Option<bool>,
    pub line: u32,
    pub last_line: u32,
    pub effects: Vec<LineEffect>,
}

/// What a line would do if it ran, and to which variable.
#[derive(Clone, Debug, Deserialize)]
pub struct LineEffect {
    pub line: u32,
    pub deed: Deed,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Deed {
    Sets,
    /// Something inside what the variable holds.
    Changes,
    Leaves,
    Prints,
    Calls,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all(serialize = "camelCase", deserialize = "UPPERCASE"))]
#[ts(rename_all = "camelCase")]
pub enum StepKind {
    Call,
    Line,
    Return,
    Throw,
}

#[derive(Clone, Debug, Deserialize)]
pub struct TraceStep {
    pub at: u32,
    pub kind: StepKind,
    /// The innermost frame, as the step left it.
    pub frame: usize,
}

#[derive(Clone, Debug, Deserialize)]
pub struct TraceFrame {
    pub method: usize,
    /// The step at which the call began.
    pub call: u32,
    pub depth: u32,
    pub site: usize,
    /// `this` is the object that it was called on, and `return` its result.
    pub variables: Vec<Held>,
    /// Innermost first.
    pub rounds: Vec<LoopRound>,
    /// None also where the rest of a deep stack is left out.
    pub caller: Option<usize>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct LoopRound {
    #[serde(rename = "loop")]
    pub site: usize,
    /// The step at which the loop did.
    pub began: u32,
    pub number: u32,
}

/// A value as the language writes it, or the type and the number of an object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Shown {
    pub text: String,
    pub object: Option<u32>,
}

/// What a variable, a field or an element holds.
#[derive(Clone, Debug, Deserialize)]
pub struct Held {
    pub name: Option<String>,
    pub key: Option<Shown>,
    pub value: Shown,
    /// The evaluation that made it.
    pub origin: Option<u32>,
    /// One that looks as if it was meant to change it.
    pub missed: Option<u32>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Evaluation {
    pub id: u32,
    pub site: usize,
    pub step: u32,
    pub call: u32,
    /// Its text is empty for a call that returns nothing.
    pub value: Shown,
    pub inputs: Vec<u32>,
    pub fault: Option<SeenFault>,
    #[serde(default)]
    pub prints: bool,
    /// It is an exception, thrown by the step at `site`.
    #[serde(default)]
    pub throwing: bool,
}

/// A classic fault of the language, seen taking effect.
#[derive(Clone, Debug, Deserialize)]
pub struct SeenFault {
    pub name: String,
    pub site: usize,
    pub text: String,
    /// A question that does not give the fix away.
    pub hint: String,
    /// It is a fault only if the student expected this number, which the code would have given without it.
    pub instead: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all(serialize = "camelCase", deserialize = "UPPERCASE"))]
#[ts(rename_all = "camelCase")]
pub enum ObjectKind {
    Array,
    List,
    Set,
    Map,
    Object,
    Opaque,
}

/// From `step` on, `cells` stand in place of `removed` of the object's cells, starting at `from`.
#[derive(Clone, Debug, Deserialize)]
pub struct ObjectChange {
    pub step: u32,
    pub object: u32,
    pub kind: ObjectKind,
    #[serde(rename = "type")]
    pub class: String,
    /// What the language writes before its cells, after a key and after its cells, where that is not the usual.
    pub marks: Option<[String; 3]>,
    pub from: usize,
    pub removed: usize,
    pub cells: Vec<Held>,
    /// How many elements are left out.
    pub more: u32,
    /// The call that last changed it as a whole.
    pub origin: Option<u32>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Printout {
    pub step: u32,
    pub kind: PieceKind,
    pub text: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Taken {
    pub step: u32,
    pub value: Shown,
}

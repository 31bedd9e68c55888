//! What an editor asks of a compiler. Each question is about the target of a unit, whose text need not be saved or whole.
//! An `offset` counts UTF-16 units from the start of that text, as the window does.

use crate::code::Unit;
use crate::problem::{Compiles, Problem};
use crate::render::Test;
use anyhow::Result;
use hunch_system::Job;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub trait Editing {
    /// The work is not done again when the same text is compiled next.
    fn problems(&self, unit: &Unit, job: &Job) -> Result<Vec<Problem>>;

    /// What could stand in place of the name at `offset`, which may be empty so far.
    fn completions(&self, unit: &Unit, offset: u32, job: &Job) -> Result<Vec<Completion>>;

    fn definition(&self, unit: &Unit, offset: u32, job: &Job) -> Result<Option<Definition>>;

    /// `indent` is the file's own step, in spaces. Only errors of syntax are problems here.
    fn formatted(&self, unit: &Unit, indent: u32, job: &Job) -> Compiles<String>;

    fn renamed(&self, unit: &Unit, renaming: &Renaming, job: &Job) -> Result<Renamed>;

    /// A test about the unit, and the statements that it was made from, if it has no Case.
    fn renamed_in_test(
        &self,
        unit: &Unit,
        test: &Test,
        statements: Option<&str>,
        renaming: &Renaming,
        job: &Job,
    ) -> Result<(Test, Option<String>)>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Completion {
    pub name: String,
    pub kind: NameKind,
    /// A method's parameters, in their brackets, or else "".
    pub parameters: String,
    /// The type of its value, or "".
    pub gives: String,
    /// Every object has it.
    pub is_universal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum NameKind {
    Method,
    Field,
    Variable,
    Class,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Definition {
    Source {
        file: String,
        line: u32,
        column: u32,
    },
    /// It has no source in the project.
    Library {
        name: String,
        owner: String,
    },
}

/// The module or top-level class `from` of `file` is to be called `to`.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Renaming {
    pub file: String,
    pub moved_to: String,
    pub from: String,
    pub to: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Renamed {
    pub text: String,
    /// A line on which the new name already means something else.
    pub clash: Option<u32>,
    /// The text has errors, which may hide a use.
    pub may_have_missed: bool,
}

//! From a Case to the text of a test, and from tests to the files that are saved.

use crate::code::{Compiled, Private};
use crate::result::TestResult;
use anyhow::Result;
use hunch_case::{Api, Case, Style};
use hunch_system::Job;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub trait Renderer {
    /// `only_in_hunch` is a reason to skip the test elsewhere, beyond those that the claim itself shows.
    fn render(&self, claim: Claim, name: &str, code: &Compiled, style: &Style, only_in_hunch: Option<&str>) -> Test;

    /// A test's source as a formatter leaves it. One that does not parse is left for the compiler to explain.
    fn lay_out(&self, test: &str, job: &Job) -> Result<String>;

    /// The test as a student has rewritten it. It fails if `source` is not one test.
    fn rewritten(&self, test: &Test, source: &str, code: &Compiled) -> Result<Test>;

    /// What in a run, beyond a stop, could not be repeated outside Hunch.
    fn only_in_hunch(&self, case: Option<&Case>, result: &TestResult, code: &Compiled) -> Option<&'static str>;

    /// Whether the test of a "for every" leaves no value out.
    fn tries_every_value(&self, case: &Case, api: &Api) -> bool;

    /// What a file of tests must know of the code. It is stored, so that deleting a card needs no compiler.
    fn frame(&self, code: &Compiled) -> Private;

    /// `path` is where it is to be saved, from the project's root.
    fn test_file(&self, path: &str, tests: &[&Test], frame: &Private) -> TestFile;

    /// One line, in ASCII, whatever the text holds.
    fn comment(&self, text: &str) -> String;
}

#[derive(Clone, Copy)]
pub enum Claim<'a> {
    Case(&'a Case),
    /// A stored card may hold statements that a model wrote, and no Case.
    Statements {
        belief: &'a str,
        body: &'a str,
    },
}

/// One test, with what it needs from the file around it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub name: String,
    pub source: String,
    pub imports: BTreeSet<String>,
    pub helpers: BTreeSet<String>,
}

pub struct TestFile {
    pub text: String,
    /// All that the language has, since one that only other tests use is kept up to date too.
    pub helpers: Vec<HelperFile>,
}

/// A small file that is saved beside the tests that use it.
pub struct HelperFile {
    pub name: String,
    pub text: String,
    pub is_needed: bool,
}

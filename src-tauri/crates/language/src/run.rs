//! Compiling code and tests, and running them where they can do no harm.

use crate::code::{BuiltFile, Code, Compiled, Private, Source, Unit};
use crate::console::{FileWrite, Keyboard, ProgramEnd, ProgramEvent};
use crate::problem::Compiles;
use crate::render::Test;
use crate::result::{Covered, TestResult};
use crate::suite::{ProbesByClass, Suite, TestOutcome};
use anyhow::Result;
use hunch_system::Job;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub trait Runner {
    /// Starts the compiler, and returns at once. It fails if the language is not set up.
    fn start(&self) -> Result<()>;

    /// Starts a worker for code that will run in `place`, and returns at once.
    fn prepare(&self, place: &Code) -> Result<()>;

    /// Ends each idle worker that has run anything, so that no trace of that code can meet the next.
    fn renew(&self);

    /// Changes whenever the runner does, and with it perhaps what a search finds.
    fn stamp(&self) -> String;

    /// `place` says where the code runs.
    fn compile(&self, unit: Unit, place: Code, dialect: Private, job: &Job) -> Compiles<Compiled>;

    /// Those of the tests that compile, in order. One that does not cannot harm the rest.
    fn compile_cards(&self, code: &Compiled, tests: &[&Test], job: &Job) -> Result<(Suite, Misfits)>;

    /// Whole files of tests, always against the code that they are to run on.
    fn compile_tests(&self, code: &Compiled, tests: &[Source], helpers: Helpers, job: &Job) -> Compiles<Suite>;

    /// Compiles `sources` into the folder `out`, against what is there already.
    fn build(
        &self,
        sources: &[Source],
        libraries: &[PathBuf],
        out: &Path,
        job: &Job,
    ) -> Compiles<BTreeMap<String, BuiltFile>>;

    /// Where in its folder [`Runner::build`] puts a class.
    fn built_path(&self, class: &str) -> PathBuf;

    /// Each test on a fresh copy of the code, with all that it did. One that takes its worker down is `stopped`.
    fn run_apart(&self, suite: &Suite, job: &Job, on: &mut dyn FnMut(&TestResult)) -> Result<Vec<TestResult>>;

    /// In order and on one copy of the code, as the language's own test framework would.
    fn run_together(&self, suite: &Suite, job: &Job, on: &mut dyn FnMut(TestOutcome)) -> Result<ProbesByClass>;

    /// The coverage of earlier runs of the same code, taken together.
    fn coverage(&self, code: &Code, probes: &[String], job: &Job) -> Result<Covered>;

    /// The same in the XML that the language's coverage tool writes.
    fn coverage_xml(&self, code: &Code, probes: &[String], job: &Job) -> Result<String>;

    /// Runs a program, given by its class and arguments, until it ends or the job is cancelled.
    /// `keep` is offered what it has done to files whenever it waits for input, and however it ends.
    fn console(
        &self,
        code: &Code,
        program: (&str, &[String]),
        keyboard: &Keyboard,
        job: &Job,
        keep: &mut dyn FnMut(FileWrite) -> bool,
        on: &mut dyn FnMut(ProgramEvent),
    ) -> Result<ProgramEnd>;
}

/// By a test's place among those given, the compiler's words about it.
pub type Misfits = BTreeMap<usize, String>;

/// Where tests find Hunch's helper files.
#[derive(Clone, Copy, PartialEq)]
pub enum Helpers {
    /// Only in the project, as they would outside Hunch.
    Own,
    /// Hunch lends any that the tests do not bring.
    Lent,
}

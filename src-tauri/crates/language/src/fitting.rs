//! Making someone's files fit an exercise, so that they can be marked.

use crate::code::{Code, Source};
use crate::problem::Problem;
use std::collections::BTreeSet;

/// What a test fails with once it has been cut down.
pub const LACKING: &str = "This test uses something that the code lacks";

pub trait Fitter {
    /// What a student starts from when the lecturer gives no starter for this file of the solution.
    fn empty_like(&self, solution: &Source) -> String;

    /// Whether it is a source file, also under an ending that a browser or an editor has added.
    fn is_handed_in_source(&self, path: &str) -> bool;

    /// Whether a data file of this name would change how tests are run.
    fn steers_tests(&self, path: &str) -> bool;

    fn survey(&self, path: &str, text: &str) -> Survey;

    /// The source as it is when its file is at `path`. That matters only where code is called after its file.
    fn at(&self, source: &Source, path: &str) -> Source;

    /// Each source in the package beside it, and using the others in theirs. Every line keeps its number.
    fn moved(&self, moves: &[(&Source, &str)]) -> Vec<Source>;

    /// Whether code that compiles still needs a file that it was not given, which only a run would show.
    fn lacks_files(&self, code: &Code) -> bool;

    /// A file of tests in which each test that has one of the `problems` fails, and the rest are as they were.
    fn cut_down(&self, tests: &str, problems: &[&Problem]) -> String;

    /// What the test of this name does, a statement to a line.
    fn steps(&self, tests: &str, name: &str) -> Option<String>;
}

/// What can be told of a handed-in file without a compiler.
#[derive(Clone, Debug)]
pub struct Survey {
    /// Under the path that the compiler wants, whatever a browser or a learning platform has called it.
    pub source: Source,
    /// Every name in its code.
    pub names: BTreeSet<String>,
    /// It uses the test framework.
    pub is_test: bool,
    /// It would take the place of a part of the test framework, or of Hunch.
    pub is_impostor: bool,
    /// It names nothing with which it could leave a trace in a worker, so the next student can have the same one.
    pub keeps_to_itself: bool,
    /// The same for two files that differ only in comments and layout.
    pub gist: String,
}

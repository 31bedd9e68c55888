//! Taking one test apart, and the edits that make it easier to read. What to write is not decided here.

use std::collections::BTreeSet;
use std::ops::Range;

/// `test` is always the text of one whole test.
pub trait Rewriter {
    fn polish_examples(&self) -> &'static PolishExamples;

    /// Says that `file` has no tests, and how to tell one that has.
    fn no_tests_in(&self, file: &str) -> String;

    /// The methods and constructors in a file.
    fn declarations(&self, text: &str) -> Vec<Declaration>;

    /// `tested` is what the code under test declares, the nearest first.
    fn dissect(&self, test: &str, tested: &[Declaration]) -> Anatomy;

    /// Whether the test framework may go by the test's name. `around` has the words of the rest of its class.
    fn needs_its_name(&self, test: &str, around: &[String]) -> bool;

    /// With a new literal in place of each of these [`RandomValue`]s.
    fn with_values(&self, test: &str, values: &[(&str, &str)]) -> String;

    /// With the literal that a failed assertion expected changed to what it got.
    fn with_actual(&self, test: &str, failure: &str) -> Option<String>;

    /// With a comment above each of these statements. None if one of them does not start a line.
    fn with_headings(&self, test: &str, headings: &[(usize, String)]) -> Option<String>;
}

pub struct PolishExamples {
    /// A scripted prompt that answers each of polish's requests for a test in this language.
    pub prompt: &'static str,
    /// A small model carries these over from the prompt.
    pub words: &'static [&'static str],
}

#[derive(Clone, Debug)]
pub struct Declaration {
    /// A constructor has its class's.
    pub name: String,
    pub params: Vec<String>,
    /// What comes before the body.
    pub heading: String,
    /// How its source starts, on one line.
    pub opening: String,
}

#[derive(Clone, Debug, Default)]
pub struct Anatomy {
    pub name: String,
    pub name_at: Range<usize>,
    pub body: String,
    /// The body on few lines, without comments or a generator's boilerplate.
    pub brief: String,
    pub statements: Vec<Statement>,
    pub comments: Vec<String>,
    pub focus: Option<MainCall>,
    /// The simple name of the exception that it expects.
    pub throws: Option<String>,
    pub signs: Vec<Sign>,
    /// Those whose name is declared just once.
    pub locals: Vec<Local>,
    /// The names that a new variable must not have.
    pub taken: BTreeSet<String>,
    /// Only in a generated test, since a person chose their values for a reason.
    pub random_values: Vec<RandomValue>,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub text: String,
    pub asserts: bool,
}

/// The call that a test is about.
#[derive(Clone, Debug)]
pub struct MainCall {
    /// The method's name, or the class's if it `constructs`.
    pub callee: String,
    pub constructs: bool,
    /// Its place among the statements.
    pub statement: usize,
    /// See [`Declaration::opening`]. Empty for code that is not the project's.
    pub opening: String,
    /// Its arguments, if all are short literals.
    pub arguments: Vec<String>,
    /// What the test asserts of it, word for word, such as `returns 3`.
    pub claim: Option<String>,
}

/// What can be seen in a test, and so may be said of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    True,
    False,
    Null,
    Negative,
    Empty,
    /// A result by which code may be saying no.
    Refusal,
    /// It asserts that something is false, and never that something is true.
    Denial,
}

#[derive(Clone, Debug)]
pub struct Local {
    pub name: String,
    /// As one word, such as `intArray`.
    pub type_name: String,
    pub uses: Vec<Range<usize>>,
    /// Its name says nothing.
    pub is_vague: bool,
    /// What the code itself calls it.
    pub by_code: String,
    /// Whether `by_code` is beyond doubt.
    pub is_sure: bool,
}

/// A literal that looks as if a generator drew it, and that is not an expected value.
#[derive(Clone, Debug)]
pub struct RandomValue {
    pub literal: String,
    pub is_text: bool,
    /// The parameter that it is given for, and [`Declaration::heading`].
    pub passed_as: Option<(String, String)>,
}

/// The ranges must not overlap.
pub fn edited(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(range, _)| std::cmp::Reverse((range.start, range.end)));
    edits.into_iter().fold(text.to_owned(), |mut text, (range, new)| {
        text.replace_range(range, &new);
        text
    })
}

//! Taking one test apart, and the edits that make it easier to read. What to write is not decided here.

use crate::tree::Node;
use hunch_case::Style;
use std::collections::BTreeSet;
use std::ops::Range;

const MOST_OPENING: usize = 170;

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

    /// A name of these lower-case words, as the language's programmers would join them.
    fn joined(&self, words: &[String]) -> String;

    /// Whether a variable of this name would be illegal, or hide something of the language's own.
    fn is_reserved(&self, name: &str) -> bool;

    /// `name`, which is in camel case, as that of a test which the test framework will find.
    fn styled(&self, name: &str, style: &Style) -> String;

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
    /// What the prompt calls the language's way of joining words, such as `camelCase`.
    pub casing: &'static str,
    /// What code does with an exception, such as `throws`.
    pub throws: &'static str,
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

impl Declaration {
    /// The start of a declaration's `words`, for [`Declaration::opening`].
    pub fn opening_of<'a>(words: impl Iterator<Item = &'a str>) -> String {
        let fits = |length: &mut usize, word: &'a str| {
            (*length < MOST_OPENING).then(|| *length += word.len() + 1).map(|()| word)
        };
        words.scan(0, fits).collect::<Vec<_>>().join(" ")
    }
}

impl RandomValue {
    /// `text` is what stands between the quotation marks.
    pub fn is_random_text(text: &str) -> bool {
        let kind = |c: char| [c.is_lowercase(), c.is_uppercase(), c.is_numeric()].iter().take_while(|is| !**is).count();
        let kinds: Vec<_> = text.chars().filter(|c| *c != ' ').map(kind).collect();
        let turns = kinds.windows(2).filter(|two| two[0] != two[1] && (two[0], two[1]) != (1, 0)).count();
        let has_oddity =
            text.contains(|c: char| "`~^|{}<>#$&*;@%]!?".contains(c)) || kinds.windows(2).any(|two| two == [0, 1]);
        kinds.len() >= 3 && has_oddity && turns * 5 >= kinds.len() * 2
    }

    pub fn is_random_number(digits: &str) -> bool {
        digits.parse::<u32>().is_ok_and(|number| {
            number > 200 && number % 5 != 0 && !number.wrapping_add(1).is_power_of_two() && !number.is_power_of_two()
        })
    }
}

/// The edit that puts a line of comment above a statement, after a blank line unless it `is_first`.
/// None if the statement does not start a line.
pub fn heading_above(statement: Node, is_first: bool, comment: &str) -> Option<(Range<usize>, String)> {
    // A person's comment stays with its statement, under the heading.
    let is_own_line = |it: &Node| it.is_comment() && it.indent().is_some();
    let top = std::iter::successors(Some(statement), |it| it.previous().filter(is_own_line)).last()?;
    let (indent, gap) = (top.indent()?, if is_first || top.follows_a_gap() { "" } else { "\n" });
    let start = top.range().start - indent.len();
    Some((start..start, format!("{gap}{indent}{comment}\n")))
}

/// The ranges must not overlap.
pub fn edited(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(range, _)| std::cmp::Reverse((range.start, range.end)));
    edits.into_iter().fold(text.to_owned(), |mut text, (range, new)| {
        text.replace_range(range, &new);
        text
    })
}

//! The four steps. Each asks the model, checks its words, and gives the test's new text.

mod comments;
mod data;
mod name;
mod variables;

pub use data::follow;
pub use name::{faithful_name, name_question};

use crate::Bench;
use crate::method::TestMethod;
use crate::prompt::Asker;
use anyhow::Result;
use hunch_case::java::Style;

/// A small model carries these over from the examples in its prompt.
const EXAMPLE_WORDS: [&str; 6] = ["basket", "mark", "marks", "midpoint", "apple", "between"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Data,
    Variables,
    Comments,
    Name,
}

pub struct Proposer<'a, 'b> {
    pub asker: Asker<'a>,
    pub bench: &'b Bench<'a>,
    pub style: &'b Style,
    /// The names of the class's other methods.
    pub taken: &'b [String],
    /// Answers that could not be used.
    pub invalid: usize,
}

impl Step {
    pub const ALL: [Step; 4] = [Step::Data, Step::Variables, Step::Comments, Step::Name];

    pub fn title(self) -> &'static str {
        match self {
            Step::Data => "The new test data",
            Step::Variables => "The new variable names",
            Step::Comments => "The comments",
            Step::Name => "The new name",
        }
    }
}

impl Proposer<'_, '_> {
    /// None if the step has nothing to improve. A retry leaves numbers alone, since they decide most branches.
    pub fn propose(&mut self, step: Step, test: &TestMethod, is_retry: bool) -> Result<Option<String>> {
        match step {
            Step::Data => self.data(test, !is_retry),
            Step::Variables => self.variables(test),
            Step::Comments => self.comments(test),
            Step::Name => self.name(test),
        }
    }

    /// The model's answer, if `accept` makes something of it.
    fn asked<T>(
        &mut self,
        request: &str,
        start: &str,
        most_tokens: usize,
        accept: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(answer) = self.asker.ask(request, start, most_tokens)? else { return Ok(None) };
        let accepted = accept(&answer);
        self.invalid += usize::from(accepted.is_none());
        Ok(accepted)
    }
}

fn is_identifier(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_lowercase())
        && word.bytes().all(|letter| letter.is_ascii_alphanumeric())
}

/// Whether words about a test contradict it: an exception that it does not expect, a truth turned round, a number from nowhere.
fn contradicts(words: &[String], test: &TestMethod) -> bool {
    let says = |options: &str| words.iter().any(|word| options.split(' ').any(|option| option == word));
    let (text, throws) = (test.brief(usize::MAX), test.expected_exception());
    let shows = |options: &str| options.split(' ').any(|option| text.contains(option));
    let figures: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).collect();
    let other_exception = words.windows(2).any(|two| {
        two[1] == "exception"
            && !["throws", "an", "throw", "with"].contains(&two[0].as_str())
            && !text.to_lowercase().contains(&two[0])
    });
    let refuses = "rejects rejected refuses refused fails invalid cannot not no nothing";
    let is_borrowed = |word: &String| EXAMPLE_WORDS.contains(&word.as_str()) && !text.to_lowercase().contains(word);
    words.iter().any(is_borrowed)
        || words.iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()) && !figures.contains(&word.as_str()))
        || throws.is_none() && says("throws throw thrown raises exception error")
        || throws.is_some()
            && (other_exception || !says("throws throw thrown raises exception error") && !says(refuses))
        || says("true") && !shows("assertTrue true")
        || says("false") && !shows("assertFalse false")
        || says("null") && !shows("null Null")
        || says("negative") && !shows("(- ,- {- -1 -2 -3 -4 -5 -6 -7 -8 -9 MIN_VALUE")
        || says("empty blank") && !shows("\"\" Empty empty [0] {}")
        || says("zero") && !figures.contains(&"0")
        || throws.is_none() && says(refuses) && !shows("assertFalse false assertNull assertNot -1 (0, \"\"")
        || says("accepts succeeds valid successfully")
            && (throws.is_some() || shows("assertFalse") && !shows("assertTrue"))
}

//! What a language's errors mean to a beginner, and the names that messages have to use.

use crate::result::Thrown;

pub trait Wording {
    fn words(&self) -> &'static Words;

    /// For an API that was stored, which does not keep its own.
    fn idiom(&self) -> &'static dyn hunch_case::Idiom;

    /// A sentence or two on an exception. `line` is the code that threw it, or nothing.
    fn meaning(&self, thrown: &Thrown, line: &str) -> String;

    /// The same for one that the test itself met, as it looked at a result that was not there.
    fn missing_result(&self, thrown: &Thrown) -> Option<String>;

    /// The name by which a Case would expect it. None for a failure that no code means to cause.
    fn expectable(&self, thrown: &Thrown) -> Option<String>;

    /// The expected and the actual value in the message of a failed assertion.
    fn compared<'a>(&self, assertion: &'a str) -> Option<(&'a str, &'a str)>;

    /// The variable that the condition of the loop on this line starts by comparing.
    fn loop_variable<'a>(&self, line: &'a str) -> Option<&'a str>;
}

pub struct Words {
    pub name: &'static str,
    /// Of source files, without the dot.
    pub ending: &'static str,
    /// Nearly all code has these words, so they say nothing of what it is about.
    pub keywords: &'static [&'static str],
    /// What a source file holds and is named after, such as `class`.
    pub unit: &'static str,
    /// What a beginner calls code that can be called, such as `method`.
    pub function: &'static str,
    /// Why a file cannot be run as a program, to follow its name.
    pub no_program: &'static str,
    /// The call that ends a program.
    pub exit: &'static str,
    /// The exception for a file that is not there.
    pub no_file: &'static str,
    /// To follow "On line 5, ".
    pub equal_texts: &'static str,
    /// Code that holds one of these takes input from its user.
    pub reads_input: &'static [&'static str],
    /// Code that holds one of these may read until the input ends.
    pub reads_to_end: &'static [&'static str],
    /// A condition that holds one of these looks inside a text.
    pub tests_on_text: &'static [&'static str],
}

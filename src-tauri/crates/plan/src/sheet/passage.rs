//! One sentence, row or listing of a sheet. Each is a requirement, since Hunch cannot tell which do not matter.

use crate::subject::Subject;
use hunch_case::Api;
use hunch_language::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Sentence,
    Listing,
    Row { header: Vec<String>, cells: Vec<String> },
}

#[derive(Clone, Debug)]
pub struct Passage {
    pub text: String,
    pub form: Form,
    pub block: usize,
    /// The line above its block, which says what a listing is.
    pub caption: String,
    /// Places among the subjects. It is empty if nothing says which.
    pub about: Vec<usize>,
}

/// A sheet, and what it is read against.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub language: &'a dyn Language,
    pub api: &'a Api,
    pub subjects: &'a [Subject],
    pub passages: &'a [Passage],
}

impl Passage {
    pub fn may_be_about(&self, subject: usize) -> bool {
        self.about.is_empty() || self.about.contains(&subject)
    }
}

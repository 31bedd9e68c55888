//! What can be told of source text without a compiler. It tolerates code that does not compile, and knows no types.

use crate::code::Source;
use std::ops::Range;

pub trait Syntax {
    fn is_source(&self, path: &str) -> bool;

    /// Whether code might open it: it is not source, not hidden, and not made by a tool.
    fn could_be_data(&self, path: &str) -> bool;

    /// Why the language itself would refuse a source file that Hunch can read, to follow the file's name.
    fn why_unreadable(&self, _bytes: &[u8]) -> Option<&'static str> {
        None
    }

    /// Going by its name and its folder.
    fn looks_like_a_test(&self, path: &str) -> bool;

    /// Whether the line only imports something, or names the file's package.
    fn is_preamble(&self, line: &str) -> bool;

    /// Whether moving a line sideways can change what it does.
    fn minds_indentation(&self) -> bool {
        false
    }

    /// For code that is not in a project on disk.
    fn source(&self, path: &str, text: &str) -> Source;

    fn outline(&self, text: &str) -> Outline;

    /// Where its comments are, in order.
    fn comments(&self, text: &str) -> Vec<Range<usize>>;

    /// Whether it has a variable that outlives a test, and so lets one test affect another.
    fn has_lasting_state(&self, text: &str) -> bool;
}

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub classes: Vec<Class>,
    /// In the order of the source. Those of anonymous and local classes count as part of the method around them.
    pub methods: Vec<Method>,
}

#[derive(Clone, Debug)]
pub struct Class {
    /// The full name.
    pub name: String,
    pub is_abstract: bool,
    /// The simple names of what it extends and implements.
    pub parents: Vec<String>,
    pub doc: String,
}

#[derive(Clone, Debug)]
pub struct Method {
    /// The full name, or "" outside any class.
    pub class: String,
    /// `<init>` for a constructor.
    pub name: String,
    /// From its annotations or decorators to the end of its body.
    pub range: Range<usize>,
    pub lines: (u32, u32),
    /// The comment or docstring that describes it, without its marks.
    pub doc: String,
    pub is_test: bool,
    /// An older test framework runs it because of its name alone.
    pub is_test_by_name: bool,
}

//! Python's side of [`Syntax`].

use super::{files, names, outline, state, tree};
use crate::project::encoding;
use crate::python::Python;
use hunch_language::{Outline, Source, Syntax};
use std::ops::Range;

impl Syntax for Python {
    fn is_source(&self, path: &str) -> bool {
        files::is_python(path)
    }

    fn could_be_data(&self, path: &str) -> bool {
        files::could_be_data(path)
    }

    fn why_unreadable(&self, bytes: &[u8]) -> Option<&'static str> {
        encoding::why_unreadable(bytes)
    }

    fn looks_like_a_test(&self, path: &str) -> bool {
        files::looks_like_a_test(path)
    }

    fn is_preamble(&self, line: &str) -> bool {
        line.starts_with("import ") || line.starts_with("from ") && line.contains(" import")
    }

    fn minds_indentation(&self) -> bool {
        true
    }

    fn source(&self, path: &str, text: &str) -> Source {
        names::source(path, path, text)
    }

    fn outline(&self, text: &str) -> Outline {
        outline::outline(text)
    }

    fn comments(&self, text: &str) -> Vec<Range<usize>> {
        tree::Tree::parse(text).comments()
    }

    fn has_lasting_state(&self, text: &str) -> bool {
        state::has_lasting_state(text)
    }
}

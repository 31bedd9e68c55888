//! Comments over the parts of a test.

use super::method::TestMethod;
use crate::syntax::Node;

/// What a generator leaves in a test.
const NOISE: [&str; 2] = ["//", "// Undeclared exception!"];

pub fn with_headings(test: &TestMethod, headings: &[(usize, String)]) -> Option<String> {
    let (statements, mut edits) = (test.body().children(), Vec::new());
    for (at, words) in headings {
        // A person's comment stays with its statement, under the heading.
        let is_own_line = |it: &Node| it.is_comment() && test.indent_of(*it).is_some();
        let top = std::iter::successors(statements.get(*at).copied(), |it| it.previous().filter(is_own_line)).last()?;
        let (indent, gap) = (test.indent_of(top)?, if *at > 0 && !test.follows_a_gap(top) { "\n" } else { "" });
        let start = top.range().start - indent.len();
        edits.push((start..start, format!("{gap}{indent}// {words}\n")));
    }
    for noise in test.comments().into_iter().filter(|it| NOISE.contains(&it.text().trim())) {
        let line = test.indent_of(noise).map(|indent| noise.range().start - indent.len()..noise.range().end + 1);
        edits.extend(line.map(|line| (line, String::new())));
    }
    Some(test.edited(edits))
}

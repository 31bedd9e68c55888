//! Comments over the parts of a test.

use super::method::TestMethod;
use hunch_language::heading_above;

/// What a generator leaves in a test.
const NOISE: [&str; 2] = ["//", "// Undeclared exception!"];

pub fn with_headings(test: &TestMethod, headings: &[(usize, String)]) -> Option<String> {
    let (statements, mut edits) = (test.body().children(), Vec::new());
    for (at, words) in headings {
        edits.push(heading_above(*statements.get(*at)?, *at == 0, &format!("// {words}"))?);
    }
    for noise in test.comments().into_iter().filter(|it| NOISE.contains(&it.text().trim())) {
        let line = noise.indent().map(|indent| noise.range().start - indent.len()..noise.range().end + 1);
        edits.extend(line.map(|line| (line, String::new())));
    }
    Some(test.edited(edits))
}

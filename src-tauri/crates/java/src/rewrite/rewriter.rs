//! Java's side of [`Rewriter`].

use super::method::{TestMethod, is_assertion};
use super::{declared, focus, headings, locals, values};
use crate::java::Java;
use crate::syntax::Node;
use hunch_case::Style;
use hunch_case::names::unused;
use hunch_language::identifiers::camel;
use hunch_language::{Anatomy, Declaration, PolishExamples, Rewriter, Sign, Statement};

const EXAMPLES: PolishExamples = PolishExamples {
    prompt: include_str!("examples.txt"),
    words: &["basket", "mark", "marks", "midpoint", "apple", "between"],
    casing: "camelCase",
    throws: "throws",
};

/// Each with the pieces of code that show it.
const SIGNS: [(Sign, &str); 6] = [
    (Sign::True, "assertTrue true"),
    (Sign::False, "assertFalse false"),
    (Sign::Null, "null Null"),
    (Sign::Negative, "(- ,- {- -1 -2 -3 -4 -5 -6 -7 -8 -9 MIN_VALUE"),
    (Sign::Empty, "\"\" Empty empty [0] {}"),
    (Sign::Refusal, "assertFalse false assertNull assertNot -1 (0, \"\""),
];

fn signs(code: &str) -> Vec<Sign> {
    let shown = SIGNS.iter().filter(|(_, pieces)| pieces.split(' ').any(|piece| code.contains(piece)));
    let only_denies = code.contains("assertFalse") && !code.contains("assertTrue");
    shown.map(|(sign, _)| *sign).chain(only_denies.then_some(Sign::Denial)).collect()
}

impl Rewriter for Java {
    fn polish_examples(&self) -> &'static PolishExamples {
        &EXAMPLES
    }

    fn no_tests_in(&self, file: &str) -> String {
        format!("{file} has no JUnit tests in it. Choose a class whose methods are marked @Test.")
    }

    fn declarations(&self, text: &str) -> Vec<Declaration> {
        declared::declarations(text)
    }

    fn dissect(&self, test: &str, tested: &[Declaration]) -> Anatomy {
        let test = TestMethod::new(test);
        let statement = |node: Node| Statement {
            text: node.text().into(),
            asserts: node.descendants().into_iter().any(is_assertion),
        };
        let brief = test.brief();
        Anatomy {
            name: test.name().map_or("", Node::text).into(),
            name_at: test.name().map(Node::range).unwrap_or_default(),
            body: test.body().text().into(),
            statements: test.body().children().into_iter().map(statement).collect(),
            comments: test.comments().into_iter().map(|comment| comment.text().into()).collect(),
            focus: focus::focus(&test, tested),
            throws: test.expected_exception().map(String::from),
            signs: signs(&brief),
            locals: locals::locals(&test, tested),
            taken: test
                .names()
                .into_iter()
                .chain(crate::render::names::RESERVED.split(' ').map(String::from))
                .collect(),
            random_values: values::random_values(&test, tested),
            brief,
        }
    }

    fn needs_its_name(&self, test: &str, around: &[String]) -> bool {
        test.contains("@Override") || around.iter().any(|word| word == "FixMethodOrder" || word == "MethodName")
    }

    fn joined(&self, words: &[String]) -> String {
        camel(words)
    }

    fn is_reserved(&self, name: &str) -> bool {
        unused(name, &[]) != name
    }

    fn styled(&self, name: &str, style: &Style) -> String {
        style.name(name)
    }

    fn with_values(&self, test: &str, values: &[(&str, &str)]) -> String {
        values::with_values(&TestMethod::new(test), values)
    }

    fn with_actual(&self, test: &str, failure: &str) -> Option<String> {
        values::with_actual(&TestMethod::new(test), failure)
    }

    fn with_headings(&self, test: &str, headings: &[(usize, String)]) -> Option<String> {
        headings::with_headings(&TestMethod::new(test), headings)
    }
}

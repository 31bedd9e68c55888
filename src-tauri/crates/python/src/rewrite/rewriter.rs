//! Python's side of [`Rewriter`].

use super::assertions::is_assertion;
use super::function::TestFunction;
use super::{declared, focus, locals, naming, values};
use crate::python::Python;
use crate::syntax::names::{is_builtin, is_keyword};
use crate::syntax::tree::Node;
use hunch_case::Style;
use hunch_language::{
    Anatomy, Declaration, PolishExamples, Rewriter, Sign, Statement, Wording, edited, heading_above, pattern,
};

const EXAMPLES: PolishExamples = PolishExamples {
    prompt: include_str!("examples.txt"),
    words: &["basket", "mark", "marks", "midpoint", "apple", "between"],
    casing: "snake_case",
    throws: "raises",
};

fn signs(code: &str) -> Vec<Sign> {
    let affirms = pattern!(r"(?m)assertTrue|assert .* True\b|^assert [\w.]+(?:\(.*\))?$").is_match(code);
    let denies = pattern!(r"assertFalse|assert not |assert .* False\b").is_match(code);
    let shown = [
        (Sign::True, affirms || code.contains("True")),
        (Sign::False, denies || code.contains("False")),
        (Sign::Null, code.contains("None")),
        (Sign::Negative, pattern!(r"[(\[,=] ?-[0-9]").is_match(code)),
        (Sign::Empty, pattern!(r#"""|''|\[\]|\{\}|[eE]mpty"#).is_match(code)),
        (
            Sign::Refusal,
            denies || pattern!(r#"assertIsNone|assertNot|(?:==|is) (?:None|-1\b|0\b|""|'')"#).is_match(code),
        ),
        (Sign::Denial, denies && !affirms),
    ];
    shown.into_iter().filter_map(|(sign, is_shown)| is_shown.then_some(sign)).collect()
}

impl Rewriter for Python {
    fn polish_examples(&self) -> &'static PolishExamples {
        &EXAMPLES
    }

    fn no_tests_in(&self, file: &str) -> String {
        format!("{file} has no pytest or unittest tests in it. Choose a file whose functions' names start with test.")
    }

    fn declarations(&self, text: &str) -> Vec<Declaration> {
        declared::declarations(text)
    }

    fn dissect(&self, test: &str, tested: &[Declaration]) -> Anatomy {
        let test = TestFunction::new(test);
        let statement = |node: Node| Statement {
            text: node.text().into(),
            asserts: node.descendants().into_iter().any(is_assertion),
        };
        let brief = test.brief();
        Anatomy {
            name: test.name().map_or("", Node::text).into(),
            name_at: test.name().map(Node::range).unwrap_or_default(),
            body: test.body().text().into(),
            statements: test.statements().into_iter().map(statement).collect(),
            comments: test.comments().into_iter().map(|comment| comment.text().into()).collect(),
            focus: focus::focus(&test, tested),
            throws: test.expected_exception().map(String::from),
            signs: signs(&brief),
            locals: locals::locals(&test, tested),
            taken: test.names(),
            random_values: values::random_values(&test, tested),
            brief,
        }
    }

    /// unittest runs a class's tests in the order of their names, which matters once they share something.
    fn needs_its_name(&self, test: &str, around: &[String]) -> bool {
        let has = |wanted: &str| around.iter().any(|word| word == wanted) || test.contains(wanted);
        has("TestCase") && ["setUpClass", "setUpModule", "global", "__class__"].into_iter().any(has)
    }

    fn joined(&self, words: &[String]) -> String {
        naming::snake(&words.join(" "))
    }

    fn is_reserved(&self, name: &str) -> bool {
        is_keyword(name) || is_builtin(name) || name == "pytest"
    }

    fn styled(&self, name: &str, style: &Style) -> String {
        naming::test_name(name, style)
    }

    fn with_values(&self, test: &str, values: &[(&str, &str)]) -> String {
        values::with_values(test, values)
    }

    fn with_actual(&self, test: &str, failure: &str) -> Option<String> {
        values::with_actual(test, self.compared(failure)?)
    }

    fn with_headings(&self, test: &str, headings: &[(usize, String)]) -> Option<String> {
        let function = TestFunction::new(test);
        let statements = function.statements();
        let edit =
            |(at, words): &(usize, String)| heading_above(*statements.get(*at)?, *at == 0, &format!("# {words}"));
        Some(edited(test, headings.iter().map(edit).collect::<Option<_>>()?))
    }
}

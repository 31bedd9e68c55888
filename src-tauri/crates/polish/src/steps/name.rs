//! A name that says what the test shows, and that no other test has.

use super::variables::camel;
use super::{Proposer, contradicts, is_identifier};
use crate::method::{TestMethod, arguments, callee};
use anyhow::Result;
use hunch_case::java::sentence_name;
use hunch_syntax::{Node, split};

/// `test0`, `testCase12`, `t3`.
pub fn is_meaningless(name: &str) -> bool {
    split(name).iter().all(|word| {
        word.len() == 1
            || word.starts_with(char::is_numeric)
            || ["test", "tests", "case", "it", "foo", "method"].contains(&word.as_str())
    })
}

/// The request, and the start of the answer. One that starts with the right method wanders less.
pub fn name_question(called: &str) -> (&'static str, String) {
    ("One long camelCase test name.", camel(&["test".into(), called.into()]))
}

/// The model's name for a test, if it names the call that the test is about and does not contradict the test.
pub fn faithful_name(answer: &str, test: &TestMethod, focus: &str) -> Option<String> {
    let mut words = split(answer.split('(').next()?);
    words.retain(|word| word != "test");
    let name = camel(&words);
    let is_named = split(focus)
        .iter()
        .filter(|part| *part != "get")
        .all(|part| words.iter().any(|word| word.starts_with(part.trim_end_matches('e'))));
    let says_more = words.len() > split(focus).len() + 1 && words.len() < 11;
    let is_whole = words
        .last()
        .is_some_and(|last| !"of and with to is are when for the a in returns if".split(' ').any(|it| it == last));
    (is_identifier(&name) && is_named && says_more && is_whole && !contradicts(&words, test)).then_some(name)
}

/// Short literals as they are, and anything else not at all.
fn shown(node: Node) -> Option<String> {
    let text = node.text().trim_matches(['(', ')']).trim_end_matches(['L', 'F']);
    let is_short = text.len() <= 12 && text.chars().all(|c| c.is_ascii_alphanumeric() || "\"-. ".contains(c));
    let is_literal =
        node.kind().ends_with("literal") || text.parse::<f64>().is_ok() || ["true", "false"].contains(&text);
    (is_literal && is_short && node.kind() != "class_literal")
        .then(|| text.replace("\"-", "\"").replace("\"\"", "empty"))
}

/// What the test does, word for word. With `values`, also what it passes.
fn literal_name(test: &TestMethod, focus: Node, values: bool) -> String {
    let given: Vec<_> =
        arguments(focus).into_iter().filter(|_| values).map(shown).collect::<Option<_>>().unwrap_or_default();
    let new = if focus.kind() == "method_invocation" { "" } else { "new " };
    let call = format!("{new}{} {}{}", callee(focus), if given.is_empty() { "" } else { "of " }, given.join(" and "));
    let is_focus = |node: Node| {
        let holder = test.locals().into_iter().find(|local| local.field("value") == Some(focus));
        node == focus || holder.is_some_and(|local| local.part("name") == node.text())
    };
    let claim = |assertion: &Node| {
        let given = arguments(*assertion);
        let (value, subject) = match assertion.part("name") {
            "assertEquals" => (shown(*given.first()?)?, *given.get(1)?),
            name @ ("assertTrue" | "assertFalse" | "assertNull") => {
                (name["assert".len()..].to_lowercase(), *given.first()?)
            }
            _ => return None,
        };
        let part = (subject.kind() == "method_invocation" && arguments(subject).is_empty())
            .then(|| callee(subject).trim_start_matches("get"));
        match (subject.field("object").is_some_and(is_focus), value.as_str()) {
            _ if is_focus(subject) => Some((0, format!("returns {value}"))),
            (true, "true") => Some((1, format!("result {}", callee(subject)))),
            (true, _) => Some((1, format!("gives {} {value}", part?))),
            (false, _) => Some((2, format!("then {} is {value}", part?))),
        }
    };
    let outcome = test.expected_exception().map(|class| format!("throws {class}"));
    let outcome = outcome
        .or_else(|| test.assertions().iter().filter_map(claim).min_by_key(|(rank, _)| *rank).map(|(_, words)| words));
    sentence_name(&format!("{call} {}", outcome.unwrap_or("gives expected result".into())))
}

impl Proposer<'_, '_> {
    pub(super) fn name(&mut self, test: &TestMethod) -> Result<Option<String>> {
        let Some(focus) = test.focus(|name| self.bench.is_ours(name)).filter(|_| is_meaningless(test.name())) else {
            return Ok(None);
        };
        let (request, start) = name_question(&if focus.kind() == "method_invocation" {
            callee(focus).into()
        } else {
            format!("new{}", callee(focus))
        });
        let proposed =
            self.asked(request, &start, 12, |rest| faithful_name(&format!("{start}{rest}"), test, callee(focus)))?;
        let (short, long) = (literal_name(test, focus, false), literal_name(test, focus, true));
        let numbered = (2..).map(|number| format!("{short}Case{number}"));
        let mut names =
            proposed.into_iter().chain([short.clone(), long]).chain(numbered).map(|name| self.style.name(&name));
        Ok(names.find(|name| !self.taken.contains(name)).map(|name| test.named(&name)))
    }
}

//! The call that a test is about, and what the test asserts of it.

use super::declared::declared;
use super::method::{TestMethod, arguments, callee};
use crate::syntax::Node;
use hunch_language::{Declaration, MainCall};

pub fn focus(test: &TestMethod, tested: &[Declaration]) -> Option<MainCall> {
    let call = main_call(test, tested)?;
    let holds_it = |statement: &Node| statement.range().contains(&call.range().start);
    Some(MainCall {
        callee: callee(call).into(),
        constructs: call.kind() != "method_invocation",
        statement: test.body().children().iter().position(holds_it).unwrap_or_default(),
        opening: declared(call, tested).map(|it| it.opening.clone()).unwrap_or_default(),
        arguments: arguments(call).into_iter().map(shown).collect::<Option<_>>().unwrap_or_default(),
        claim: claim(test, call),
    })
}

/// The one that should throw, or the last that does more than look.
fn main_call<'a>(test: &'a TestMethod, tested: &[Declaration]) -> Option<Node<'a>> {
    let (calls, assertions) = (test.calls(), test.assertions());
    let ours: Vec<_> = calls.iter().copied().filter(|call| tested.iter().any(|it| it.name == callee(*call))).collect();
    let calls = if ours.is_empty() { calls } else { ours };
    let throws = assertions.iter().find(|it| it.part("name") == "fail" || it.part("name").starts_with("assertThrows"));
    if let Some(throws) = throws.filter(|_| test.expected_exception().is_some()) {
        return calls.into_iter().rfind(|call| call.range().end <= throws.range().end);
    }
    let first = assertions.first().map_or(usize::MAX..usize::MAX, |it| it.range());
    let is_method = |call: &&Node| call.kind() == "method_invocation";
    let only_looks = |call: &&Node| {
        arguments(**call).is_empty()
            && ["get", "is", "has", "size"].iter().any(|start| callee(**call).starts_with(start))
    };
    let early = || calls.iter().filter(|call| call.range().end <= first.end).filter(is_method);
    early().rfind(|call| !only_looks(call)).or(early().next_back()).or(calls.last()).copied()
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

/// Of the assertion that is nearest to the call's own result.
fn claim(test: &TestMethod, call: Node) -> Option<String> {
    let holder = test.locals().into_iter().find(|local| local.field("value") == Some(call));
    let is_result = |node: Node| node == call || holder.is_some_and(|local| local.part("name") == node.text());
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
        match (subject.field("object").is_some_and(is_result), value.as_str()) {
            _ if is_result(subject) => Some((0, format!("returns {value}"))),
            (true, "true") => Some((1, format!("result {}", callee(subject)))),
            (true, _) => Some((1, format!("gives {} {value}", part?))),
            (false, _) => Some((2, format!("then {} is {value}", part?))),
        }
    };
    test.assertions().iter().filter_map(claim).min_by_key(|(rank, _)| *rank).map(|(_, words)| words)
}

//! The call that a test is about, and what the test asserts of it.

use super::assertions::{Equation, awaited, callee, equation};
use super::declared::declared;
use super::function::TestFunction;
use crate::syntax::tree::{Node, arguments};
use hunch_language::{Declaration, MainCall, pattern};

pub fn focus(test: &TestFunction, tested: &[Declaration]) -> Option<MainCall> {
    let call = main_call(test, tested)?;
    let holds_it = |statement: &Node| statement.range().contains(&call.range().start);
    let value = |argument: Node| {
        let local = test.locals().into_iter().find(|local| local.part("left") == argument.text());
        shown(local.map_or(argument.text(), |local| local.part("right")))
    };
    Some(MainCall {
        callee: callee(call).into(),
        constructs: constructs(call),
        statement: test.statements().iter().position(holds_it).unwrap_or_default(),
        opening: declared(call, tested).map(|it| it.opening.clone()).unwrap_or_default(),
        arguments: arguments(call).into_iter().map(value).collect::<Option<_>>().unwrap_or_default(),
        claim: claim(test, call),
    })
}

pub fn constructs(call: Node) -> bool {
    callee(call).starts_with(char::is_uppercase)
}

/// The one that should raise, or the last before the first assertion of a result.
fn main_call<'a>(test: &'a TestFunction, tested: &[Declaration]) -> Option<Node<'a>> {
    let (mut calls, assertions) = (test.calls(), test.assertions());
    let is_ours = |call: &Node| tested.iter().any(|it| it.name == callee(*call));
    if calls.iter().any(is_ours) {
        calls.retain(is_ours);
    }
    if let Some(waiting) = assertions.iter().find(|it| awaited(**it).is_some()) {
        let whole = waiting.ancestors().find(|it| it.kind() == "with_statement")?;
        return calls.into_iter().rfind(|call| call.range().end <= whole.range().end);
    }
    let acts: Vec<_> = calls.iter().filter(|call| !constructs(**call)).collect();
    // A generator asserts an object's attributes as soon as it has made it.
    let mut checks = assertions.iter().filter(|it| acts.first().is_none_or(|act| act.range().end <= it.range().end));
    let end = checks.next().map_or(usize::MAX, |first| first.range().end);
    let is_getter =
        |call: Node| arguments(call).is_empty() && pattern!(r"^(?:get|is|has)_|^size$").is_match(callee(call));
    let early = acts.into_iter().filter(|call| call.range().end <= end);
    early.max_by_key(|call| !is_getter(**call)).or(calls.last()).copied()
}

/// Short literals as they are, and anything else not at all.
fn shown(text: &str) -> Option<String> {
    match text {
        "''" | "\"\"" | "[]" | "{}" => Some("empty".into()),
        "True" | "False" | "None" => Some(text.to_lowercase()),
        _ => pattern!(r#"^(?:-?[0-9.]{1,11}|["'][A-Za-z0-9. ]{1,10}["'])$"#).is_match(text).then(|| text.into()),
    }
}

/// Of the assertion that is nearest to the call's own result.
fn claim(test: &TestFunction, call: Node) -> Option<String> {
    let holder = test.locals().into_iter().find(|local| local.field("right") == Some(call));
    let is_result = |node: Node| node == call || holder.is_some_and(|local| local.part("left") == node.text());
    let claim = |Equation { subject, value, .. }| {
        let (value, part) =
            (shown(value)?, subject.field("function").filter(|_| arguments(subject).is_empty()).unwrap_or(subject));
        let name = part.field("attribute").map(|name| name.text().trim_start_matches("get_"));
        match () {
            () if is_result(subject) => Some((0, format!("returns {value}"))),
            () if part.field("object").is_some_and(is_result) => Some((1, format!("gives {} {value}", name?))),
            () => Some((2, format!("then {} is {value}", name?))),
        }
    };
    let later = test.assertions().into_iter().filter(|it| it.range().end >= call.range().end);
    later.filter_map(equation).filter_map(claim).min_by_key(|(rank, _)| *rank).map(|(_, words)| words)
}

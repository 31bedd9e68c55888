//! What pytest's and unittest's ways of asserting have in common.

use crate::syntax::tree::{Node, arguments, last_name};

/// The function's name, or the class's.
pub fn callee(call: Node<'_>) -> &str {
    call.field("function").map_or("", |it| it.field("attribute").unwrap_or(it).text())
}

pub fn is_assertion(node: Node) -> bool {
    let name = callee(node);
    node.kind() == "assert_statement" || name.starts_with("assert") || ["raises", "fail"].contains(&name)
}

/// The simple name of the exception that it waits for.
pub fn awaited(assertion: Node<'_>) -> Option<&str> {
    let waits = callee(assertion) == "raises" || callee(assertion).starts_with("assertRaises");
    arguments(assertion).first().filter(|_| waits).map(|class| last_name(class.text()))
}

/// An assertion that something has one exact value.
pub struct Equation<'a> {
    pub subject: Node<'a>,
    /// None where the assertion's own form says what it is.
    pub literal: Option<Node<'a>>,
    pub value: &'a str,
}

pub fn equation(assertion: Node<'_>) -> Option<Equation<'_>> {
    let implied = |subject, value| Some(Equation { subject, literal: None, value });
    if assertion.kind() == "assert_statement" {
        let claim = *assertion.children().first()?;
        return match (claim.kind(), &claim.children()[..]) {
            ("comparison_operator", &[left, right]) if ["==", "is"].contains(&claim.part("operators")) => {
                sides(left, right)
            }
            ("not_operator", &[subject]) if subject.kind() == "call" => implied(subject, "False"),
            ("call", _) => implied(claim, "True"),
            _ => None,
        };
    }
    match (callee(assertion), &arguments(assertion)[..]) {
        ("assertEqual" | "assertAlmostEqual" | "assertIs", &[left, right, ..]) => sides(left, right),
        ("assertTrue", &[subject, ..]) => implied(subject, "True"),
        ("assertFalse", &[subject, ..]) => implied(subject, "False"),
        ("assertIsNone", &[subject, ..]) => implied(subject, "None"),
        _ => None,
    }
}

fn sides<'a>(left: Node<'a>, right: Node<'a>) -> Option<Equation<'a>> {
    let exact = |node: Node<'a>| arguments(node).first().copied().filter(|_| callee(node) == "approx").unwrap_or(node);
    let is_literal = |node: &(Node, Node)| node.1.all("identifier").is_empty();
    let (subject, literal) = [(left, exact(right)), (right, exact(left))].into_iter().find(is_literal)?;
    Some(Equation { subject, literal: Some(literal), value: literal.text() })
}

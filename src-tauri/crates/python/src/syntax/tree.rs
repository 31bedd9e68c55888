//! Python's grammar, and the shapes in it that everything which reads a tree needs.

use hunch_language::tree::Grammar;
pub use hunch_language::tree::Node;

pub type Tree = hunch_language::tree::Tree<PythonGrammar>;

pub struct PythonGrammar;

impl Grammar for PythonGrammar {
    fn rules() -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }
}

/// The `def` or the `class` under any decorators.
pub fn undecorated(node: Node<'_>) -> Node<'_> {
    node.field("definition").unwrap_or(node)
}

/// The expression of a statement that is nothing else, which an assignment is too.
pub fn expression(statement: Node<'_>) -> Option<Node<'_>> {
    match statement.children()[..] {
        [only] if statement.kind() == "expression_statement" => Some(only),
        _ => None,
    }
}

/// What stands between the quotation marks of a string, as it is written.
pub fn inside(string: Node<'_>) -> Option<&str> {
    let parts = string.children();
    let (first, last) = parts.first().zip(parts.last()).filter(|_| string.kind() == "string")?;
    string.text().strip_prefix(first.text())?.strip_suffix(last.text())
}

/// The string that a module or a body starts with.
pub fn docstring(body: Node<'_>) -> Option<Node<'_>> {
    expression(*body.children().first()?).filter(|node| node.kind() == "string")
}

/// `unittest.TestCase` is `TestCase`, and `Stack[int]` is `Stack`.
pub fn last_name(dotted: &str) -> &str {
    dotted.split(['[', '(']).next().and_then(|name| name.rsplit('.').next()).unwrap_or(dotted).trim()
}

/// Of a call. One that is passed by name is a `keyword_argument`.
pub fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
    call.field("arguments")
        .map_or(Vec::new(), |list| if list.kind() == "argument_list" { list.children() } else { vec![list] })
}

/// Without its stars, its annotation and its default. It is "" for a bare `*` or `/`.
pub fn parameter_name(parameter: Node<'_>) -> &str {
    parameter.text().split([':', '=']).next().unwrap_or_default().trim_matches(['*', '/', ' '])
}

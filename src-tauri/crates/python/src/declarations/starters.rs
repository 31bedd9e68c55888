//! Functions with nothing in them yet, for a student to fill in.

use crate::syntax::tree::{Node, Tree, expression, undecorated};
use hunch_language::{Declared, DeclaredKind, pattern};

const NO_BODY: &str = "raise NotImplementedError(\"Not written yet\")";
const GUARD: &str = "if __name__ == \"__main__\":";

/// A function goes before the script that might call it, and a method at the end of its class.
pub fn with_member(source: &str, member: &Declared) -> String {
    let tree = Tree::parse(source);
    let top = tree.root().children();
    let step =
        tree.root().all("block").into_iter().find_map(Node::indent).filter(|it| !it.is_empty()).unwrap_or("    ");
    let decorator = match member.kind == DeclaredKind::Function && member.owner.is_some() {
        true if member.signature.contains("(cls") => "@classmethod\n",
        true => "@staticmethod\n",
        false => "",
    };
    let function = format!("{decorator}def {}:\n{step}{NO_BODY}", member.signature);
    let method = function.lines().map(|line| format!("{step}{line}")).collect::<Vec<_>>().join("\n");
    let is_owner = |node: &&Node| Some(undecorated(**node).part("name")) == member.owner.as_deref();
    let end_of = |node: &Node| source[node.range().end..].find('\n').map_or(source.len(), |at| node.range().end + at);
    let text = match (top.iter().find(is_owner), &member.owner) {
        (Some(class), _) => format!("{}\n\n{method}{}", &source[..end_of(class)], &source[end_of(class)..]),
        (None, owner) => {
            let last = top.iter().rfind(|node| node.kind().ends_with("definition"));
            let opening = top.iter().take_while(|node| is_opening(**node)).last();
            let at = last.or(opening).map_or(if top.is_empty() { source.len() } else { 0 }, end_of);
            let new = owner.as_ref().map_or(function, |class| format!("class {class}:\n{method}"));
            let guard = if member.name == "main" && !source.contains("__main__") {
                format!("{GUARD}\n{step}main()")
            } else {
                String::new()
            };
            let parts = [source[..at].trim_end(), &new, source[at..].trim_matches('\n'), &guard];
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n\n") + "\n"
        }
    };
    with_imports(text, &member.signature)
}

/// An import, a docstring or a constant.
fn is_opening(statement: Node) -> bool {
    statement.kind().contains("import") || expression(statement).is_some_and(|it| it.all("call").is_empty())
}

/// Before Python 3.14, an annotation that names nothing is an error.
fn with_imports(mut text: String, signature: &str) -> String {
    for found in
        pattern!(r"\b(List|Dict|Set|Tuple|Optional|Union|Callable|Iterable|Sequence)\[").captures_iter(signature)
    {
        if !text.lines().any(|line| line.starts_with("from ") && line.contains(&found[1])) {
            let tree = Tree::parse(&text);
            let is_first = |node: &Node| {
                node.kind() == "future_import_statement" || expression(*node).is_some_and(|it| it.kind() == "string")
            };
            let next = tree.root().children().into_iter().find(|node| !is_first(node));
            let gap = if next.is_some_and(|node| node.kind().contains("import")) { "\n" } else { "\n\n\n" };
            text.insert_str(
                next.map_or(0, |node| node.range().start),
                &format!("from typing import {}{gap}", &found[1]),
            );
        }
    }
    text
}

/// As Hunch leaves a function, or as a lecturer's starter does.
pub fn is_empty(function: &str) -> bool {
    let tree = Tree::parse(&function[function.find("def ").unwrap_or(0)..]);
    let does_nothing = |statement: &Node| match statement.kind() {
        "pass_statement" => true,
        "raise_statement" => statement.text().contains("NotImplementedError"),
        _ => expression(*statement).is_some_and(|it| ["string", "ellipsis"].contains(&it.kind())),
    };
    let body =
        tree.root().children().first().filter(|it| it.kind() == "function_definition").and_then(|it| it.field("body"));
    body.is_some_and(|body| body.children().iter().all(does_nothing))
}

//! What happens as a module is imported: the names that it gets, and whether it asks for input.

use crate::syntax::tree::{Node, undecorated};
use std::collections::BTreeSet;

fn is_main_guard(node: Node) -> bool {
    let condition: String = node.part("condition").replace('\'', "\"").split_whitespace().collect();
    let is_guard = [r#"__name__=="__main__""#, r#""__main__"==__name__"#].contains(&condition.as_str());
    node.kind() == "if_statement" && is_guard
}

/// Every node that an import runs. It stops at each `def`, and leaves out what the `__main__` guard holds.
pub fn on_import(root: Node<'_>) -> Vec<Node<'_>> {
    let (mut found, mut open) = (Vec::new(), vec![root]);
    while let Some(node) = open.pop() {
        found.push(node);
        let is_run = |child: &Node| !is_main_guard(node) || node.field("consequence") != Some(*child);
        if !matches!(node.kind(), "function_definition" | "lambda") {
            open.extend(node.children().into_iter().filter(is_run).rev());
        }
    }
    found
}

pub fn identifiers(node: Node<'_>) -> impl Iterator<Item = &str> {
    let is_member = |name: &Node| name.parent().is_some_and(|parent| parent.field("attribute") == Some(*name));
    node.all("identifier").into_iter().filter(move |name| !is_member(name)).map(Node::text)
}

/// Every name that the module may have. None if its text does not tell.
pub fn names(root: Node<'_>) -> Option<BTreeSet<&str>> {
    let mut names = BTreeSet::new();
    for node in on_import(root) {
        match node.kind() {
            "wildcard_import" => return None,
            "function_definition" => drop(names.insert(node.part("name"))),
            "identifier" => drop(names.insert(node.text())),
            _ => {}
        }
    }
    names.extend(root.all("global_statement").into_iter().flat_map(identifiers));
    let is_dynamic = identifiers(root).any(|name| ["globals", "exec", "setattr"].contains(&name));
    (!is_dynamic && !names.contains("__getattr__")).then_some(names)
}

/// The line from which an import of the module would come to `input()`.
pub fn prompting_line(root: Node) -> Option<u32> {
    let definitions: Vec<_> =
        root.children().into_iter().map(undecorated).filter(|it| it.field("name").is_some()).collect();
    let mut prompting = BTreeSet::from(["input"]);
    let prompts =
        |node: &Node, prompting: &BTreeSet<&str>| node.kind() == "call" && prompting.contains(node.part("function"));
    while let Some(more) = definitions.iter().find(|it| {
        !prompting.contains(it.part("name")) && it.descendants().iter().any(|node| prompts(node, &prompting))
    }) {
        prompting.insert(more.part("name"));
    }
    on_import(root).into_iter().find(|node| prompts(node, &prompting)).map(|call| call.lines().0)
}

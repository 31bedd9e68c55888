//! What one test can leave behind for the next.

use super::tree::{Node, Tree};

/// Whether a static field may change, or hold something that does.
pub fn has_static_state(text: &str) -> bool {
    Tree::parse(text).root().all("field_declaration").iter().any(is_state)
}

fn is_state(field: &Node) -> bool {
    let modifiers = field.children().into_iter().find(|node| node.kind() == "modifiers").map_or("", Node::text);
    let says = |word| modifiers.split_whitespace().any(|it| it == word);
    let ty = field.part("type");
    let is_plain = ty == "String" || ty.chars().all(char::is_lowercase);
    says("static") && !(says("final") && is_plain)
}

//! What one test can leave behind for the next.

use super::tree::{Node, Tree};

/// Whether a module or a class holds something that can change, or a function sets one of their variables.
pub fn has_lasting_state(text: &str) -> bool {
    let tree = Tree::parse(text);
    let classes: Vec<_> = tree.root().all("class_definition").iter().map(|class| class.part("name")).collect();
    let is_state = |node: &Node| match node.kind() {
        "global_statement" => true,
        "default_parameter" | "typed_default_parameter" => node.field("value").is_some_and(can_change),
        "assignment" | "augmented_assignment" if node.ancestors().any(|it| it.kind() == "function_definition") => {
            node.field("left").map(|left| left.part("object")).is_some_and(|it| it == "cls" || classes.contains(&it))
        }
        "assignment" => node.field("right").is_some_and(can_change),
        _ => false,
    };
    tree.root().descendants().iter().any(is_state)
}

fn can_change(value: Node) -> bool {
    let is_mutable =
        |kind: &str| ["list", "dictionary", "set", "call"].contains(&kind) || kind.ends_with("comprehension");
    value.descendants().iter().any(|node| is_mutable(node.kind()))
}

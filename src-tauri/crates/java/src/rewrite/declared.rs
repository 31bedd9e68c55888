//! What the code under test declares, and which declaration a call means.

use super::method::{arguments, callee};
use crate::syntax::{Node, Tree, outline};
use hunch_language::{Declaration, Method};

pub fn declarations(text: &str) -> Vec<Declaration> {
    let tree = Tree::parse(text);
    let lists = tree.root().all("formal_parameters");
    let declaration = |method: Method| {
        let class = method.class.rsplit(['.', '$']).next().unwrap_or_default();
        let list = lists.iter().find(|list| method.range.contains(&list.range().start));
        let source = &text[method.range.clone()];
        Declaration {
            name: if method.name == "<init>" { class.into() } else { method.name.clone() },
            params: list.iter().flat_map(|list| list.children()).map(|it| it.part("name").into()).collect(),
            heading: source.split('{').next().unwrap_or_default().trim().replace("public ", ""),
            opening: opening(source),
        }
    };
    outline(text).methods.into_iter().map(declaration).collect()
}

fn opening(source: &str) -> String {
    Declaration::opening_of(source.split_whitespace().filter(|word| !["public", "final", "@Override"].contains(word)))
}

/// The first with the call's name and its number of arguments.
pub fn declared<'a>(call: Node, tested: &'a [Declaration]) -> Option<&'a Declaration> {
    let (name, count) = (callee(call), arguments(call).len());
    tested.iter().find(|it| it.name == name && it.params.len() == count)
}

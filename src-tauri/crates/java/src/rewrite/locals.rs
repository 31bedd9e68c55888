//! A test's variables: which say nothing, and what the code would call them.

use super::declared::declared;
use super::method::{TestMethod, arguments, callee};
use crate::syntax::Node;
use hunch_language::identifiers::{camel, split};
use hunch_language::{Declaration, Local};

/// A variable that is named after one of these tells nothing.
const PLAIN_TYPES: [&str; 8] = ["String", "Integer", "Object", "Double", "List", "Set", "Map", "Collection"];

pub fn locals(test: &TestMethod, tested: &[Declaration]) -> Vec<Local> {
    let all = test.locals();
    let local = |&node: &Node| {
        let (uses, class) = (test.uses(node), type_of(node));
        let is_alone = all.iter().filter(|other| type_of(**other) == class).count() == 1;
        let param = uses.iter().find_map(|used| param_for(*used, tested).filter(|name| name.len() > 2));
        let (by_code, is_sure) = by_code(node, is_alone, param);
        Local {
            name: node.part("name").into(),
            type_name: class.replace("[]", "Array"),
            uses: uses.iter().map(|used| used.range()).collect(),
            is_vague: says_nothing(node),
            by_code,
            is_sure,
        }
    };
    all.iter().map(local).collect()
}

fn type_of(local: Node<'_>) -> &str {
    let written = local.parent().map_or("", |declaration| declaration.part("type"));
    written.split('<').next().and_then(|name| name.rsplit('.').next()).unwrap_or_default()
}

/// `int0`, `stringArray1`.
pub fn is_numbered_type(local: Node) -> bool {
    let (name, class) = (local.part("name").to_lowercase(), type_of(local).replace("[]", "array").to_lowercase());
    name.ends_with(char::is_numeric) && name.trim_end_matches(char::is_numeric).replace('_', "").ends_with(&class)
}

fn says_nothing(local: Node) -> bool {
    let stem = local.part("name").trim_end_matches(char::is_numeric);
    let is_counter = local.parent().and_then(Node::parent).is_some_and(|it| it.kind() == "for_statement");
    !is_counter
        && (is_numbered_type(local)
            || stem.len() == 1 && !"xyz".contains(stem)
            || ["var", "tmp", "obj", "val"].contains(&stem))
}

fn param_for<'a>(used: Node, tested: &'a [Declaration]) -> Option<&'a String> {
    let call = used.parent().filter(|list| list.kind() == "argument_list")?.parent()?;
    declared(call, tested)?.params.get(arguments(call).iter().position(|it| *it == used)?)
}

/// `is_alone` if no other variable has its type.
fn by_code(local: Node, is_alone: bool, param: Option<&String>) -> (String, bool) {
    let class = type_of(local);
    let is_plain = !class.starts_with(char::is_uppercase) || class.ends_with("[]") || PLAIN_TYPES.contains(&class);
    let called = local.field("value").filter(|it| it.kind() == "method_invocation").map(|call| split(callee(call)));
    match (called, param) {
        _ if is_alone && !is_plain => (camel(&split(class)), true),
        (Some(words), _) if words.len() > 1 && words[0] == "get" => (camel(&words[1..]), true),
        (None, Some(param)) => (param.clone(), true),
        (Some(words), _) => (camel(&[words, vec!["result".into()]].concat()), false),
        (None, None) => (camel(&split(&class.replace("[]", "Values"))), false),
    }
}

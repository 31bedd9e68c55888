//! A test's variables: which say nothing, and what the code would call them.

use super::assertions::callee;
use super::declared::parameter_for;
use super::focus::constructs;
use super::function::TestFunction;
use super::naming::snake;
use crate::syntax::tree::Node;
use hunch_language::{Declaration, Local};

const GENERATED: &str = "var int float complex bool str bytes list tuple set dict object none_type";

pub fn locals(test: &TestFunction, tested: &[Declaration]) -> Vec<Local> {
    let all = test.locals();
    let local = |&node: &Node| {
        let (name, type_name) = (node.part("left"), type_of(node));
        let (uses, is_alone) = (test.uses(name), all.iter().filter(|other| type_of(**other) == type_name).count() == 1);
        let param = uses.iter().find_map(|used| parameter_for(*used, tested)).map(|it| it.0).filter(|it| it.len() > 2);
        let (by_code, is_sure) = match (node.field("right").filter(|it| it.kind() == "call"), param) {
            (Some(call), _) if constructs(call) => (type_name.clone(), is_alone),
            (Some(call), _) if callee(call).starts_with("get_") => (callee(call)["get_".len()..].into(), true),
            (Some(call), _) => (snake(&format!("{} result", callee(call))), false),
            (None, Some(param)) => (param.clone(), true),
            (None, None) => (plainly(&type_name).into(), false),
        };
        let uses = uses.iter().map(|used| used.range()).collect();
        Local { name: name.into(), is_vague: says_nothing(node), type_name, uses, by_code, is_sure }
    };
    all.iter().map(local).collect()
}

fn type_of(local: Node) -> String {
    match local.field("right").map(|value| value.field("argument").unwrap_or(value)) {
        Some(call) if constructs(call) => snake(callee(call)),
        value => value.map_or("", Node::kind).into(),
    }
}

fn plainly(kind: &str) -> &'static str {
    match kind {
        "integer" | "float" => "number",
        "string" => "text",
        "true" | "false" => "flag",
        "none" => "nothing",
        "list" | "tuple" | "set" => "values",
        "dictionary" => "table",
        _ => "value",
    }
}

/// `int_0`, `bank_account_1`.
pub fn is_numbered_type(local: Node) -> bool {
    let numbered = local.part("left").rsplit_once('_').filter(|(_, number)| number.parse::<u32>().is_ok());
    numbered.is_some_and(|(stem, _)| {
        GENERATED.split(' ').any(|it| it == stem) || stem.replace('_', "") == type_of(local).replace('_', "")
    })
}

fn says_nothing(local: Node) -> bool {
    let stem = local.part("left").trim_end_matches(char::is_numeric);
    is_numbered_type(local) || stem.len() == 1 && !"xyz_".contains(stem) || ["var", "tmp", "obj", "val"].contains(&stem)
}

//! What the code under test declares, and which parameter an argument is for.

use super::assertions::callee;
use crate::syntax::tree::{Node, Tree, arguments, docstring, parameter_name};
use hunch_language::Declaration;

pub fn declarations(text: &str) -> Vec<Declaration> {
    let tree = Tree::parse(text);
    let classes = tree.root().all("class_definition").into_iter().filter_map(of_fields);
    tree.root().all("function_definition").into_iter().filter_map(of_function).chain(classes).collect()
}

fn of_function(function: Node) -> Option<Declaration> {
    let (body, list) = (function.field("body")?, function.field("parameters")?);
    let class = function.ancestors().find(|it| it.kind() == "class_definition");
    let named = class.filter(|_| function.part("name") == "__init__").unwrap_or(function);
    let params = list.children().into_iter().map(parameter_name).filter(|name| !["self", "cls", ""].contains(name));
    let heading =
        format!("def {}{}", function.part("name"), list.text().split_whitespace().collect::<Vec<_>>().join(" "));
    let code = &body.text()[docstring(body).map_or(0, |doc| doc.range().end - body.range().start)..];
    Some(Declaration {
        name: named.part("name").into(),
        params: params.map(String::from).collect(),
        opening: Declaration::opening_of(format!("{heading}: {code}").split_whitespace()),
        heading,
    })
}

/// The constructor of a class that writes none, such as a dataclass.
fn of_fields(class: Node) -> Option<Declaration> {
    let members = class.field("body").filter(|body| !body.text().contains("def __init__"))?.children();
    let fields = members
        .iter()
        .flat_map(|it| it.children())
        .filter(|it| it.kind() == "assignment" && it.field("type").is_some());
    let params: Vec<String> = fields.map(|field| field.part("left").into()).collect();
    let heading = format!("{}({})", class.part("name"), params.join(", "));
    Some(Declaration { name: class.part("name").into(), params, opening: heading.clone(), heading })
}

/// The first with the call's name that can take its arguments.
pub fn declared<'a>(call: Node, tested: &'a [Declaration]) -> Option<&'a Declaration> {
    tested.iter().find(|it| it.name == callee(call) && it.params.len() >= arguments(call).len())
}

/// The parameter that gets this very expression, and its declaration.
pub fn parameter_for<'a>(argument: Node, tested: &'a [Declaration]) -> Option<(&'a String, &'a Declaration)> {
    let named = argument.parent().filter(|it| it.kind() == "keyword_argument");
    let call = named.unwrap_or(argument).parent().filter(|list| list.kind() == "argument_list")?.parent()?;
    let declaration = declared(call, tested)?;
    let param = match named {
        Some(named) => declaration.params.iter().find(|param| *param == named.part("name")),
        None => declaration.params.get(arguments(call).iter().position(|it| *it == argument)?),
    };
    Some((param?, declaration))
}

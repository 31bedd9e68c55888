//! Cuts tests down to the part that can be imported with some version of the code. Every line keeps its number.

use crate::fitting::bindings::identifiers;
use crate::fitting::misfits::{PROMPTS, loading};
use crate::project::scan::unaliased;
use crate::syntax::tree::{Node, Tree, parameter_name, undecorated};
use hunch_language::{LACKING, Problem};
use std::collections::BTreeSet;
use std::ops::Range;

type Edit = (Range<usize>, String);

/// `text` without the imports that have `problems`, and with each test that needs one of them made to fail.
/// Left to fail by itself, such a test could pass inside `pytest.raises(Exception)`.
pub fn without(text: &str, problems: &[&Problem]) -> String {
    let tree = Tree::parse(text);
    let (root, mut edits, mut lacking) = (tree.root(), Vec::new(), BTreeSet::new());
    for statement in root.descendants().into_iter().filter(|node| node.kind().starts_with("import_")) {
        let its = problems.iter().filter_map(|it| Some((offset(text, it)?, it.compiler.strip_prefix(PROMPTS))));
        let its: Vec<_> = its.filter(|(at, _)| statement.range().contains(at)).collect();
        if !its.is_empty() && !root.has_error() {
            let is_wrong = |node: &Node| its.iter().any(|(at, script)| script.is_none() && node.range().contains(at));
            let loads = its.iter().filter_map(|(_, script)| script.map(loading));
            let parts: Vec<_> = loads.chain([import_without(statement, is_wrong, &mut lacking)]).collect();
            edits.push(replace(statement, &parts.join("; ")));
        }
    }
    // What needs a lacking name is lacking in its turn, such as a fixture.
    loop {
        let (before, mut more) = (lacking.len(), Vec::new());
        cut(root, &mut lacking, &mut more);
        if lacking.len() == before {
            edits.append(&mut more);
            break;
        }
    }
    edits.sort_by_key(|(range, _)| range.start);
    let (mut result, mut done) = (String::new(), 0);
    for (range, new) in edits {
        if range.start >= done {
            result += &(text[done..range.start].to_owned() + &new);
            done = range.end;
        }
    }
    result + &text[done..]
}

fn offset(text: &str, problem: &Problem) -> Option<usize> {
    let start: usize = text.split_inclusive('\n').take((problem.line as usize).checked_sub(1)?).map(str::len).sum();
    text[start..].char_indices().nth((problem.column as usize).checked_sub(1)?).map(|(at, _)| start + at)
}

fn replace(node: Node, new: &str) -> Edit {
    (node.range(), format!("{new}{}", "\n".repeat(node.text().matches('\n').count())))
}

fn import_without<'a>(
    statement: Node<'a>,
    is_wrong: impl Fn(&Node) -> bool,
    lacking: &mut BTreeSet<&'a str>,
) -> String {
    let module = statement.field("module_name");
    let names = statement.children().into_iter().filter(|name| Some(*name) != module);
    let (gone, kept): (Vec<_>, Vec<_>) = names.partition(|name| module.iter().chain([name]).any(&is_wrong));
    let bound = |name: Node<'a>| name.field("alias").unwrap_or(unaliased(name)).text().split('.').next();
    lacking.extend(gone.into_iter().filter_map(bound));
    let kept = kept.iter().map(|name| name.text().split_whitespace().collect::<Vec<_>>().join(" "));
    match (kept.collect::<Vec<_>>().join(", "), module) {
        (kept, _) if kept.is_empty() => "pass".into(),
        (kept, Some(module)) => format!("from {} import {kept}", module.text()),
        (kept, None) => format!("import {kept}"),
    }
}

/// `holder` is the module, or the body of a class.
fn cut<'a>(holder: Node<'a>, lacking: &mut BTreeSet<&'a str>, edits: &mut Vec<Edit>) {
    for whole in holder.children().into_iter().filter(|node| !node.kind().starts_with("import_")) {
        let node = undecorated(whole);
        let (body, name) = (node.field("body").filter(|_| node.field("name").is_some()), node.part("name"));
        let is_in_body = |it: &Node| body.is_some_and(|body| body.range().contains(&it.range().start));
        let is_use = |it: &Node| lacking.contains(it.text()) && node.field("name") != Some(*it) && is_global(*it);
        let uses: Vec<_> = whole.all("identifier").into_iter().filter(is_use).collect();
        match body {
            _ if uses.is_empty() => {}
            Some(body) if node.kind() == "class_definition" && uses.iter().all(is_in_body) => cut(body, lacking, edits),
            Some(body) if uses.iter().all(is_in_body) => {
                edits.push(replace(body, &format!("__import__(\"pytest\").fail(\"{LACKING}\")")));
                lacking.insert(name);
            }
            Some(_) => {
                edits.push(replace(whole, "pass"));
                lacking.insert(name);
            }
            None => {
                edits.push(replace(whole, "pass"));
                let assigned = whole.all("assignment").into_iter().filter_map(|it| it.field("left"));
                lacking.extend(assigned.flat_map(identifiers));
            }
        }
    }
}

/// Not the `area` of `shape.area` or of `Shape(area=1)`, nor a function's own variable.
fn is_global(name: Node) -> bool {
    let is_label = name.parent().is_some_and(|parent| match parent.kind() {
        "attribute" => parent.field("attribute") == Some(name),
        "keyword_argument" => parent.field("name") == Some(name),
        _ => false,
    });
    let binds = |function: Node| {
        let parameters = function.field("parameters").into_iter().flat_map(Node::children).map(parameter_name);
        let stores = ["assignment", "for_statement", "for_in_clause"].into_iter().flat_map(|kind| function.all(kind));
        let targets = stores.flat_map(|store| store.part("left").split(',')).map(str::trim);
        parameters.chain(targets).any(|own| own == name.text())
    };
    !is_label && !name.ancestors().filter(|above| above.kind() == "function_definition").any(binds)
}

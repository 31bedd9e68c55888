//! A file's classes and methods, with where each is.

use super::tree::{Node, Tree};
use hunch_language::{Class, Method, Outline};

const TEST_MARKS: [&str; 5] = ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate"];

pub fn outline(text: &str) -> Outline {
    let tree = Tree::parse(text);
    let package = tree.root().children().into_iter().find(|node| node.kind() == "package_declaration");
    let package =
        package.and_then(|node| node.children().pop()).map_or(String::new(), |name| format!("{}.", name.text()));
    let (mut outline, mut bodies) = (Outline::default(), vec![(tree.root(), String::new())]);
    while let Some((body, owner)) = bodies.pop() {
        for member in body.children() {
            match (member.kind(), member.field("body")) {
                ("method_declaration", _) => outline.methods.push(method(member, &owner, member.part("name"))),
                ("constructor_declaration" | "compact_constructor_declaration", _) => {
                    outline.methods.push(method(member, &owner, "<init>"));
                }
                ("enum_body_declarations" | "ERROR", _) => bodies.push((member, owner.clone())),
                (kind, Some(inside)) if kind.ends_with("_declaration") => {
                    let before = if owner.is_empty() { package.clone() } else { format!("{owner}$") };
                    outline.classes.push(class(member, before + member.part("name")));
                    bodies.extend(outline.classes.last().map(|class| (inside, class.name.clone())));
                }
                _ => {}
            }
        }
    }
    let is_junit_3 = text.contains("junit.framework");
    outline.methods.iter_mut().for_each(|method| method.is_test_by_name &= is_junit_3);
    outline.methods.sort_by_key(|method| method.range.start);
    outline
}

fn modifiers(declaration: Node<'_>) -> Option<Node<'_>> {
    declaration.children().into_iter().find(|node| node.kind() == "modifiers")
}

fn last_name(name: &str) -> &str {
    name.split('<').next().and_then(|name| name.rsplit('.').next()).unwrap_or(name).trim()
}

fn class(node: Node, name: String) -> Class {
    let says_abstract = modifiers(node).is_some_and(|all| all.text().split_whitespace().any(|word| word == "abstract"));
    let interfaces = node.field("interfaces").into_iter().flat_map(Node::children);
    let parents = node.field("superclass").into_iter().chain(interfaces).flat_map(Node::children);
    Class {
        name,
        is_abstract: says_abstract || node.kind() == "interface_declaration",
        parents: parents.map(|parent| last_name(parent.text()).into()).collect(),
        doc: doc(node),
    }
}

fn method(node: Node, class: &str, name: &str) -> Method {
    let mut marks = modifiers(node).into_iter().flat_map(Node::children);
    let is_test = marks.any(|mark| TEST_MARKS.contains(&last_name(mark.part("name"))));
    Method {
        class: class.into(),
        name: name.into(),
        range: node.range(),
        lines: node.lines(),
        doc: doc(node),
        is_test,
        is_test_by_name: name.starts_with("test"),
    }
}

fn doc(node: Node) -> String {
    let (mut lines, mut below) = (Vec::new(), node);
    while let Some(above) =
        below.previous().filter(|above| above.is_comment() && above.lines().1 + 1 >= below.lines().0)
    {
        let text = above.text().trim_end_matches("*/");
        lines.extend(text.lines().rev().map(|line| line.trim().trim_start_matches(['/', '*']).trim()));
        below = above;
    }
    lines.reverse();
    lines.join("\n").trim().into()
}

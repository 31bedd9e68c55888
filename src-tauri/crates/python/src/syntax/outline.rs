//! A file's classes and functions, with where each is.

use super::tree::{Node, Tree, docstring, inside, last_name, undecorated};
use hunch_language::{Class, Method, Outline};

/// Names are local: a function's class is "", and a class inside another is `Outer$Inner`.
pub fn outline(text: &str) -> Outline {
    outline_of(&Tree::parse(text))
}

/// With the module as the first class, and the others inside it, as in `shop.cart$Cart`.
pub fn outline_in(module: &str, text: &str) -> Outline {
    let tree = Tree::parse(text);
    let (mut outline, full) = (outline_of(&tree), |local: &str| within(module, local));
    outline.classes.iter_mut().for_each(|class| class.name = full(&class.name));
    outline.methods.iter_mut().for_each(|method| method.class = full(&method.class));
    let doc = doc(tree.root());
    outline.classes.insert(0, Class { name: module.into(), is_abstract: false, parents: Vec::new(), doc });
    outline
}

fn within(outer: &str, inner: &str) -> String {
    format!("{outer}${inner}").trim_matches('$').into()
}

fn outline_of(tree: &Tree) -> Outline {
    let (mut outline, mut open) = (Outline::default(), vec![(tree.root(), None::<usize>)]);
    // Classes whose tests are run, and those that `unittest` knows.
    let (mut collected, mut cases) = (Vec::<bool>::new(), Vec::<String>::new());
    while let Some((whole, owner)) = open.pop() {
        let (node, class) = (undecorated(whole), owner.map_or("", |at| &outline.classes[at].name).to_owned());
        let (name, is_collected) = (node.part("name"), owner.is_none_or(|at| collected[at]));
        let inner = match node.kind() {
            "function_definition" => {
                outline.methods.push(method(whole, class, is_collected));
                continue;
            }
            "class_definition" => {
                let bases = node.field("superclasses").into_iter().flat_map(Node::children);
                let bases = bases.filter(|base| base.kind() != "keyword_argument");
                let parents: Vec<String> = bases.map(|base| last_name(base.text()).into()).collect();
                let is_case = parents.iter().any(|it| it.ends_with("TestCase") || cases.contains(it));
                cases.extend(is_case.then(|| name.to_owned()));
                collected.push(is_case || is_collected && name.starts_with("Test"));
                let (is_abstract, doc) = (node.text().contains("abstractmethod"), doc(node));
                outline.classes.push(Class { name: within(&class, name), is_abstract, parents, doc });
                Some(outline.classes.len() - 1)
            }
            "module" | "block" | "ERROR" => owner,
            kind if kind.ends_with("_statement") || kind.ends_with("_clause") => owner,
            _ => continue,
        };
        open.extend(node.children().into_iter().rev().map(|child| (child, inner)));
    }
    outline
}

fn method(whole: Node, class: String, is_collected: bool) -> Method {
    let (node, decorators) = (undecorated(whole), whole.children().into_iter().filter(|it| it.kind() == "decorator"));
    let (name, is_fixture) = (node.part("name"), decorators.into_iter().any(|it| it.text().contains("fixture")));
    Method {
        name: if name == "__init__" && !class.is_empty() { "<init>" } else { name }.into(),
        class,
        range: whole.range(),
        lines: whole.lines(),
        doc: Some(doc(node)).filter(|doc| !doc.is_empty()).unwrap_or_else(|| comments_above(whole)),
        is_test: is_collected && name.starts_with("test") && !is_fixture,
        is_test_by_name: false,
    }
}

/// The docstring of a module, a class or a function, without the indentation that its lines share.
pub fn doc(node: Node) -> String {
    let text = docstring(node.field("body").unwrap_or(node)).and_then(inside).unwrap_or_default();
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = text.lines().skip(1).filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    text.lines().map(|line| line[indent(line).min(shared)..].trim_end()).collect::<Vec<_>>().join("\n").trim().into()
}

fn comments_above(node: Node) -> String {
    let (mut lines, mut below) = (Vec::new(), node);
    let is_above = |above: &Node, below: Node| {
        above.is_comment()
            && above.lines().1 + 1 == below.lines().0
            && (above.indent().is_some() || above.lines().0 == 1)
    };
    // The comments before the first statement of a body lie outside it.
    while let Some(above) = below.previous().or_else(|| below.parent()?.previous()).filter(|it| is_above(it, below)) {
        lines.push(above.text().trim_start_matches('#').trim());
        below = above;
    }
    lines.reverse();
    lines.join("\n").trim().into()
}

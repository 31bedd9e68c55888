//! Word's equations.

use super::xml::{at, characters, child, content, is, is_on, value};
use crate::document::equation::Equation;
use roxmltree::Node;

const STRUCTURES: [&str; 16] = [
    "f", "sSup", "sSub", "sSubSup", "sPre", "rad", "d", "func", "nary", "limLow", "limUpp", "m", "eqArr", "acc", "bar",
    "phant",
];

pub fn text<'a>(equation: Node<'a, 'a>) -> String {
    read(equation).to_string()
}

fn read<'a>(parent: Node<'a, 'a>) -> Equation {
    let mut equation = Equation::default();
    read_into(&mut equation, parent);
    equation
}

fn read_into<'a>(equation: &mut Equation, parent: Node<'a, 'a>) {
    for node in content(parent, &|name| name == "r" || STRUCTURES.contains(&name)) {
        if is(node, "r") { read_run(equation, node) } else { read_structure(equation, node) }
    }
}

fn read_run<'a>(equation: &mut Equation, run: Node<'a, 'a>) {
    let has = |name| run.children().filter(|it| is(*it, "rPr")).filter_map(|it| child(it, name)).any(is_on);
    let parts = content(run, &|name| !matches!(name, "ins" | "moveTo" | "rPr"));
    let text: String = parts.into_iter().filter_map(characters).collect();
    match () {
        _ if has("vanish") || has("strike") => {}
        _ if has("nor") => equation.words(&text),
        // It marks where the lines of an equation align.
        _ => equation.symbols(&text.replace('&', "")),
    }
}

fn read_structure<'a>(equation: &mut Equation, node: Node<'a, 'a>) {
    let name = node.tag_name().name();
    let properties = child(node, &format!("{name}Pr"));
    let setting = |name| value(properties?, &[name]);
    let switch = |name| properties.and_then(|it| child(it, name)).map(is_on);
    let part = |name| child(node, name).map(read).unwrap_or_default();
    let parts = |node: Node<'a, 'a>| node.children().filter(|it| is(*it, "e")).map(read).collect::<Vec<_>>();
    if properties.is_some_and(|it| at(it, &["ctrlPr", "del"]).is_some()) {
        return read_into(equation, node);
    }
    match name {
        "f" if setting("type") == Some("noBar") => equation.call("choose", vec![part("num"), part("den")]),
        "f" => equation.fraction(part("num"), part("den")),
        "rad" if switch("degHide") == Some(true) => equation.root(part("e"), Equation::default()),
        "rad" => equation.root(part("e"), part("deg")),
        "d" => {
            let (open, close) = (setting("begChr").unwrap_or("("), setting("endChr").unwrap_or(")"));
            equation.fenced(open, parts(node), setting("sepChr").unwrap_or("|"), close);
        }
        "func" => equation.call(&part("fName").to_string(), vec![part("e")]),
        "nary" => {
            let mut sign = Equation::default();
            sign.words(setting("chr").unwrap_or("∫"));
            sign.scripts(part("sub"), part("sup"));
            equation.call(&sign.to_string(), vec![part("e")]);
        }
        "m" => equation.rows(node.children().filter(|it| is(*it, "mr")).map(parts).collect()),
        "eqArr" => equation.rows(parts(node).into_iter().map(|line| vec![line]).collect()),
        "acc" | "bar" => equation.call(if name == "bar" { "bar" } else { "accent" }, vec![part("e")]),
        "phant" if switch("show") == Some(false) => {}
        "phant" => read_into(equation, node),
        "sPre" => {
            equation.scripted(Equation::default(), part("sub"), part("sup"));
            equation.scripted(part("e"), Equation::default(), Equation::default());
        }
        "limLow" => equation.scripted(part("e"), part("lim"), Equation::default()),
        "limUpp" => equation.scripted(part("e"), Equation::default(), part("lim")),
        _ => equation.scripted(part("e"), part("sub"), part("sup")),
    }
}

//! Finding one's way in Word's XML.

use crate::document::fonts;
use roxmltree::Node;

/// Names are compared without their namespaces, which differ between the strict and the usual format.
pub fn is(node: Node, name: &str) -> bool {
    node.tag_name().name() == name
}

pub fn child<'a>(node: Node<'a, 'a>, name: &str) -> Option<Node<'a, 'a>> {
    node.children().find(|child| is(*child, name))
}

pub fn at<'a>(node: Node<'a, 'a>, path: &[&str]) -> Option<Node<'a, 'a>> {
    path.iter().try_fold(node, |node, name| child(node, name))
}

pub fn attribute<'a>(node: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

pub fn value<'a>(node: Node<'a, 'a>, path: &[&str]) -> Option<&'a str> {
    attribute(at(node, path)?, "val")
}

pub fn number<'a>(node: Node<'a, 'a>, path: &[&str]) -> Option<usize> {
    value(node, path)?.parse().ok()
}

/// A switch with no value is on.
pub fn is_on<'a>(switch: Node<'a, 'a>) -> bool {
    !matches!(attribute(switch, "val"), Some("0" | "false" | "off"))
}

/// The children that `is_wanted`, also where they are wrapped in content controls, links, fields or insertions.
pub fn content<'a>(parent: Node<'a, 'a>, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Node<'a, 'a>> {
    let mut found = Vec::new();
    for node in parent.children().filter(Node::is_element) {
        match node.tag_name().name() {
            "del" | "moveFrom" | "rt" => {}
            name if is_wanted(name) => found.push(node),
            name if name.ends_with("Pr") => {}
            // The same thing twice, for newer and for older versions of Word.
            "AlternateContent" => {
                let has_text = |it: &Node| it.descendants().any(|node| is(node, "t"));
                let chosen = child(node, "Fallback").filter(has_text).or(child(node, "Choice"));
                found.extend(chosen.into_iter().flat_map(|chosen| content(chosen, is_wanted)));
            }
            _ => found.extend(content(node, is_wanted)),
        }
    }
    found
}

/// What a part of a run stands for, if it is text.
pub fn characters<'a>(part: Node<'a, 'a>) -> Option<String> {
    Some(match part.tag_name().name() {
        "t" => part.text().unwrap_or_default().into(),
        "tab" | "ptab" => "\t".into(),
        "br" | "cr" => "\n".into(),
        "noBreakHyphen" => "-".into(),
        "sym" | "symEx" => {
            let code = attribute(part, "char").and_then(|code| u32::from_str_radix(code, 16).ok());
            fonts::symbol(attribute(part, "font").unwrap_or_default(), code).into()
        }
        _ => return None,
    })
}

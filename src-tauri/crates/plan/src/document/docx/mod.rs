//! A Word document, as it looks with every tracked change accepted.

mod body;
mod numbering;
mod numerals;
mod omml;
mod package;
mod runs;
mod styles;

use super::Block;
use package::Package;
use roxmltree::Node;

pub fn blocks(bytes: &[u8]) -> Result<Vec<Block>, &'static str> {
    let mut package = Package::open(bytes)?;
    let (name, main) = package.related("", "officeDocument")?.ok_or(package::NOT_WORD)?;
    let mut part = |kind| Ok::<_, &str>(package.related(&name, kind)?.map_or("<none/>".into(), |(_, xml)| xml));
    let (styles, numbering) = (part("styles")?, part("numbering")?);
    let (footnotes, endnotes) = (part("footnotes")?, part("endnotes")?);
    let (main, styles, numbering) = (package::parse(&main)?, package::parse(&styles)?, package::parse(&numbering)?);
    let (footnotes, endnotes) = (package::parse(&footnotes)?, package::parse(&endnotes)?);

    let content = child(main.root_element(), "body").ok_or(package::NOT_WORD)?;
    if content.descendants().any(|node| is(node, "altChunk")) {
        return Err("a part of it is another file, which Word merges in only when it saves the document");
    }
    let notes = [&footnotes, &endnotes].into_iter().flat_map(|part| part.root_element().children());
    let mut reader = body::Reader {
        styles: styles::Styles::of(styles.root_element()),
        numbering: numbering::Numbering::of(numbering.root_element()),
        notes: notes.filter_map(|note| Some(((note.tag_name().name(), attribute(note, "id")?), note))).collect(),
        fields: Vec::new(),
    };
    Ok(reader.blocks(content, false))
}

/// Names are compared without their namespaces, which differ between the strict and the usual format.
fn is(node: Node, name: &str) -> bool {
    node.tag_name().name() == name
}

fn child<'a>(node: Node<'a, 'a>, name: &str) -> Option<Node<'a, 'a>> {
    node.children().find(|child| is(*child, name))
}

fn at<'a>(node: Node<'a, 'a>, path: &[&str]) -> Option<Node<'a, 'a>> {
    path.iter().try_fold(node, |node, name| child(node, name))
}

fn attribute<'a>(node: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

fn value<'a>(node: Node<'a, 'a>, path: &[&str]) -> Option<&'a str> {
    attribute(at(node, path)?, "val")
}

fn number<'a>(node: Node<'a, 'a>, path: &[&str]) -> Option<usize> {
    value(node, path)?.parse().ok()
}

/// A switch with no value is on.
fn is_on<'a>(switch: Node<'a, 'a>) -> bool {
    !matches!(attribute(switch, "val"), Some("0" | "false" | "off"))
}

/// The children that `is_wanted`, also where they are wrapped in content controls, links, fields or insertions.
fn content<'a>(parent: Node<'a, 'a>, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Node<'a, 'a>> {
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

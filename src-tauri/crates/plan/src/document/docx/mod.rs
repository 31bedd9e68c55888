//! A Word document, as it looks with every tracked change accepted.

mod body;
mod numbering;
mod numerals;
mod omml;
mod package;
mod reader;
mod runs;
mod styles;
mod xml;

use super::block::Block;
use package::Package;
use xml::{attribute, child, is};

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
    let mut reader = reader::Reader {
        styles: styles::Styles::of(styles.root_element()),
        numbering: numbering::Numbering::of(numbering.root_element()),
        notes: notes.filter_map(|note| Some(((note.tag_name().name(), attribute(note, "id")?), note))).collect(),
        fields: Vec::new(),
    };
    Ok(reader.blocks(content, false))
}

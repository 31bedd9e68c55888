//! The paragraphs and tables of a Word document.

use super::numerals::labelled;
use super::reader::Reader;
use super::runs::Line;
use super::xml::{at, attribute, content, is, number, value};
use crate::document::block::Block;
use crate::document::plain;
use crate::document::table::{self, Cell};
use roxmltree::Node;
use std::mem::take;

/// The outline level of text that is no heading.
const BODY_LEVEL: &str = "9";

/// Word makes a paragraph of each line of a listing.
fn add(blocks: &mut Vec<Block>, block: Block) {
    match (blocks.last_mut(), block) {
        (Some(Block::Code(before)), Block::Code(line)) => *before += &format!("\n{line}"),
        (_, block) => blocks.push(block),
    }
}

impl<'a> Reader<'a> {
    pub fn blocks(&mut self, parent: Node<'a, 'a>, in_cell: bool) -> Vec<Block> {
        let (mut blocks, mut line) = (Vec::new(), Line::default());
        let nodes = content(parent, &|name| matches!(name, "p" | "tbl" | "oMathPara" | "oMath"));
        for (place, &node) in nodes.iter().enumerate() {
            if is(node, "tbl") {
                blocks.extend(self.table(node));
                continue;
            }
            self.read_line(node, &mut line);
            let is_removed = ["del", "moveFrom"].iter().any(|change| at(node, &["pPr", "rPr", change]).is_some());
            if is_removed && nodes.get(place + 1).is_some_and(|next| is(*next, "p")) {
                continue;
            }
            let Line { text, asides, notes } = take(&mut line);
            if let Some(block) = self.paragraph(node, text.finished(), in_cell) {
                add(&mut blocks, block);
            }
            for aside in asides {
                blocks.extend(self.blocks(aside, false));
            }
            // A note that referred to the next, and so on, would have no limit of depth.
            let unread = take(&mut self.notes);
            for note in notes {
                blocks.extend(self.blocks(note, false));
            }
            self.notes = unread;
        }
        blocks
    }

    fn paragraph(&mut self, paragraph: Node<'a, 'a>, text: String, in_cell: bool) -> Option<Block> {
        let setting = |path: &[&str]| attribute(self.styles.of_paragraph(paragraph, path)?, "val");
        let list = setting(&["numPr", "numId"]).filter(|id| *id != "0");
        let level = setting(&["numPr", "ilvl"]).and_then(|level| level.parse().ok()).unwrap_or(0);
        let is_outlined = setting(&["outlineLvl"]).is_some_and(|level| level != BODY_LEVEL);
        let style = self.styles.name(paragraph);
        let text = match list.and_then(|id| self.numbering.next_label(id, level)) {
            Some(label) => labelled(&label, &text, in_cell),
            None => text,
        };
        Some(match () {
            // A table of contents repeats the headings, with page numbers that would pass for values.
            _ if style.starts_with("toc") => return None,
            _ if is_outlined || style.contains("head") || style.contains("title") => Block::Heading(text),
            _ if ["code", "listing", "preformatted"].iter().any(|word| style.contains(word)) => Block::Code(text),
            _ if list.is_some() || style.contains("list") => Block::Item(text),
            _ if !text.trim().is_empty() && plain::is_listing(&text) => Block::Code(text),
            _ => Block::Text(text),
        })
    }

    fn table(&mut self, table: Node<'a, 'a>) -> Vec<Block> {
        let mut rows = Vec::new();
        for row in content(table, &|name| name == "tr").into_iter().filter(|row| at(*row, &["trPr", "del"]).is_none()) {
            let indent = number(row, &["trPr", "gridBefore"]).filter(|columns| *columns > 0);
            let mut cells = Vec::from_iter(indent.map(|columns| Cell { columns, ..Cell::default() }));
            for cell in content(row, &|name| name == "tc") {
                if at(cell, &["tcPr", "cellDel"]).is_none() {
                    cells.push(Cell {
                        blocks: self.blocks(cell, true),
                        columns: number(cell, &["tcPr", "gridSpan"]).unwrap_or(1),
                        continues: at(cell, &["tcPr", "vMerge"]).is_some()
                            && value(cell, &["tcPr", "vMerge"]) != Some("restart"),
                    });
                }
            }
            rows.push(cells);
        }
        table::blocks(rows, "\n")
    }
}

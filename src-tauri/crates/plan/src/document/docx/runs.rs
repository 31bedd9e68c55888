//! The text of one paragraph of a Word document.

use super::omml;
use super::reader::Reader;
use super::xml::{at, attribute, characters, child, content, is, is_on, number};
use crate::document::block::UNREAD;
use crate::document::fonts::{self, Font};
use crate::document::scripts::{Height, Scripted};
use hunch_language::pattern;
use roxmltree::Node;

/// In half points. Less than this only evens out a line.
const RAISED_BY: i32 = 4;

#[derive(Default)]
pub struct Line<'a> {
    pub text: Scripted,
    /// Text boxes, which are read after the paragraph and not in the middle of its sentence.
    pub asides: Vec<Node<'a, 'a>>,
    pub notes: Vec<Node<'a, 'a>>,
}

/// What a field shows when Word has stored no result for it.
fn unstored(instruction: &str) -> Option<char> {
    if let Some(field) = pattern!(r#"(?i)^\s*SYMBOL\s+(0x)?(\w+)(?:.*?\\f\s*"?([^"\\]+))?"#).captures(instruction) {
        let code = u32::from_str_radix(&field[2], if field.get(1).is_some() { 16 } else { 10 }).ok();
        return Some(fonts::symbol(field.get(3).map_or("", |font| font.as_str()), code));
    }
    pattern!(r"(?i)^\s*(?:EQ\b|=)").is_match(instruction).then_some(UNREAD)
}

impl<'a> Reader<'a> {
    pub fn read_line(&mut self, paragraph: Node<'a, 'a>, line: &mut Line<'a>) {
        let is_inline = |name: &str| matches!(name, "r" | "oMath" | "fldSimple");
        let mut waiting = if is(paragraph, "oMath") { vec![paragraph] } else { content(paragraph, &is_inline) };
        waiting.reverse();
        while let Some(node) = waiting.pop() {
            match node.tag_name().name() {
                "r" => self.read_run(node, paragraph, line),
                "fldSimple" => match &content(node, &is_inline)[..] {
                    [] => line.text.extend(attribute(node, "instr").and_then(unstored)),
                    result => waiting.extend(result.iter().rev()),
                },
                _ if node.parent().is_some_and(|parent| is(parent, "oMathPara")) => {
                    line.text.push(&format!("\n{}\n", omml::text(node)), Height::Level);
                }
                _ => line.text.push(&omml::text(node), Height::Level),
            }
        }
    }

    fn read_run(&mut self, run: Node<'a, 'a>, paragraph: Node<'a, 'a>, line: &mut Line<'a>) {
        let property = |name| self.styles.of_run(run, paragraph, name);
        let setting = |name| attribute(property(name)?, "val");
        let is_unseen = ["vanish", "strike", "dstrike"].into_iter().filter_map(property).any(is_on);
        let font = property("rFonts").and_then(|fonts| attribute(fonts, "ascii").or(attribute(fonts, "hAnsi")));
        let font = font.and_then(Font::named);
        let height = match (setting("vertAlign"), setting("position").and_then(|by| by.parse().ok()).unwrap_or(0)) {
            (Some("superscript"), _) => Height::Raised,
            (Some("subscript"), _) => Height::Lowered,
            (_, by) if by >= RAISED_BY => Height::Raised,
            _ => Height::Level,
        };
        for part in content(run, &|name| !matches!(name, "AlternateContent" | "rPr")) {
            match (part.tag_name().name(), self.fields.last_mut()) {
                ("fldChar", _) => self.read_field_mark(part, line),
                ("instrText", Some(Some(instruction))) => *instruction += part.text().unwrap_or_default(),
                (_, Some(Some(_))) => {}
                _ if is_unseen => {}
                ("t", _) => line.text.push(&fonts::shown(part.text().unwrap_or_default(), font), height),
                ("ruby", _) => {
                    let base = content(part, &|name| name == "t");
                    base.iter().for_each(|it| line.text.push(it.text().unwrap_or_default(), height));
                }
                (name @ ("footnoteReference" | "endnoteReference"), _) => {
                    let key = attribute(part, "id").map(|id| (name.trim_end_matches("Reference"), id));
                    line.notes.extend(key.and_then(|key| self.notes.remove(&key)));
                    // The rest of the run is the note's own mark.
                    if attribute(part, "customMarkFollows").is_some_and(|it| it == "1" || it == "true") {
                        return;
                    }
                }
                ("drawing" | "pict" | "object", _) => read_picture(part, line),
                _ => line.text.push(&characters(part).unwrap_or_default(), height),
            }
        }
    }

    fn read_field_mark(&mut self, mark: Node<'a, 'a>, line: &mut Line) {
        match attribute(mark, "fldCharType") {
            Some("begin") => {
                if let Some(list) = at(mark, &["ffData", "ddList"]) {
                    let mut entries = list.children().filter(|entry| is(*entry, "listEntry"));
                    let chosen = entries.nth(number(list, &["result"]).unwrap_or(0));
                    line.text.push(chosen.and_then(|it| attribute(it, "val")).unwrap_or_default(), Height::Level);
                }
                self.fields.push(Some(String::new()));
            }
            Some("separate") => {
                // The result of a field inside another's instruction is a part of that instruction.
                let is_in_instruction = matches!(self.fields[..], [.., Some(_), _]);
                if let Some(field) = self.fields.last_mut() {
                    *field = is_in_instruction.then(String::new);
                }
            }
            _ => line.text.extend(self.fields.pop().flatten().as_deref().and_then(unstored)),
        }
    }
}

/// A picture in a sentence may be a value or an equation. One that floats or leads a line is an ornament.
fn read_picture<'a>(picture: Node<'a, 'a>, line: &mut Line<'a>) {
    let boxes = content(picture, &|name| name == "txbxContent");
    let is_in_sentence = child(picture, "anchor").is_none() && !line.text.is_blank();
    if boxes.is_empty() && (is_in_sentence || is(picture, "object")) {
        line.text.extend(Some(UNREAD));
    }
    line.asides.extend(boxes);
}

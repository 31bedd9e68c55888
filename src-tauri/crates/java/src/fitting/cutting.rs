//! Cuts tests down to the part that compiles against some version of the code.
//! Classes compiled against another version cannot stand in, because javac copies constants into them.

use super::edits::{Edit, edited};
use crate::syntax::{Node, Tree};
use hunch_language::{LACKING, Problem};

/// `text` with each method that has one of its `errors` made to fail, and any other member with one left out.
pub fn without(text: &str, errors: &[&Problem]) -> String {
    let tree = Tree::parse(text);
    let edit = |error: &&Problem| edit_at(tree.root(), offset(text, error)?);
    edited(text, errors.iter().filter_map(edit).collect())
}

/// javac counts columns in UTF-16.
fn offset(text: &str, error: &Problem) -> Option<usize> {
    let start: usize = text.split_inclusive('\n').take((error.line as usize).checked_sub(1)?).map(str::len).sum();
    let mut column = 0;
    let found = text[start..].char_indices().find(|(_, letter)| {
        column += letter.len_utf16();
        column >= error.column as usize
    });
    found.map(|(at, _)| start + at)
}

fn edit_at(members: Node, at: usize) -> Option<Edit> {
    let member = members.children().into_iter().find(|member| member.range().contains(&at))?;
    let body = member.field("body").filter(|body| body.range().contains(&at));
    let fail = format!("throw new java.lang.LinkageError(\"{LACKING}\");");
    let (node, instead) = match (member.kind(), body) {
        ("method_declaration" | "constructor_declaration", Some(body)) => (body, format!("{{ {fail} }}")),
        // Leaving out set-up could let a test pass without it.
        ("static_initializer", _) => (member, format!("static {{ if (true) {fail} }}")),
        ("block", _) => (member, format!("{{ if (true) {fail} }}")),
        (_, Some(body)) => return edit_at(body, at).or(Some((member.range(), String::new()))),
        (_, None) => (member, String::new()),
    };
    Some(if node.text() == instead { (member.range(), String::new()) } else { (node.range(), instead) })
}

//! The methods that a sheet asks for, which the code may not have yet.

use crate::document::Block;
use crate::pattern;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Declared {
    pub name: String,
    /// Empty for a constructor.
    pub returns: String,
    pub params: String,
    pub is_static: bool,
    pub range: Range<usize>,
}

fn is_type(word: &str) -> bool {
    let base = word.split(['<', '[']).next().unwrap_or_default();
    let known =
        "void boolean char byte short int long float double String Integer Double Boolean Character Long Object";
    known.split(' ').any(|name| name == base) || base.starts_with(char::is_uppercase) && base != word
}

/// The signatures in a text.
pub fn declared(text: &str) -> Vec<Declared> {
    let signature = pattern!(
        r"((?:(?:public|private|protected|static|final)\s+)*)(?:([A-Za-z][A-Za-z0-9]*(?:<[^()]*?>)?(?:\[\])*)\s+)?([A-Za-z_][A-Za-z0-9_]*) ?\(([^()]*)\)"
    );
    let param =
        pattern!(r"^\s*(?:final\s+)?([A-Za-z][A-Za-z0-9]*(?:<>)?(?:\[\]|\.\.\.)*)\s+[a-z_][A-Za-z0-9_]*(?:\[\])?\s*$");
    let read = |found: regex::Captures| {
        let (modifiers, before, name, params) =
            (&found[1], found.get(2).map_or("", |it| it.as_str()), &found[3], &found[4]);
        let flat = pattern!(r"<[^()]*?>+").replace_all(params, "<>");
        let is_typed =
            |one: &str| param.captures(one).is_some_and(|it| is_type(&it[1]) || it[1].starts_with(char::is_uppercase));
        let has_params = !params.trim().is_empty();
        let returns = if is_type(before) || !modifiers.is_empty() { before } else { "" };
        let is_constructor = returns.is_empty() && before != "new" && name.starts_with(char::is_uppercase);
        let is_declaration = !returns.is_empty() || is_constructor && (has_params || !modifiers.is_empty());
        let start =
            if returns.is_empty() && modifiers.is_empty() { found.get(3)?.start() } else { found.get(0)?.start() };
        (is_declaration && (!has_params || flat.split(',').all(is_typed))).then(|| Declared {
            name: name.into(),
            returns: returns.into(),
            params: params.split_whitespace().collect::<Vec<_>>().join(" "),
            is_static: modifiers.contains("static"),
            range: start..found.get_match().end(),
        })
    };
    signature.captures_iter(text).filter_map(read).collect()
}

/// The names that the sheet gives to classes.
pub fn classes(blocks: &[Block]) -> Vec<String> {
    let named = pattern!(
        r"\b[Cc]lass(?::|,? (?:must be |is )?(?:called|named|name))? `?([A-Z][A-Za-z0-9]*)|\b([A-Z][A-Za-z0-9]*)\.java|program (?:called|named) `?([A-Z][A-Za-z0-9]*)"
    );
    let texts: Vec<_> = blocks.iter().map(Block::text).collect();
    let found = texts.iter().flat_map(|text| named.captures_iter(text));
    found.filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str().to_owned())).collect()
}

impl Declared {
    pub fn count(&self) -> usize {
        pattern!(r"<[^()]*?>+")
            .replace_all(&self.params, "")
            .split(',')
            .filter(|param| !param.trim().is_empty())
            .count()
    }

    pub fn signature(&self) -> String {
        format!("{} {}({})", self.returns, self.name, self.params).trim().into()
    }

    /// As a line of a class.
    pub fn stub(&self, is_static: bool) -> String {
        let modifier = if !self.returns.is_empty() && (self.is_static || is_static) { "static " } else { "" };
        format!("public {modifier}{} {{ throw new Error(); }}", self.signature())
    }
}

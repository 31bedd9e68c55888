//! From blocks to passages.

use super::passage::{Form, Passage};
use crate::document::Block;
use crate::subject::{Kind, Subject};
use hunch_language::Language;
use hunch_language::pattern;

/// The spaces in a quoted text are part of its value.
pub fn on_one_line(text: &str) -> String {
    let tidy = |found: &regex::Captures| found.get(1).map_or(" ", |quoted| quoted.as_str()).replace('\n', " ");
    pattern!(r#"("[^"]*"|`[^`]*`)|\s+"#).replace_all(text.trim(), tidy).into()
}

fn sentences(text: &str) -> Vec<String> {
    // A short line was ended on purpose, even without a full stop.
    let ends_early = pattern!(r"(?m)^(.{1,50}[\w`\x22)])\n([A-Z][a-z]+ )");
    let mut found = Vec::new();
    for part in ends_early.replace_all(text, "${1}\0${2}").split('\0') {
        let text = on_one_line(part);
        let (mut start, mut quote) = (0, None);
        for (at, c) in text.char_indices() {
            let (before, after) = (&text[start..at], &text[at + c.len_utf8()..]);
            let ends = c != ')' || before.ends_with(['.', '!', '?']);
            match (quote, c) {
                (Some(open), _) => quote = (c != open).then_some(open),
                (None, '`' | '"') if after.contains(c) => quote = Some(c),
                (None, '.' | '!' | '?' | ')')
                    if ends && after.starts_with(' ') && !before.ends_with("e.g") && !before.ends_with("i.e") =>
                {
                    found.push(text[start..=at].trim().to_owned());
                    start = at + 1;
                }
                _ => {}
            }
        }
        found.push(text[start..].trim().into());
    }
    found.retain(|sentence| !sentence.is_empty());
    found
}

struct Splitter<'a> {
    language: &'a dyn Language,
    subjects: &'a [Subject],
    found: Vec<Passage>,
    /// The subjects that were declared last.
    current: Vec<usize>,
    caption: String,
    block: usize,
}

pub fn passages(language: &dyn Language, blocks: &[Block], subjects: &[Subject]) -> Vec<Passage> {
    let (found, current, caption, block) = Default::default();
    let mut splitter = Splitter { language, subjects, found, current, caption, block };
    while let Some(block) = blocks.get(splitter.block) {
        let items = blocks[splitter.block..].iter().take(8).take_while(|it| matches!(it, Block::Item(_)));
        let lines: Vec<_> = match block {
            Block::Item(_) => items.map(Block::text).collect(),
            _ => block.text().lines().filter(|line| !line.trim().is_empty()).map(String::from).collect(),
        };
        let record = splitter.record(&lines);
        match block {
            Block::Heading(title) => splitter.heading(title),
            Block::Table(rows) => splitter.table(rows),
            Block::Item(_) if !record.is_empty() => {
                splitter.row(&record);
                splitter.block += record.len() - 1;
            }
            _ if !record.is_empty() && lines.len() % record.len() == 0 && splitter.records(&lines, record.len()) => {}
            Block::Code(text) => splitter.add(text, Form::Listing),
            Block::Text(text) if splitter.is_console(text) => splitter.add(text, Form::Listing),
            Block::Text(text) | Block::Item(text) => {
                sentences(text).iter().for_each(|it| splitter.add(it, Form::Sentence))
            }
        }
        splitter.caption = sentences(&block.text()).pop().unwrap_or_default();
        splitter.block += 1;
    }
    splitter.found
}

impl Splitter<'_> {
    fn named(&self, text: &str) -> Vec<usize> {
        (0..self.subjects.len()).filter(|&at| self.subjects[at].is_named_in(text)).collect()
    }

    fn heading(&mut self, title: &str) {
        let is_named = |at: &usize| title.contains(self.subjects[*at].name());
        let named: Vec<_> = (0..self.subjects.len()).filter(is_named).collect();
        if !named.is_empty() {
            self.current = named;
        }
    }

    /// The lines `name: value` that the given ones start with, if they give a method's inputs and then one more.
    fn record(&self, lines: &[String]) -> Vec<(String, String)> {
        let field = |line: &String| {
            let found = pattern!(r"^\s*`?([A-Za-z][A-Za-z0-9 ]{0,30}?)`?\s*[:=]\s*(.+)$").captures(line)?;
            Some((found[1].to_owned(), found[2].trim().to_owned()))
        };
        let mut fields: Vec<_> = lines.iter().map_while(field).collect();
        let functions = self.subjects.iter().filter(|it| it.kind == Kind::Function);
        let params: Vec<_> = functions.flat_map(|it| &it.member.params).map(|it| it.name.to_lowercase()).collect();
        let is_input = |name: &str| name.eq_ignore_ascii_case("input") || params.contains(&name.to_lowercase());
        let inputs = fields.iter().take_while(|(name, _)| is_input(name)).count();
        fields.truncate(if inputs > 0 && inputs < fields.len() { inputs + 1 } else { 0 });
        fields
    }

    fn records(&mut self, lines: &[String], length: usize) -> bool {
        let records: Vec<_> = lines.chunks(length).map(|lines| self.record(lines)).collect();
        let are_whole = records.iter().all(|record| record.len() == length);
        records.iter().filter(|_| are_whole).for_each(|record| self.row(record));
        are_whole
    }

    fn row(&mut self, record: &[(String, String)]) {
        let text: Vec<_> = record.iter().map(|(name, value)| format!("{name}: {value}")).collect();
        let (header, cells) = record.iter().cloned().unzip();
        self.add(&text.join("; "), Form::Row { header, cells });
    }

    fn is_console(&self, text: &str) -> bool {
        let is_short = text.lines().all(|line| line.split(' ').count() < 9) && !text.ends_with(':');
        let has_program = self.subjects.iter().any(|it| it.kind == Kind::Program);
        let is_shown = self.caption.ends_with(':') || text.contains('\n') && text.contains([':', '?', '>']);
        has_program && is_short && is_shown && !text.lines().all(|line| line.ends_with('.'))
    }

    fn table(&mut self, rows: &[Vec<String>]) {
        let Some(first) = rows.first() else { return };
        let has_header = !first.iter().any(|cell| pattern!(r#"^`?(?:[-$£€]?[0-9]|["{\[])|[a-z]\(.*\)"#).is_match(cell));
        let header = if has_header { first.clone() } else { Vec::new() };
        for cells in rows.iter().skip(usize::from(has_header)).filter(|cells| !cells.is_empty()) {
            self.add(&cells.join(" | "), Form::Row { header: header.clone(), cells: cells.clone() });
        }
    }

    fn add(&mut self, text: &str, form: Form) {
        let (declared, mut rest) = (self.language.declared(text), text.to_owned());
        let mut end = text.len();
        for range in declared.iter().rev().map(|it| it.range.clone()) {
            if range.end <= end {
                end = range.start;
                rest.replace_range(range, "");
            }
        }
        let is_declared = |at: &usize| declared.iter().any(|it| self.subjects[*at].is(it));
        if !declared.is_empty() {
            self.current = (0..self.subjects.len()).filter(is_declared).collect();
        }
        if !declared.is_empty() && !rest.contains(char::is_alphanumeric) {
            return;
        }
        let named = self.named(text);
        // What follows the last method of a class is as often about all of them.
        let is_near = self.found.last().is_some_and(|last| last.block == self.block) || !declared.is_empty();
        let inherits = is_near || self.current.iter().all(|&at| self.subjects[at].kind == Kind::Function);
        let about = if named.is_empty() && inherits { self.current.clone() } else { named };
        self.found.push(Passage { text: text.into(), form, block: self.block, caption: self.caption.clone(), about });
    }
}

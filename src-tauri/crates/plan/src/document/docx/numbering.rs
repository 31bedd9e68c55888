//! The labels that Word works out for numbered paragraphs.

use super::numerals::{Numerals, written};
use super::xml::{attribute, child, is, number, value};
use hunch_language::pattern;
use roxmltree::Node;
use std::collections::{HashMap, HashSet};

const LEVELS: usize = 9;
const MOST_LABEL_BYTES: usize = 100;

pub struct Numbering<'a> {
    lists: HashMap<&'a str, Node<'a, 'a>>,
    /// Several lists can share one definition, and then they count on together.
    definitions: HashMap<&'a str, Node<'a, 'a>>,
    counts: HashMap<&'a str, [Option<usize>; LEVELS]>,
    begun: HashSet<(&'a str, usize)>,
}

fn level_in<'a>(parent: Node<'a, 'a>, name: &str, level: usize) -> Option<Node<'a, 'a>> {
    parent.children().find(|it| is(*it, name) && attribute(*it, "ilvl").and_then(|it| it.parse().ok()) == Some(level))
}

impl<'a> Numbering<'a> {
    pub fn of(part: Node<'a, 'a>) -> Numbering<'a> {
        let by = |name, key| {
            part.children().filter(|it| is(*it, name)).filter_map(|it| Some((attribute(it, key)?, it))).collect()
        };
        let (counts, begun) = Default::default();
        Numbering { lists: by("num", "numId"), definitions: by("abstractNum", "abstractNumId"), counts, begun }
    }

    /// Counts one more paragraph. A bullet has no label.
    pub fn next_label(&mut self, id: &'a str, level: usize) -> Option<String> {
        let list = *self.lists.get(id).filter(|_| level < LEVELS)?;
        let shared = value(list, &["abstractNumId"])?;
        let definition = *self.definitions.get(shared)?;
        let format = |level| {
            let own = level_in(list, "lvlOverride", level).and_then(|it| child(it, "lvl"));
            own.or(level_in(definition, "lvl", level))
        };
        let start = |level| format(level).and_then(|it| number(it, &["start"])).unwrap_or(0);
        let restart = level_in(list, "lvlOverride", level).and_then(|it| number(it, &["startOverride"]));
        let restart = restart.filter(|_| self.begun.insert((id, level)));
        let counts = self.counts.entry(shared).or_default();
        counts[level] = restart.or(counts[level].map(|count| count.saturating_add(1))).or(Some(start(level)));
        counts[level + 1..].fill(None);

        let numerals = |level| match format(level).and_then(|it| value(it, &["numFmt"])) {
            Some("bullet" | "none") => None,
            Some("lowerLetter") => Some(Numerals::Letters),
            Some("upperLetter") => Some(Numerals::Capitals),
            Some("lowerRoman") => Some(Numerals::SmallRoman),
            Some("upperRoman") => Some(Numerals::Roman),
            _ => Some(Numerals::Digits),
        };
        numerals(level)?;
        let template = value(format(level)?, &["lvlText"]).filter(|text| text.len() <= MOST_LABEL_BYTES)?;
        let label = pattern!("%([1-9])").replace_all(template, |place: &regex::Captures| {
            let level = usize::from(place[1].as_bytes()[0] - b'1');
            numerals(level).map_or(String::new(), |numerals| written(counts[level].unwrap_or(start(level)), numerals))
        });
        Some(label.trim().into())
    }
}

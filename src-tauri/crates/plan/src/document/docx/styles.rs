//! Properties that a paragraph or a run has itself, or takes from its style.

use super::xml::{at, attribute, child, value};
use roxmltree::Node;
use std::collections::HashMap;

/// Styles can be based on each other in a ring.
const MOST_ANCESTORS: usize = 20;

pub struct Styles<'a>(HashMap<&'a str, Node<'a, 'a>>);

impl<'a> Styles<'a> {
    pub fn of(part: Node<'a, 'a>) -> Styles<'a> {
        Styles(part.children().filter_map(|style| Some((attribute(style, "styleId")?, style))).collect())
    }

    fn ancestry(&self, id: Option<&str>) -> impl Iterator<Item = Node<'a, 'a>> {
        let first = id.and_then(|id| self.0.get(id).copied());
        std::iter::successors(first, |style| self.0.get(value(*style, &["basedOn"])?).copied()).take(MOST_ANCESTORS)
    }

    /// In small letters. Word translates the ids of its own styles, and not their names.
    pub fn name(&self, paragraph: Node<'a, 'a>) -> String {
        let id = value(paragraph, &["pPr", "pStyle"]);
        let name = self.ancestry(id).next().and_then(|style| value(style, &["name"]));
        name.or(id).unwrap_or_default().chars().take(100).collect::<String>().to_lowercase()
    }

    pub fn of_paragraph(&self, paragraph: Node<'a, 'a>, path: &[&str]) -> Option<Node<'a, 'a>> {
        let holders = [paragraph].into_iter().chain(self.ancestry(value(paragraph, &["pPr", "pStyle"])));
        holders.filter_map(|holder| child(holder, "pPr")).find_map(|properties| at(properties, path))
    }

    pub fn of_run(&self, run: Node<'a, 'a>, paragraph: Node<'a, 'a>, name: &str) -> Option<Node<'a, 'a>> {
        let own = [run].into_iter().chain(self.ancestry(value(run, &["rPr", "rStyle"])));
        own.chain(self.ancestry(value(paragraph, &["pPr", "pStyle"]))).find_map(|holder| at(holder, &["rPr", name]))
    }
}

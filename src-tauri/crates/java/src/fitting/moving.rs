//! Puts classes into other packages.

use super::edits::{Edit, edited};
use crate::syntax::{Node, Tree};
use hunch_language::Source;
use hunch_language::paths::{file_name, joined};
use std::collections::{BTreeMap, BTreeSet};

pub fn path_in(package: &str, name: &str) -> String {
    joined(&package.replace('.', "/"), name)
}

fn full(package: &str, class: &str) -> String {
    if package.is_empty() { class.into() } else { format!("{package}.{class}") }
}

pub fn moved(moves: &[(&Source, &str)]) -> Vec<Source> {
    let (mut classes, mut packages) = (BTreeMap::new(), BTreeMap::<&str, BTreeSet<&str>>::new());
    for (source, to) in moves.iter().filter(|(source, _)| !source.package.is_empty()) {
        packages.entry(&source.package).or_default().insert(to);
        classes.extend(source.types.iter().map(|class| (full(&source.package, class), full(to, class))));
    }
    let renames = Renames { classes, packages };
    let stays = moves.iter().all(|(source, to)| source.package == *to);
    moves.iter().map(|(source, to)| if stays { (*source).clone() } else { renames.apply(source, to) }).collect()
}

struct Renames<'a> {
    /// By full name.
    classes: BTreeMap<String, String>,
    /// Where the classes of each package end up.
    packages: BTreeMap<&'a str, BTreeSet<&'a str>>,
}

impl Renames<'_> {
    fn apply(&self, source: &Source, package: &str) -> Source {
        let tree = Tree::parse(&source.text);
        let line = if package.is_empty() { String::new() } else { format!("package {package}; ") };
        let mut edits: Vec<Edit> = if source.package.is_empty() { vec![(0..0, line.clone())] } else { Vec::new() };
        for node in tree.root().descendants() {
            let instead = match node.kind() {
                "package_declaration" => Some(line.clone()),
                "import_declaration" => self.import(node),
                "scoped_identifier" | "scoped_type_identifier" | "field_access" => {
                    self.classes.get(node.text()).cloned()
                }
                _ => None,
            };
            edits.extend(instead.map(|text| (node.range(), text + &"\n".repeat(node.text().matches('\n').count()))));
        }
        let (path, text) = (path_in(package, file_name(&source.path)), edited(&source.text, edits));
        Source { path, text, package: package.into(), types: source.types.clone() }
    }

    /// Nothing can be imported from the unnamed package, and nothing needs to be.
    fn import(&self, import: Node) -> Option<String> {
        let parts = import.children();
        let name = parts.first()?.text();
        if parts.len() == 1 {
            return self.classes.get(name).filter(|new| !new.contains('.')).map(|_| String::new());
        }
        let homes = self.packages.get(name)?.iter().filter(|home| !home.is_empty());
        Some(homes.map(|home| format!("import {home}.*; ")).collect())
    }
}

//! A whole file around some tests.

use super::literals::{container, text};
use super::modules::{LIBRARIES, modules};
use super::source::INDENT;
use hunch_language::paths::folder;
use hunch_language::{Compiled, Test};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub const HELPER_NAME: &str = "hunch_helpers.py";
pub const HELPER: &str = include_str!("../../../../runner/python/helpers/hunch_helpers.py");
/// Ruff's own.
pub const LONGEST_LINE: usize = 88;

/// Folders are given from the project's root.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Frame {
    /// That of the file under test comes first.
    imports_start_in: Vec<String>,
    works_in: String,
}

impl Frame {
    pub fn of(code: &Compiled) -> Frame {
        let mut imports_start_in = Vec::new();
        for module in modules(&code.api) {
            let depth = module.name.split('.').count() + usize::from(module.binary_name.ends_with("/__init__.py"));
            let start = (0..depth).fold(module.binary_name.as_str(), |path, _| folder(path)).to_owned();
            if !imports_start_in.contains(&start) {
                imports_start_in.push(start);
            }
        }
        let parts: Vec<_> = code.file.split('/').collect();
        let works_in = (0..parts.len()).find(|&at| code.code.project.join(parts[at..].join("/")).is_file());
        Frame { imports_start_in, works_in: parts[..works_in.unwrap_or(0)].join("/") }
    }

    /// The lines that let `import` find the code from `tests`, a folder.
    fn finding(&self, tests: &str) -> Vec<String> {
        let line = |start: &String| {
            let beneath = if start.is_empty() { String::new() } else { format!(" / {}", text(start)) };
            format!("sys.path.insert(0, str(Path(__file__).parents[{}]{beneath}))", depth(tests))
        };
        if self.imports_start_in == [tests] {
            Vec::new()
        } else {
            self.imports_start_in.iter().rev().map(line).collect()
        }
    }

    fn fixture(&self, tests: &str) -> Vec<String> {
        let starts: Vec<_> =
            self.imports_start_in.iter().map(|it| text(if it.is_empty() { "." } else { it })).collect();
        let args = [
            (!tests.is_empty()).then(|| format!("root={}", text(&vec![".."; depth(tests)].join("/")))),
            (self.imports_start_in != [""]).then(|| format!("imports={}", container("list", &starts))),
            (!self.works_in.is_empty()).then(|| format!("works_in={}", text(&self.works_in))),
        ];
        vec![
            "# Each test gets your code newly imported, and a copy of your files to work in.".into(),
            format!("each_test = fresh_start({})", args.into_iter().flatten().collect::<Vec<_>>().join(", ")),
        ]
    }
}

fn depth(folder: &str) -> usize {
    folder.split('/').filter(|part| !part.is_empty()).count()
}

/// For Hunch's runner, which itself finds the code and gives each test a fresh start.
pub fn cards_source(tests: &[&Test], _: &Compiled) -> String {
    source(tests, None)
}

/// `saved` is the file's path and frame, if it has to run without Hunch.
pub fn source(tests: &[&Test], saved: Option<(&str, &Frame)>) -> String {
    let mut imports: BTreeSet<_> = tests.iter().flat_map(|test| test.imports.iter().cloned()).collect();
    let mut helpers: BTreeSet<_> = tests.iter().flat_map(|test| test.helpers.iter().map(String::as_str)).collect();
    helpers.extend(saved.map(|_| "fresh_start"));
    let mut for_tests = Vec::from_iter(imports.take("import pytest"));
    for_tests.extend((!helpers.is_empty()).then(|| helper_import(&Vec::from_iter(helpers))));
    let is_standard = |import: &String| LIBRARIES.iter().any(|name| import.strip_prefix("import ") == Some(name));
    let (mut standard, own): (Vec<_>, Vec<_>) = imports.into_iter().partition(is_standard);
    let finding = saved.filter(|_| !own.is_empty()).map_or(Vec::new(), |(path, frame)| frame.finding(folder(path)));
    if !finding.is_empty() {
        standard.retain(|import| import != "import sys");
        standard.extend(["import sys".into(), "from pathlib import Path".into()]);
    }
    let fixture = saved.map_or(Vec::new(), |(path, frame)| frame.fixture(folder(path)));
    let groups = [standard, for_tests, finding, own, fixture].map(|lines| lines.join("\n"));
    let head = groups.into_iter().filter(|group| !group.is_empty()).collect::<Vec<_>>().join("\n\n");
    let parts = std::iter::once(head.as_str()).chain(tests.iter().map(|test| test.source.trim_end()));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n\n") + "\n"
}

fn helper_import(names: &[&str]) -> String {
    let line = format!("from hunch_helpers import {}", names.join(", "));
    if line.len() <= LONGEST_LINE {
        return line;
    }
    format!("from hunch_helpers import (\n{INDENT}{},\n)", names.join(&format!(",\n{INDENT}")))
}

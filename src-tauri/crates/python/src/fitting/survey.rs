//! What a handed-in file is, from its name and its text.

use crate::fitting::manners::{keeps_to_itself, meddles};
use crate::project::scan::{Scan, Tests};
use crate::syntax::names;
use crate::syntax::tree::{Node, Tree};
use hunch_language::Survey;
use hunch_language::paths::{file_name, folder, stem};
use hunch_system::fingerprint;
use regex::Regex;
use std::sync::LazyLock;

const RESERVED: [&str; 10] = [
    "pytest",
    "_pytest",
    "pluggy",
    "unittest",
    "doctest",
    "conftest",
    "sitecustomize",
    "usercustomize",
    "hunch_helpers",
    "hunch_runner",
];

static ENDING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)^(.+?)\.py(\.py|( ?\(\d+\)|-\d+)?\.txt)?$").expect("a valid pattern"));
/// What browsers, Windows, macOS and Google Drive add to the name of a second file.
static COPY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)^copy of |( ?\(\d+\)| - copy| copy( \d+)?)+$").expect("a valid pattern"));
/// Canvas numbers a file that is handed in again.
static AGAIN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"-\d+$").expect("a valid pattern"));

/// What the student called a source file, without its ending. None for any other file.
pub fn own_name(path: &str) -> Option<String> {
    let found = ENDING.captures(file_name(path))?;
    let name = COPY.replace_all(&found[1], "");
    // The `-1` of `lab-1 (2).py` is the student's. That of `lab-1.py` may be, so the marker tries that name too.
    Some(if name == found[1] && found.get(2).is_none() { AGAIN.replace(&name, "").into() } else { name.into() })
}

pub fn of(path: &str, text: &str) -> Survey {
    let name = own_name(path).unwrap_or_else(|| stem(path).into());
    let (file, tree) = (format!("{name}.py"), Tree::parse(text));
    let (scan, root) = (Scan::of(&file, text), tree.root());
    let imported = scan.imports.iter().flat_map(|import| import.module.iter().chain(&import.names)).cloned();
    let module = if name == "__init__" { file_name(folder(path)) } else { &name };
    Survey {
        source: names::source(&file, &file, text),
        names: imported.chain(scan.loaded.iter().map(|file| stem(file).into())).collect(),
        is_test: scan.tests == Some(Tests::Apart),
        // An empty `conftest.py` is the usual way to put a folder on pytest's path.
        is_impostor: RESERVED.contains(&module.to_lowercase().as_str())
            && !(name == "conftest" && root.children().is_empty())
            || scan.tests != Some(Tests::Apart) && meddles(root),
        keeps_to_itself: keeps_to_itself(root),
        gist: gist(root, text),
    }
}

/// The tree's shape stands in for the indentation, which is part of the meaning.
fn gist(root: Node, text: &str) -> String {
    let (mut gist, mut done) = (String::new(), 0);
    let code = |part: &str| part.split_whitespace().collect::<String>();
    for node in root.descendants() {
        let range = node.range();
        if range.start < done {
            continue;
        }
        gist += &code(&text[done..range.start]);
        done = range.start;
        match node.kind() {
            "comment" => done = range.end,
            "string" => (gist, done) = (gist + &fingerprint(node.text()), range.end),
            "block" => gist += &format!("{{{}}}", node.children().len()),
            _ => {}
        }
    }
    fingerprint(gist + &code(&text[done..]))
}

//! Where a project begins.

use crate::project::layout;
use crate::project::scan::Scan;
use crate::project::standard::is_standard;
use crate::syntax::files::is_python;
use crate::syntax::names::is_identifier;
use hunch_language::paths::{cards_of, is_shared, slashed};
use std::fs;
use std::path::{Path, PathBuf};

const MAX_CLIMB: usize = 8;
/// How far up a file may import from, with nothing to mark the project.
const MAX_IMPORT_CLIMB: usize = 3;
const MOST_NEIGHBOURS: usize = 50;

pub fn of_folder(folder: &Path) -> PathBuf {
    let claimant = claimant(folder, None).filter(|found| {
        let top = folder.strip_prefix(found).ok().and_then(|inside| inside.iter().next());
        let is_its_source = top.is_none_or(|top| top == "src" || top == "tests") || is_package(folder);
        found.join(".hunch").is_dir() || is_its_source
    });
    claimant.unwrap_or_else(|| above_packages(folder)).into()
}

pub fn of_file(file: &Path, scan: &Scan) -> PathBuf {
    let folder = file.parent().unwrap_or(file);
    let by_custom = || {
        let start = by_imports(folder, scan).filter(|it| !it.starts_with(above_packages(folder)));
        let start = start.unwrap_or_else(|| above_packages(folder));
        let is_tests = |above: &Path| (start.ends_with("tests") || start.ends_with("test")) && holds_code(above);
        let above = start.parent().filter(|above| is_tests(above) || start.ends_with("src") && !is_shared(above));
        above.unwrap_or(start)
    };
    claimant(folder, Some(file)).unwrap_or_else(by_custom).into()
}

/// The nearest folder that Hunch has used or that a tool has marked, unless that would hide cards that are further up.
fn claimant<'a>(start: &'a Path, file: Option<&Path>) -> Option<&'a Path> {
    let mut around: Vec<_> = start.ancestors().take(MAX_CLIMB).take_while(|folder| !is_shared(folder)).collect();
    around.truncate(around.iter().position(|folder| folder.join(".git").exists()).map_or(MAX_CLIMB, |at| at + 1));
    let cards = |root: &Path, path: &Path| Some(root.join(cards_of(&slashed(path.strip_prefix(root).ok()?)?)));
    if let Some(root) = around.iter().find(|root| file.and_then(|it| cards(root, it)).is_some_and(|it| it.exists())) {
        return Some(root);
    }
    let at = around.iter().position(|folder| folder.join(".hunch").is_dir() || layout::of(folder).is_some())?;
    let has_cards_there =
        |root: &&&Path| cards(root, &around[at].join("any")).is_some_and(|it| it.with_file_name("").is_dir());
    let outer = around[at + 1..].iter().filter(|_| !around[at].join(".hunch").is_dir()).find(has_cards_there);
    Some(outer.unwrap_or(&around[at]))
}

fn is_package(folder: &Path) -> bool {
    folder.join("__init__.py").is_file() && folder.file_name().and_then(|name| name.to_str()).is_some_and(is_identifier)
}

/// Editors put `__init__.py` in folders that are no packages, so Downloads is the root only of one that needs its name.
fn above_packages(start: &Path) -> &Path {
    let mut at = start;
    while let Some(above) = at.parent().filter(|_| is_package(at) && !at.join(".git").exists()) {
        if is_shared(above) {
            return if needs_its_name(at) { above } else { at };
        }
        at = above;
    }
    at
}

fn needs_its_name(package: &Path) -> bool {
    let name = package.file_name().unwrap_or_default().to_string_lossy();
    let signs = ["from .".into(), format!("from {name}"), format!("import {name}.")];
    let files = sources_in(package).take(MOST_NEIGHBOURS).filter_map(|file| fs::read_to_string(file).ok());
    files.into_iter().any(|text| text.lines().any(|line| signs.iter().any(|sign| line.starts_with(sign))))
}

/// The highest folder that one of the file's imports has to start at.
fn by_imports<'a>(folder: &'a Path, scan: &Scan) -> Option<&'a Path> {
    let around: Vec<_> = folder.ancestors().take(MAX_IMPORT_CLIMB + 1).take_while(|it| !is_shared(it)).collect();
    let heights = scan.imports.iter().filter_map(|import| {
        if import.level > 0 {
            return Some(import.level);
        }
        let path = import.module.join("/");
        let paths = import.names.iter().map(|name| format!("{path}/{name}.py"));
        let paths: Vec<_> = paths.chain([format!("{path}.py"), format!("{path}/__init__.py")]).collect();
        around
            .iter()
            .position(|at| !is_standard(&import.module.join(".")) && paths.iter().any(|it| at.join(it).is_file()))
    });
    around.get(heights.max()?).copied()
}

fn sources_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| is_python(&path.to_string_lossy()))
}

fn holds_code(folder: &Path) -> bool {
    let mut inside = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    sources_in(folder).next().is_some()
        || !is_shared(folder)
            && inside.any(|it| !it.ends_with("tests") && (it.ends_with("src") || sources_in(&it).next().is_some()))
}

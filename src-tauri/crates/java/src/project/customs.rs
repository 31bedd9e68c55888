//! Which of a folder's files are Java's.

use super::layout::Layout;
use super::vscode;
use hunch_language::data::{is_hidden, quoted};
use hunch_language::folder::customs::Customs;
use std::path::Path;
use walkdir::DirEntry;

const MAX_OUTPUT_DEPTH: usize = 3;

const BUILD_OUTPUT: [&str; 6] = ["bin", "build", "dist", "nbproject", "out", "target"];
const NEVER_DATA: [&str; 6] = [".class", ".jar", ".ctxt", ".bluej", ".iml", "~"];

pub static CUSTOMS: Customs = Customs {
    language: "Java",
    ending: ".java",
    compiled_ending: ".class",
    example: "Main.java",
    pieces: "classes",
    is_skipped,
    // Saved tests belong even to a loose project.
    is_related: |folder| folder.ends_with("test"),
    could_be_data,
    quoted: |text| quoted(text).collect(),
};

fn is_skipped(entry: &DirEntry, root: &Path) -> bool {
    let name = entry.file_name().to_string_lossy();
    // Anywhere but at the top of a build, `out` or `build` is a package.
    let is_output = || {
        let parent = entry.path().parent().unwrap_or(root);
        entry.file_type().is_dir()
            && (!matches!(Layout::of(parent), Layout::Loose | Layout::BlueJ) || parent.join("src").is_dir())
    };
    let is_chosen_output = || {
        let mut homes = entry.path().ancestors().skip(1).take(MAX_OUTPUT_DEPTH).take_while(|it| it.starts_with(root));
        homes.any(|home| vscode::output_folder(home).is_some_and(|output| home.join(output) == entry.path()))
    };
    BUILD_OUTPUT.contains(&&*name) && is_output() || entry.file_type().is_dir() && is_chosen_output()
}

pub fn is_java(file: &str) -> bool {
    CUSTOMS.is_source(file)
}

pub fn could_be_data(path: &str) -> bool {
    !is_java(path) && !is_hidden(path) && !NEVER_DATA.iter().any(|ending| path.ends_with(ending))
}

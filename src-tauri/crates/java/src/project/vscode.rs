//! The settings of a folder that VS Code compiles without a build tool.

use super::build::Build;
use super::jar_pattern::JarPattern;
use super::settings::{inner_folder, text};
use hunch_language::paths;
use serde_json::Value;
use std::path::Path;

const KEYS: [&str; 3] = ["java.project.sourcePaths", "java.project.referencedLibraries", "java.project.outputPath"];
const USUAL_LIBRARIES: &str = "lib/**/*.jar";

/// The source paths, libraries and output path. None if the folder has no setting for any of them.
fn settings(home: &Path) -> Option<[Value; 3]> {
    let all: Value = serde_json::from_str(&strict_json(&text(&home.join(".vscode/settings.json")))).ok()?;
    let nested = |key: &str| all.pointer(&format!("/{}", key.replace('.', "/")));
    let values = KEYS.map(|key| all.get(key).or(nested(key)).cloned().unwrap_or_default());
    values.iter().any(|value| !value.is_null()).then_some(values)
}

pub fn is_project(home: &Path) -> bool {
    settings(home).is_some()
}

fn paths(list: &Value) -> impl Iterator<Item = String> {
    let all = list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice);
    all.iter().filter_map(Value::as_str).map(|path| path.replace("${workspaceFolder}", ".").replace('\\', "/"))
}

pub fn read(home: &Path) -> Build {
    let [sources, libraries, _] = settings(home).unwrap_or_default();
    let is_for_tests = |folder: &String| folder.to_lowercase().split('/').any(|part| matches!(part, "test" | "tests"));
    let (tests, sources) = paths(&sources).filter_map(|path| inner_folder(home, &path)).partition(is_for_tests);
    let wanted = match &libraries {
        Value::Null => &Value::from(USUAL_LIBRARIES),
        Value::Object(_) => &libraries["include"],
        list => list,
    };
    let patterns = |list| paths(list).filter_map(|pattern| JarPattern::new(home, &pattern)).collect();
    Build { sources, tests, wanted: patterns(wanted), unwanted: patterns(&libraries["exclude"]), ..Build::default() }
}

/// The folder that holds only what VS Code has compiled and copied, from `home`.
pub fn output_folder(home: &Path) -> Option<String> {
    let [sources, _, output] = settings(home)?;
    let output = inner_folder(home, &paths(&output).next()?).filter(|folder| !folder.is_empty())?;
    let mut sources = paths(&sources).filter_map(|path| inner_folder(home, &path));
    sources.all(|source| paths::beneath(&output, &source).is_none()).then_some(output)
}

/// Without the comments and trailing commas that VS Code allows.
fn strict_json(text: &str) -> String {
    let (mut strict, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if rest.starts_with("//") {
            length = rest.find('\n').unwrap_or(rest.len());
        } else if let Some(comment) = rest.strip_prefix("/*") {
            length = comment.find("*/").map_or(rest.len(), |end| end + 4);
        } else if first == '"' {
            let mut is_escaped = false;
            let ends = |letter: &u8| {
                let was_escaped = is_escaped;
                is_escaped = !was_escaped && *letter == b'\\';
                !was_escaped && *letter == b'"'
            };
            length = rest.as_bytes()[1..].iter().position(ends).map_or(rest.len(), |end| end + 2);
            strict += &rest[..length];
        } else if !first.is_whitespace() {
            if matches!(first, '}' | ']') && strict.ends_with(',') {
                strict.pop();
            }
            strict.push(first);
        }
        rest = &rest[length..];
    }
    strict
}

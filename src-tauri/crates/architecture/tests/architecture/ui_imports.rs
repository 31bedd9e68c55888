//! No circle between the window's files, even of types alone.

use crate::graph::{Graph, circles};
use crate::tree::{self, Files};
use regex::Regex;

fn graph(files: &Files) -> Graph {
    let import = Regex::new(r#"\b(?:from|import)[ (]*["'](\.[^"']*)["']"#).unwrap();
    let resolve = |file: &str, relative: &str| {
        let mut parts: Vec<_> = file.split('/').collect();
        for part in [".."].into_iter().chain(relative.split('/')).filter(|part| *part != ".") {
            if part == ".." { parts.truncate(parts.len().saturating_sub(1)) } else { parts.push(part) }
        }
        let endings = ["", ".ts", ".tsx", "/index.ts", "/index.tsx"].into_iter();
        endings.map(|ending| parts.join("/") + ending).find(|path| files.contains_key(path))
    };
    let used = |file, text| import.captures_iter(text).filter_map(|found| resolve(file, &found[1])).collect();
    files.iter().map(|(file, text)| (file.clone(), used(file, text))).collect()
}

#[test]
fn the_window_has_no_circle() {
    let graph = graph(&tree::read(&tree::root().join("ui/src"), &["ts", "tsx"]));
    assert!(graph.values().flatten().count() > graph.len(), "hardly any import was understood");
    assert_eq!(circles(&graph), [""; 0]);
}

#[test]
fn a_planted_circle_is_found() {
    let files = tree::planted(&[
        ("App.tsx", "import { Card } from \"./cards/Card\";\nimport \"./app.css\";"),
        ("cards/Card.tsx", "import type {\n  Store,\n} from \"../state\";"),
        ("state/index.ts", "export const app = () => import('../App');"),
    ]);
    assert_eq!(circles(&graph(&files)), ["App.tsx -> cards/Card.tsx -> state/index.ts -> App.tsx"]);
}

//! Which crate may depend on which. What only tests use does not count.

use crate::graph::{Graph, way};
use crate::tree;
use std::fs;
use toml::{Table, Value};

const LANGUAGES: [&str; 2] = ["java", "python"];
/// They choose a language, or work on its own files.
const MAY_NAME_A_LANGUAGE: [&str; 6] = ["app", "dataset", "eval", "fixture", "lab", "setup"];
/// The window and the command line, which reach it only through those.
const EDGES: [&str; 2] = ["hunch", "cli"];
const MODES: [&str; 8] = ["check", "course", "discover", "explain", "hunt", "plan", "polish", "rank"];

fn graph(manifests: impl IntoIterator<Item = String>) -> Graph {
    let short = |name: &str| name.trim_start_matches("hunch-").to_owned();
    let entry = |manifest: String| {
        let manifest = Value::Table(manifest.parse::<Table>().unwrap());
        let platforms = manifest.get("target").and_then(Value::as_table).into_iter().flat_map(Table::values);
        let lists = platforms.chain([&manifest]).flat_map(|it| [it.get("dependencies"), it.get("build-dependencies")]);
        let names = lists.flatten().filter_map(Value::as_table).flat_map(Table::keys);
        let ours = names.filter(|name| name.starts_with("hunch-")).map(|name| short(name)).collect();
        (short(manifest["package"]["name"].as_str().unwrap()), ours)
    };
    manifests.into_iter().map(entry).collect()
}

fn real() -> Graph {
    graph(tree::packages().iter().map(|folder| fs::read_to_string(folder.join("Cargo.toml")).unwrap()))
}

fn planted(crates: &[(&str, &str)]) -> Graph {
    graph(crates.iter().map(|(name, rest)| format!("package.name = 'hunch-{name}'\n{rest}")))
}

fn ways_to_a_language(graph: &Graph) -> Vec<String> {
    let above = graph.keys().filter(|name| !MAY_NAME_A_LANGUAGE.contains(&name.as_str()));
    let ways = above.flat_map(|name| LANGUAGES.iter().filter_map(move |language| way(graph, name, language)));
    ways.filter(|way| way.len() == 2 || !EDGES.contains(&way[0])).map(|way| way.join(" -> ")).collect()
}

fn ways_between_modes(graph: &Graph) -> Vec<String> {
    let ways = MODES.iter().flat_map(|from| MODES.iter().filter_map(|to| way(graph, from, to)));
    ways.map(|way| way.join(" -> ")).collect()
}

#[test]
fn no_crate_above_the_seam_depends_on_a_language_and_neither_does_another_language() {
    let graph = real();
    assert!(LANGUAGES.iter().all(|language| graph["app"].contains(*language)));
    assert_eq!(ways_to_a_language(&graph), [""; 0]);
}

#[test]
fn a_planted_way_to_a_language_is_found() {
    let graph = planted(&[
        ("check", "dev-dependencies.hunch-java.workspace = true"),
        ("cli", "dependencies.hunch-java.workspace = true"),
        ("hunt", "target.'cfg(unix)'.dependencies.hunch-java.workspace = true"),
        ("plan", "dependencies.hunch-setup.workspace = true"),
        ("python", "dependencies.hunch-java.workspace = true"),
        ("rank", "dependencies.hunch-python.workspace = true"),
        ("setup", "dependencies.hunch-java.workspace = true"),
    ]);
    assert_eq!(
        ways_to_a_language(&graph),
        [
            "cli -> java",
            "hunt -> java",
            "plan -> setup -> java",
            "python -> java",
            "rank -> python -> java",
            "rank -> python"
        ]
    );
}

#[test]
fn no_mode_depends_on_another() {
    let graph = real();
    assert_eq!(MODES.iter().find(|mode| !graph.contains_key(**mode)), None, "a mode has gone");
    assert_eq!(ways_between_modes(&graph), [""; 0]);
}

#[test]
fn a_planted_way_between_modes_is_found() {
    let graph = planted(&[
        ("check", "dependencies.hunch-workspace.workspace = true"),
        ("course", "dependencies.hunch-search.workspace = true"),
        ("search", "dependencies.hunch-hunt.workspace = true"),
    ]);
    assert_eq!(ways_between_modes(&graph), ["course -> search -> hunt"]);
}

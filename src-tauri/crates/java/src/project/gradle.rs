//! What can be read from a Gradle script without running it.

use super::build::{Build, junit_among};
use super::repository::Dependency;
use super::settings::{charset, java_version, text};
use std::path::Path;

const CONFIGURATIONS: [&str; 5] = ["implementation", "api", "compile", "runtime", "test"];
/// The oldest Java that today's Gradle runs on.
const USUAL_JAVA: u32 = 17;

pub fn read(home: &Path) -> Build {
    let script = text(&home.join("build.gradle")) + &text(&home.join("build.gradle.kts"));
    let catalogue: String =
        home.ancestors().take(2).map(|above| text(&above.join("gradle/libs.versions.toml"))).collect();
    let mut build =
        Build { sources: vec!["src/main/java".into()], tests: vec!["src/test/java".into()], ..Build::default() };
    let mut suite_junit = None;
    for line in without_comments(&script).lines().flat_map(|line| line.split(['{', ';'])).map(str::trim) {
        let strings = quoted(line);
        if ["languageVersion", "sourceCompatibility", "options.release"].iter().any(|key| line.contains(key)) {
            build.java = build.java.or(java_version(line));
        } else if line.contains("encoding") {
            build.charset = build.charset.or(strings.last().and_then(|name| charset(name)));
        } else if line.starts_with("useJUnitJupiter") {
            suite_junit = Some(5);
        } else if CONFIGURATIONS.iter().any(|name| line.starts_with(name)) && !line.contains("latform(") {
            build.jars.extend(strings.iter().filter(|name| name.ends_with(".jar")).map(|name| home.join(name)));
            let coordinates = match line.split_once("libs.").filter(|_| strings.is_empty()) {
                Some((_, alias)) => in_catalogue(&catalogue, alias.trim_end_matches([')', '}', ' '])),
                None => Some(strings.join(":")),
            };
            build.dependencies.extend(coordinates.as_deref().and_then(Dependency::parse));
        }
    }
    build.junit = suite_junit.or(junit_among(&build.dependencies));
    build.java = build.java.or(Some(USUAL_JAVA));
    // Where the script moves its source folders, only Gradle knows which are built.
    if script.contains("srcDir") {
        build.sources = vec![String::new()];
        build.junit = build.junit.filter(|_| home.join("src/test/java").is_dir());
    }
    build
}

fn in_catalogue(catalogue: &str, alias: &str) -> Option<String> {
    let entries = |key: String| {
        let all = catalogue.lines().filter_map(|line| line.split_once('='));
        all.filter(move |(name, _)| name.trim().replace(['-', '_'], ".") == key).map(|(_, value)| value)
    };
    let library = entries(alias.into()).find(|value| value.contains([':', '{']))?;
    let mut parts = quoted(library);
    if library.contains("version.ref") {
        let versions = entries(parts.pop()?.replace(['-', '_'], "."));
        parts.extend(versions.filter(|value| !value.contains([':', '{'])).flat_map(quoted).take(1));
    }
    Some(parts.join(":"))
}

fn quoted(line: &str) -> Vec<&str> {
    line.split(['"', '\'']).skip(1).step_by(2).collect()
}

/// Only comments that begin a line, since `//` and `/*` also occur in addresses and patterns.
fn without_comments(script: &str) -> String {
    let mut in_block = false;
    let is_code = |line: &&str| {
        let commented = in_block || line.starts_with("/*");
        in_block = commented && !line.contains("*/");
        !commented && !line.starts_with("//")
    };
    script.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

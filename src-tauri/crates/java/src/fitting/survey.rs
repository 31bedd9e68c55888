//! What a handed-in file is, from its text alone.

use super::edits::edited;
use super::moving::path_in;
use crate::project::source;
use crate::syntax::{Node, Tree};
use hunch_language::paths::file_name;
use hunch_language::{Source, Survey};
use hunch_system::fingerprint;
use std::collections::BTreeSet;

const RESERVED_PACKAGES: [&str; 4] = ["org.junit.", "org.opentest4j.", "junit.", "hunch."];

/// Anything outside `java.lang` that the worker can load has to be named from one of these.
const ROOTS: [&str; 8] = ["java", "javax", "jdk", "sun", "com", "org", "junit", "hunch"];

/// The worker restores what these can change: the streams, the properties, the locale, the time zone and the files.
const HARMLESS_PACKAGES: &str = "java.io java.math java.nio.charset java.nio.file java.text java.time java.time.format \
    java.util java.util.function java.util.regex java.util.stream java.lang org.junit org.junit.jupiter.api \
    org.junit.jupiter.params org.junit.jupiter.params.provider";

/// How the names start with which code gets from those packages to reflection, to a thread, or to a later time.
const WAYS_OUT: &str = "forName getClassLoader getContextClassLoader getModule getDeclared getMethod getField \
    getConstructor getEnclosing getRecordComponents ClassLoader Module Thread Runtime StackWalker ServiceLoader \
    ResourceBundle Timer ObjectInput finalize parallel";

pub fn of(path: &str, text: &str) -> Survey {
    let tree = Tree::parse(text);
    let nodes = tree.root().descendants();
    let names_in = |nodes: &[Node]| -> BTreeSet<String> {
        let names = nodes.iter().filter(|node| matches!(node.kind(), "identifier" | "type_identifier"));
        names.map(|name| name.text().to_owned()).collect()
    };
    let (preamble, code): (Vec<_>, Vec<_>) = (tree.root().children().into_iter())
        .partition(|node| matches!(node.kind(), "import_declaration" | "package_declaration"));
    let used = names_in(&code.iter().flat_map(|node| node.descendants()).collect::<Vec<_>>());
    let leads_out =
        |name: &String| ROOTS.contains(&name.as_str()) || WAYS_OUT.split(' ').any(|way| name.starts_with(way));
    let (names, source) = (names_in(&nodes), properly_named(path, text, &code));
    Survey {
        is_test: names.contains("junit"),
        is_impostor: RESERVED_PACKAGES.iter().any(|reserved| format!("{}.", source.package).starts_with(reserved)),
        // The compiler reads a Unicode escape as a letter of a name, and this parser does not.
        keeps_to_itself: !text.contains("\\u") && !used.iter().any(leads_out) && preamble.iter().all(is_harmless),
        gist: gist(text, &nodes),
        names,
        source,
    }
}

fn is_harmless(line: &Node) -> bool {
    let name = line.children().first().map_or("", |name| name.text());
    let package: Vec<_> =
        name.split('.').map(str::trim).take_while(|part| !part.starts_with(char::is_uppercase)).collect();
    line.kind() == "package_declaration"
        || !name.contains('/') && package.first().is_some_and(|root| !ROOTS.contains(root))
        || HARMLESS_PACKAGES.split(' ').any(|harmless| harmless == package.join("."))
}

fn properly_named(path: &str, text: &str, declarations: &[Node]) -> Source {
    let name = file_name(path);
    let plain: String = name.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect();
    let found = source(&format!("{plain}.java"), text);
    let is_public = |node: &&Node| {
        let modifiers = node.children().into_iter().find(|child| child.kind() == "modifiers");
        modifiers.is_some_and(|modifiers| modifiers.text().split_whitespace().any(|word| word == "public"))
    };
    let public =
        declarations.iter().filter(is_public).find_map(|node| found.types.iter().find(|it| *it == node.part("name")));
    let named = found.types.iter().filter(|class| name.contains(*class)).max_by_key(|class| class.len());
    let class = public.or(named).or(found.types.first()).unwrap_or(&plain);
    Source { path: path_in(&found.package, &format!("{class}.java")), ..found.clone() }
}

fn gist(text: &str, nodes: &[Node]) -> String {
    let edit = |node: &Node| match node.kind() {
        "string_literal" | "character_literal" => Some((node.range(), fingerprint(node.text()))),
        _ => node.is_comment().then(|| (node.range(), String::new())),
    };
    fingerprint(edited(text, nodes.iter().filter_map(edit).collect()).split_whitespace().collect::<String>())
}

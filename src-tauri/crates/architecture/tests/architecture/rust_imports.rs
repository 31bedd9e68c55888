//! No circle between the files of a crate. A name counts for the file that defines it, whoever passes it on.

use crate::graph::{Graph, circles};
use crate::rust_source::{self, Module, Path};
use crate::tree::{self, Files};
use std::collections::BTreeMap;

/// `use name::name` would otherwise be followed for ever.
const MOST_HOPS: usize = 8;

struct Crate(BTreeMap<Path, Module>);

impl Crate {
    /// The file with the item that `path` names, seen from the module `at`. None for a module or another crate's item.
    fn home(&self, at: &[String], path: &[String], hops: usize) -> Option<&str> {
        let (module, (first, rest)) = (self.0.get(at).filter(|_| hops < MOST_HOPS)?, path.split_first()?);
        let child = [at, &path[..1]].concat();
        let through = |from: &[String], rest: &[String]| self.home(at, &[from, rest].concat(), hops + 1);
        match first.as_str() {
            "crate" => self.home(&[], rest, hops),
            "self" => self.home(at, rest, hops),
            "super" => self.home(at.split_last()?.1, rest, hops),
            "*" => Some(&module.file),
            _ if self.0.contains_key(&child) && !rest.is_empty() => self.home(&child, rest, hops),
            _ if module.imports.contains_key(first) => through(&module.imports[first], rest),
            _ if module.defines.contains(first) => Some(&module.file),
            _ => module.globs.iter().filter(|glob| glob[0] != *first).find_map(|glob| through(glob, path)),
        }
    }
}

fn graph(files: &Files) -> Graph {
    let (mut modules, mut graph) = (BTreeMap::new(), Graph::new());
    files.iter().for_each(|(file, text)| rust_source::read(file, text, &mut modules));
    let all = Crate(modules);
    for (name, module) in &all.0 {
        let used = module.mentions.iter().filter_map(|path| all.home(name, path, 0));
        graph.entry(module.file.clone()).or_default().extend(used.filter(|it| *it != module.file).map(String::from));
    }
    graph
}

#[test]
fn no_crate_has_a_circle() {
    let (mut found, mut imports) = (Vec::new(), 0);
    for folder in tree::packages() {
        let graph = graph(&tree::read(&folder.join("src"), &["rs"]));
        imports += graph.values().flatten().count();
        found.extend(
            circles(&graph).iter().map(|circle| format!("{}: {circle}", folder.file_name().unwrap().display())),
        );
    }
    assert!(imports > 500, "only {imports} imports were understood");
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn planted_circles_are_found_however_they_are_written() {
    let lib = ("lib.rs", "mod a; mod b; mod c; pub use a::A; pub use b::*; pub use c::Deep as C;");
    let c = [("c/mod.rs", "mod deep; pub(crate) use deep::Deep;"), ("c/deep.rs", "use crate::A; pub struct Deep;")];
    let found = |a: &str| {
        let (a, b) = (format!("pub struct A; {a}"), ("b.rs", "use crate::a::A; pub fn run() {}"));
        circles(&graph(&tree::planted(&[lib, ("a.rs", &a), b, c[0], c[1]])))
    };
    for a in [
        "use crate::b::run;",
        "use crate::{A as Same, run};",
        "use super::b::*;",
        "use crate::b::{self}; fn f() { b::run() }",
        "fn f() { let _ = '\"'; crate::b::run(); \"\" }",
        "mod inner { use super::super::run; }",
    ] {
        assert_eq!(found(a), ["a.rs -> b.rs -> a.rs"], "{a}");
    }
    assert_eq!(found("use crate::C;"), ["a.rs -> c/deep.rs -> a.rs"]);
    for a in ["// crate::b::run", "const S: &str = \"crate::b::run\";", "#[cfg(test)] mod tests { use crate::run; }"] {
        assert_eq!(found(a), [""; 0], "{a}");
    }
}

#[test]
fn a_planted_child_that_imports_from_the_parent_that_uses_it_is_found() {
    let files = [("p/mod.rs", "mod child; struct P; fn f() { child::g() }"), ("p/child.rs", "use super::P; fn g() {}")];
    assert_eq!(circles(&graph(&tree::planted(&files))), ["p/child.rs -> p/mod.rs -> p/child.rs"]);
}

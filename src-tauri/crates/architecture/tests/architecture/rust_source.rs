//! The names that a Rust file defines, imports and mentions. Its unit tests are left out.

use regex::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

pub type Path = Vec<String>;

/// A file, or a module that is written out inside one.
#[derive(Default)]
pub struct Module {
    pub file: String,
    pub defines: BTreeSet<String>,
    /// What each `use` brings in, by the name that it has here.
    pub imports: BTreeMap<String, Path>,
    pub globs: Vec<Path>,
    /// Every path in its code and its imports. A `pub use` only passes a name on, and is not among them.
    pub mentions: Vec<Path>,
}

const DEFINING: [&str; 7] = ["const", "enum", "fn", "static", "struct", "trait", "type"];

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let skipped =
        r###"//[^\n]*|/\*.*?\*/|b?r##".*?"##|b?r#".*?"#|b?r"[^"]*"|b?"(?:\\.|[^"\\])*"|b?'(?:\\.|[^'\\])'|'\w+"###;
    Regex::new(&format!(r"(?s){skipped}|(#\[cfg\(test\)\]|\w+|::|\S)")).unwrap()
});

pub fn read(file: &str, text: &str, modules: &mut BTreeMap<Path, Module>) {
    let tokens: Vec<_> = TOKEN.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str())).collect();
    let mut name: Path = file.trim_end_matches(".rs").split('/').map(String::from).collect();
    name.pop_if(|last| last == "mod" || ["lib.rs", "main.rs"].contains(&file));
    read_module(file, name, &tokens, modules);
}

fn read_module(file: &str, name: Path, mut rest: &[&str], modules: &mut BTreeMap<Path, Module>) {
    let mut module = Module { file: file.into(), ..Module::default() };
    while !rest.is_empty() {
        rest = match rest {
            ["#[cfg(test)]", "mod", _, "{", inside @ ..] | ["#[cfg(test)]", "pub", "mod", _, "{", inside @ ..] => {
                &inside[closing(inside)..]
            }
            ["mod", inner, "{", inside @ ..] => {
                let (body, after) = inside.split_at(closing(inside));
                read_module(file, [&name[..], &[inner.to_string()]].concat(), body, modules);
                after
            }
            ["pub", "use", tree @ ..] | ["pub", "(", _, ")", "use", tree @ ..] => {
                import(tree, Path::new(), true, &mut module)
            }
            ["use", tree @ ..] if tree[0] != "<" => import(tree, Path::new(), false, &mut module),
            [keyword, defined, ..] if DEFINING.contains(keyword) => {
                module.defines.insert(defined.to_string());
                &rest[1..]
            }
            [_, "::", ..] if is_word(rest[0]) => {
                let more = rest[1..].chunks_exact(2).take_while(|pair| pair[0] == "::" && is_word(pair[1])).count();
                module.mentions.push(rest.iter().step_by(2).take(1 + more).map(|it| it.to_string()).collect());
                &rest[1 + 2 * more..]
            }
            _ => &rest[1..],
        };
    }
    modules.insert(name, module);
}

/// Reads one branch of a `use`, and gives what follows it.
fn import<'a, 'b>(tokens: &'a [&'b str], mut path: Path, is_public: bool, module: &mut Module) -> &'a [&'b str] {
    let (alias, after) = match tokens {
        ["{", inside @ ..] => {
            let mut rest = inside;
            while rest[0] != "}" {
                rest = if rest[0] == "," { &rest[1..] } else { import(rest, path.clone(), is_public, module) };
            }
            return &rest[1..];
        }
        [part, "::", rest @ ..] => return import(rest, [path, vec![part.to_string()]].concat(), is_public, module),
        [_, "as", alias, after @ ..] => (Some(alias.to_string()), after),
        _ => (None, &tokens[1..]),
    };
    path.extend((tokens[0] != "self").then(|| tokens[0].to_owned()));
    module.mentions.extend((!is_public).then(|| path.clone()));
    match path.split_last() {
        Some((last, from)) if last == "*" => module.globs.push(from.into()),
        Some((last, _)) => drop(module.imports.insert(alias.unwrap_or(last.clone()), path.clone())),
        None => {}
    }
    after
}

fn closing(inside: &[&str]) -> usize {
    let mut depth = 1;
    let closes = |token: &&str| {
        depth += i32::from(*token == "{") - i32::from(*token == "}");
        depth == 0
    };
    inside.iter().position(closes).unwrap()
}

fn is_word(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

//! How a test reaches the student's modules, and the names that it keeps for itself.

use crate::project::standard::is_standard;
use crate::syntax::names::{is_builtin, is_keyword};
use hunch_case::{Api, Class, ClassKind, simple_name};
use hunch_language::Compiled;
use serde::Deserialize;
use std::collections::BTreeMap;

/// What tests import from the helper file.
pub const HELPERS: &str = "Screen agree attempts between contains copy_of does_not_raise examples few fresh_start \
    is_number items_of list_or_tuple load only_in_hunch other_threads read_file run same start_afresh type_in \
    until_exit write_file";
/// What a test that is edited may use without importing it.
pub const LIBRARIES: [&str; 7] = ["contextlib", "io", "math", "os", "pytest", "re", "sys"];
const OWN_NAMES: &str = "result raised screen attempt tried capsys monkeypatch pytest contextlib sys Path each_test _";

#[derive(Default, Deserialize)]
struct Dialect {
    modules: BTreeMap<String, Reach>,
}

#[derive(Deserialize)]
struct Reach {
    plain: bool,
}

pub enum Opening {
    /// The statement for the top of the file.
    Import(String),
    /// The path for `load`.
    Load(String),
}

/// Whether a test, or Hunch as it reads the test's variables, has a use for this name.
pub fn is_reserved(name: &str) -> bool {
    let is_listed = HELPERS.split(' ').chain(OWN_NAMES.split(' ')).any(|own| own == name);
    let is_watched = name.trim_end_matches(char::is_numeric) == "expected" || name.starts_with("any_");
    is_listed || is_watched || is_keyword(name) || is_builtin(name) || name.starts_with("__")
}

pub fn modules(api: &Api) -> impl Iterator<Item = &Class> {
    api.classes.iter().filter(|class| class.kind == ClassKind::Module)
}

/// The module that declares a canonical name, or is that name.
pub fn module_of<'a>(name: &str, api: &'a Api) -> Option<&'a Class> {
    let declared_in = api.class(name).and_then(|class| class.binary_name.split('$').next());
    let holds = |module: &&Class| name.strip_prefix(&module.name).is_some_and(|rest| rest.starts_with('.'));
    let by_path = modules(api).find(|module| Some(&*module.binary_name) == declared_in);
    by_path.or_else(|| modules(api).filter(holds).max_by_key(|module| module.name.len()))
}

/// The same in every test of a file.
pub fn alias(module: &Class, api: &Api) -> String {
    let last = simple_name(&module.name);
    let is_shared = modules(api).any(|other| other.name != module.name && simple_name(&other.name) == last);
    let is_special = last.starts_with("test") || last.starts_with("pytest") || last.ends_with("Error");
    match is_reserved(last) || is_special || is_shared && last != module.name {
        true => format!("your_{}", module.name.replace('.', "_")),
        false => last.into(),
    }
}

pub fn opening(module: &Class, code: &Compiled) -> Opening {
    // When pytest collects a file, a student's `random.py` has not yet taken the standard one's place.
    let is_shadowed = modules(&code.api).any(|module| is_standard(&module.name));
    if is_shadowed || !code.dialect.read::<Dialect>().modules.get(&module.name).is_some_and(|reach| reach.plain) {
        return Opening::Load(module.binary_name.clone());
    }
    let alias = alias(module, &code.api);
    let statement = match module.name.rsplit_once('.') {
        Some((package, last)) => format!("from {package} import {last}"),
        None => format!("import {}", module.name),
    };
    Opening::Import(if alias == simple_name(&module.name) { statement } else { format!("{statement} as {alias}") })
}

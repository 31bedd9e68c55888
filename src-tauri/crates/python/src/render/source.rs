//! A test function being written.

use super::literals::text;
use super::modules::{Opening, alias, is_reserved, module_of, modules, opening};
use crate::syntax::names::identifier;
use hunch_case::{Api, Step, Style};
use hunch_language::identifiers::split;
use hunch_language::{Compiled, Test};
use std::collections::BTreeSet;

pub const INDENT: &str = "    ";

pub struct Source<'a> {
    pub code: &'a Compiled,
    pub api: &'a Api,
    pub steps: &'a [Step],
    /// The style's words for Arrange, Act and Assert.
    pub headings: [&'static str; 3],
    pub test: Test,
    pub lines: Vec<String>,
    pub depth: usize,
    /// The variable of each step's result, or "" if it is not kept.
    pub results: Vec<String>,
    pub taken: Vec<String>,
    /// What the test calls each variable of a "for every" or a lambda.
    pub bound: Vec<(String, String)>,
    /// A statement for each module that `import` cannot reach.
    pub loads: BTreeSet<String>,
    pub fixtures: BTreeSet<&'static str>,
    /// What follows each `assert`, so that plain pytest names the values that broke a "for every".
    pub message: String,
    /// Whether `expected` had to be worked out before the last step.
    pub has_expected: bool,
}

impl<'a> Source<'a> {
    pub fn new(name: &str, code: &'a Compiled, style: &Style) -> Source<'a> {
        let (steps, lines, results, bound, loads, fixtures, message, has_expected) = Default::default();
        Source {
            code,
            api: &code.api,
            steps,
            headings: style.comments.words(),
            test: Test { name: name.into(), ..Test::default() },
            lines,
            depth: 1,
            results,
            taken: modules(&code.api).map(|module| alias(module, &code.api)).collect(),
            bound,
            loads,
            fixtures,
            message,
            has_expected,
        }
    }

    pub fn line(&mut self, line: impl AsRef<str>) {
        let line = line.as_ref();
        self.lines.push(if line.is_empty() { String::new() } else { INDENT.repeat(self.depth) + line });
    }

    /// Starts a block that the caller ends.
    pub fn open(&mut self, head: impl AsRef<str>) {
        self.line(format!("{}:", head.as_ref()));
        self.depth += 1;
    }

    /// With no managers there is no `with`.
    pub fn within(&mut self, managers: &[String], body: impl FnOnce(&mut Self)) {
        let depth = self.depth;
        if !managers.is_empty() {
            self.open(format!("with {}", managers.join(", ")));
        }
        body(self);
        self.depth = depth;
    }

    pub fn assert(&mut self, condition: impl AsRef<str>) {
        self.line(format!("assert {}{}", condition.as_ref(), self.message));
    }

    /// A call of a function in the helper file.
    pub fn helper(&mut self, name: &str, args: &[&str]) -> String {
        self.test.helpers.insert(name.into());
        format!("{name}({})", args.join(", "))
    }

    /// `name` is a module's, a dot, and one of its members'.
    pub fn library(&mut self, name: &str) -> String {
        self.test.imports.extend(name.rsplit_once('.').map(|(module, _)| format!("import {module}")));
        name.into()
    }

    pub fn fixture(&mut self, name: &'static str) -> &'static str {
        self.fixtures.insert(name);
        name
    }

    /// A name that is free, in Python's style.
    pub fn unused(&self, wanted: &str) -> String {
        let is_camel = wanted.is_ascii() && wanted.contains(char::is_uppercase);
        let wanted = identifier(&if is_camel { split(wanted).join("_") } else { wanted.into() });
        let is_free = |name: &String| {
            !is_reserved(name) && !self.taken.contains(name) && self.bound.iter().all(|(_, bound)| bound != name)
        };
        let is_a_module = modules(self.api).any(|module| alias(module, self.api) == wanted);
        let wanted = if is_reserved(&wanted) || is_a_module { format!("the_{wanted}") } else { wanted };
        let numbered = (2..).map(|number| format!("{wanted}_{number}"));
        std::iter::once(wanted.clone()).chain(numbered).find(is_free).expect("numbers do not run out")
    }

    pub fn variable(&mut self, wanted: &str) -> String {
        let name = self.unused(wanted);
        self.taken.push(name.clone());
        name
    }

    /// How the test names a module or a class, which may be Python's own.
    pub fn class(&mut self, name: &str) -> String {
        let Some(module) = module_of(name, self.api) else { return self.library(name) };
        let alias = alias(module, self.api);
        match opening(module, self.code) {
            Opening::Import(statement) => _ = self.test.imports.insert(statement),
            Opening::Load(path) => {
                let load = self.helper("load", &[&text(&path)]);
                self.loads.insert(format!("{alias} = {load}"));
            }
        }
        alias + name.strip_prefix(&module.name).unwrap_or_default()
    }
}

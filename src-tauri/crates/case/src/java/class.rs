//! A whole test class around some tests.

use super::{Dialect, Test};
use crate::Api;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A small file from `runner/helpers` that is saved beside the tests that use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Helper {
    TestConsole,
    PrintedText,
    Hidden,
    FreshStart,
    FreshStart4,
    TestExamples,
    FreshTry,
}

/// The class's source, and every helper that it needs.
pub fn class_source(name: &str, tests: &[&Test], api: &Api, dialect: Dialect) -> (String, BTreeSet<Helper>) {
    let mut imports: BTreeSet<String> = tests.iter().flat_map(|test| test.imports.clone()).collect();
    let mut helpers: BTreeSet<Helper> = tests.iter().flat_map(|test| test.helpers.clone()).collect();
    let mut opening = String::new();
    if api.static_state {
        let (import, helper) = match dialect.junit4 {
            true => ("org.junit.runner.RunWith", Helper::FreshStart4),
            false => ("org.junit.jupiter.api.extension.ExtendWith", Helper::FreshStart),
        };
        opening = format!("@{}({helper:?}.class)\n", crate::simple_name(import));
        imports.insert(import.into());
        helpers.insert(helper);
    }
    opening += if dialect.junit4 { "public class" } else { "class" };

    let mut source = if api.package.is_empty() { String::new() } else { format!("package {};\n\n", api.package) };
    let (statics, classes): (Vec<_>, Vec<_>) = imports.iter().partition(|import| import.starts_with("static "));
    for group in [statics, classes].iter().filter(|group| !group.is_empty()) {
        source.extend(group.iter().map(|import| format!("import {import};\n")));
        source += "\n";
    }
    source += &format!("{opening} {name} {{\n");
    for test in tests {
        source += "\n";
        source
            .extend(test.source.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("  {line}\n") }));
    }
    (source + "}\n", helpers)
}

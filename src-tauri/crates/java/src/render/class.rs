//! A whole test class around some tests.

use super::helpers::Helper;
use crate::dialect::Frame;
use hunch_language::Test;
use std::collections::BTreeSet;

/// The class's source, and every helper that it needs.
pub fn class_source(name: &str, tests: &[&Test], frame: &Frame) -> (String, BTreeSet<String>) {
    let mut imports: BTreeSet<String> = tests.iter().flat_map(|test| test.imports.clone()).collect();
    let mut helpers: BTreeSet<String> = tests.iter().flat_map(|test| test.helpers.clone()).collect();
    let mut opening = String::new();
    if frame.static_state {
        let (import, helper) = match frame.junit4 {
            true => ("org.junit.runner.RunWith", Helper::FreshStart4),
            false => ("org.junit.jupiter.api.extension.ExtendWith", Helper::FreshStart),
        };
        opening = format!("@{}({helper:?}.class)\n", hunch_case::simple_name(import));
        imports.insert(import.into());
        helpers.insert(helper.name());
    }
    opening += if frame.junit4 { "public class" } else { "class" };

    let mut source = if frame.package.is_empty() { String::new() } else { format!("package {};\n\n", frame.package) };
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

//! Names as Python's programmers write them.

use hunch_case::{Names, Style};
use hunch_language::identifiers::split;

pub fn snake(name: &str) -> String {
    split(name).join("_")
}

/// `name` is in camel case. Whatever the style, pytest finds only what starts with `test`.
pub fn test_name(name: &str, style: &Style) -> String {
    let name = Style { names: Names::Snake, ..style.clone() }.name(name);
    if name.starts_with("test_") { name } else { format!("test_{name}") }
}

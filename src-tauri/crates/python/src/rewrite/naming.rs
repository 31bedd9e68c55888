//! Names as Python's programmers write them.

use hunch_case::{Names, Style};
use hunch_language::identifiers::split;

pub fn snake(name: &str) -> String {
    split(name).join("_")
}

/// `name` is in camel case. Whatever the style, pytest finds only what starts with `test`.
pub fn test_name(name: &str, style: &Style) -> String {
    // The last capital of a run starts the next word, as in `gradeAReturns`.
    let letters: Vec<_> = name.chars().collect();
    let spelt = |(at, letter): (usize, &char)| match letters.get(at.wrapping_sub(1)..at + 2) {
        Some([before, _, after]) if before.is_uppercase() && letter.is_uppercase() && after.is_lowercase() => {
            format!("_{}", letter.to_lowercase())
        }
        _ => letter.to_string(),
    };
    let name: String = letters.iter().enumerate().map(spelt).collect();
    let name = Style { names: Names::Snake, ..style.clone() }.name(&name);
    if name.starts_with("test_") { name } else { format!("test_{name}") }
}

//! The modules that come with Python. A test holds the list to the interpreter's own.

const NAMES: &str = include_str!("standard.txt");

/// `name` may be dotted.
pub fn is_standard(name: &str) -> bool {
    let top = name.split('.').next().unwrap_or(name);
    NAMES.split_whitespace().any(|standard| standard == top)
}

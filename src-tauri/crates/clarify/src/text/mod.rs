//! A sentence as tokens. Nothing here knows about Cases.

mod numbers;
mod tokens;

pub use numbers::{ordinal, spelt};
pub use tokens::{Commas, Kind, Token, cut};

/// The lower-case words of an identifier or a prompt.
pub fn parts(name: &str) -> Vec<String> {
    let chars: Vec<char> = name.chars().collect();
    let mut spaced = String::new();
    for (at, &c) in chars.iter().enumerate() {
        let before = if at == 0 { ' ' } else { chars[at - 1] };
        let ends_capitals = before.is_uppercase() && chars.get(at + 1).is_some_and(|next| next.is_lowercase());
        if c.is_uppercase() && (before.is_lowercase() || ends_capitals) || c.is_numeric() != before.is_numeric() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
    }
    spaced.to_lowercase().split_whitespace().map(String::from).collect()
}

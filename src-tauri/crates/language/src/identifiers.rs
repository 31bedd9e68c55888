//! The words inside identifiers.

use crate::wording::Words;

/// `parseHTTPHeader2` is `parse`, `http`, `header`, `2`.
pub fn split(identifier: &str) -> Vec<String> {
    let letters: Vec<char> = identifier.chars().collect();
    let mut parts = vec![String::new()];
    for (at, &letter) in letters.iter().enumerate() {
        let before = at.checked_sub(1).map(|at| letters[at]);
        let opens_word = letters.get(at + 1).is_some_and(|next| next.is_lowercase());
        let is_boundary = before.is_some_and(|before| {
            letter.is_uppercase() && (before.is_lowercase() || opens_word) || letter.is_numeric() != before.is_numeric()
        });
        if is_boundary || !letter.is_alphanumeric() {
            parts.push(String::new());
        }
        if let Some(part) = parts.last_mut().filter(|_| letter.is_alphanumeric()) {
            part.extend(letter.to_lowercase());
        }
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// `parse`, `header` is `parseHeader`.
pub fn camel(words: &[String]) -> String {
    words.iter().take(1).cloned().chain(words.iter().skip(1).map(|word| hunch_case::text::capital(word))).collect()
}

/// Every word of some code in order, without the keywords that all code has.
pub fn words(code: &str, of: &Words) -> Vec<String> {
    split(code).into_iter().filter(|word| !of.keywords.contains(&word.as_str())).collect()
}

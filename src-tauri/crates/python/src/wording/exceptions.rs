//! What an exception means, for someone who has not met it before.

use hunch_case::simple_name;
use hunch_case::text::shortened;
use hunch_language::Thrown;
use regex::Regex;
use std::sync::LazyLock;

/// Each row is a pattern for `Class: message`, then ` => `, then its meaning, where `$1` is the pattern's first group.
static MEANINGS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let rows = include_str!("exceptions.txt").lines().filter_map(|row| row.split_once(" => "));
    rows.map(|(pattern, meaning)| (Regex::new(&format!("^(?s:{pattern})")).expect("a test reads them"), meaning))
        .collect()
});

pub fn meaning(thrown: &Thrown, line: &str) -> String {
    let (class, line) = (simple_name(&thrown.class), line.trim());
    if line.starts_with("raise ") && line.contains(class) {
        return format!("The code raised it on purpose, to say that it cannot go on.{}", said(thrown));
    }
    if class == "AssertionError" && (line.starts_with("assert ") || line.starts_with("assert(")) {
        return format!("The condition of `{}` was false.{}", shortened(line, 100).replace('`', "'"), said(thrown));
    }
    let whole = format!("{class}: {}", shortened(thrown.message.as_deref().unwrap_or_default(), 300));
    let mut meaning = String::new();
    match MEANINGS.iter().find_map(|(pattern, sentence)| Some((pattern.captures(&whole)?, sentence))) {
        Some((groups, sentence)) => groups.expand(sentence, &mut meaning),
        None => meaning += "An exception is how code says that it cannot go on.",
    }
    // These messages add nothing to their meaning.
    let is_told = matches!(class, "ZeroDivisionError" | "RecursionError" | "EOFError" | "ModuleNotFoundError");
    if is_told { meaning } else { meaning + &said(thrown) }
}

pub fn missing_result(thrown: &Thrown) -> Option<String> {
    let message = thrown.message.as_deref().unwrap_or_default();
    match simple_name(&thrown.class) {
        "TypeError" | "AttributeError" if message.contains("'NoneType'") => {
            Some("The code gave back `None`, so there was nothing to look at. Is a `return` missing?".into())
        }
        "TypeError" if message.contains("has no len()") || message.contains("is not subscriptable") => {
            Some(format!("The result has no items to look at.{}", said(thrown)))
        }
        "IndexError" => Some("There is no item at the position that the test asks for. Positions start at 0.".into()),
        "KeyError" => Some(format!("The result has no key {}.", shortened(message, 100))),
        _ => None,
    }
}

fn said(thrown: &Thrown) -> String {
    let message = thrown.message.as_deref().filter(|message| !message.trim().is_empty());
    message.map_or(String::new(), |message| format!(" Its message: {}", shortened(message, 200)))
}

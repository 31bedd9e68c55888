//! Whether a sentence holds a Case's values. It shares no code with what writes the sentences.

use hunch_case::{Case, Value};

/// Every value is in the sentence, and the sentence has no number that the reading lacks.
pub fn holds(sentence: &str, case: &Case) -> bool {
    let sentence = sentence.to_lowercase();
    let (said, meant) = (numbers(&sentence, true), numbers(&case.reading().replace("twice", "2"), false));
    numbers(&sentence, false).iter().all(|number| meant.contains(number))
        && case.slots().iter().all(|slot| has(&sentence, &said, &slot.value))
}

fn has(sentence: &str, numbers: &[f64], value: &Value) -> bool {
    let is_said_empty = || ["empty", "\"\"", "[]", "{}", "nothing"].iter().any(|word| sentence.contains(word));
    match value {
        // These may be said by "is" and "is not".
        Value::Bool { .. } | Value::Unknown => true,
        Value::Items { items } if items.is_empty() => is_said_empty(),
        Value::Items { items } => items.iter().all(|item| has(sentence, numbers, item)),
        Value::Entries { entries } => {
            entries.iter().all(|(k, v)| has(sentence, numbers, k) && has(sentence, numbers, v))
        }
        other => match other.plain().to_lowercase() {
            text if text.is_empty() => is_said_empty(),
            text => text.parse().map_or(sentence.contains(&text), |number| numbers.contains(&number)),
        },
    }
}

fn numbers(text: &str, with_words: bool) -> Vec<f64> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '.' && c != '-');
    let words: Vec<_> = words.map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty()).collect();
    let at = |at: usize| {
        let spelt = [&words[at..], &words[at..=at]].map(|words| hunch_clarify::spelt(words).filter(|_| with_words));
        let digits = Some(words[at].to_owned()).filter(|word| word.contains(|c: char| c.is_ascii_digit()));
        spelt.into_iter().flatten().map(|(number, _)| number).chain(digits)
    };
    (0..words.len()).flat_map(at).filter_map(|number| number.parse().ok()).collect()
}

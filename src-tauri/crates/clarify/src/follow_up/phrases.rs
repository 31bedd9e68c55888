//! The pieces of a follow-up: its opening, values, the names of inputs, and an expectation.

use crate::text::{parts, spelt};
use hunch_case::{Api, Case, Check, Expect, Relation, Slot, Type, Value};

const GIVES: &str = "should give|should return|should be|should print|should get|it gives|it returns|gives|returns|prints|\
    i get|i expect|->|→|==";
const THROWS: &str = "should throw|it throws|throws|crashes";

/// What follows the first of the `|`-separated phrases that `text` starts with.
pub fn after<'a>(text: &'a str, phrases: &str) -> Option<&'a str> {
    phrases.split('|').find_map(|phrase| {
        let rest = text.get(phrase.len()..).filter(|_| text[..phrase.len()].eq_ignore_ascii_case(phrase))?;
        let is_cut = phrase.ends_with(char::is_alphanumeric) && rest.starts_with(char::is_alphanumeric);
        (!is_cut).then(|| rest.trim_start_matches([' ', ',', ':']))
    })
}

pub fn without<'a>(text: &'a str, openings: &str) -> &'a str {
    after(text, openings).map_or(text, |rest| without(rest, openings))
}

/// Around the first of the phrases that stands outside quotes and brackets.
pub fn around<'a>(text: &'a str, phrases: &str) -> Option<(&'a str, &'a str)> {
    let (mut depth, mut quoted, mut before) = (0, false, ' ');
    for (at, letter) in text.char_indices() {
        let opens_word = !before.is_alphanumeric() || !letter.is_alphanumeric();
        if let Some(rest) = after(&text[at..], phrases).filter(|_| depth == 0 && !quoted && opens_word) {
            return Some((text[..at].trim_end_matches([' ', ',']), rest));
        }
        match letter {
            '"' | '“' | '”' => quoted = !quoted,
            '[' | '{' | '(' if !quoted => depth += 1,
            ']' | '}' | ')' if !quoted => depth -= 1,
            _ => {}
        }
        before = letter;
    }
    None
}

/// A value as it is typed or described: `7`, "seven", "an empty list". Several words are text only in quotes.
pub fn described(text: &str, ty: &Type, api: &Api) -> Option<Value> {
    let (text, lower) = (text.trim(), text.trim().to_lowercase());
    let words: Vec<_> = without(&lower, "an|a|the|just").split([' ', '-']).collect();
    let is_list = ty.element().is_some();
    let value = match words[..] {
        _ if text.is_empty() => return None,
        ["empty", "string" | "text" | "word"] => Value::text(""),
        ["empty", "list" | "array" | "set"] => Value::Items { items: Vec::new() },
        ["empty"] | ["empty", "one"] | ["nothing"] | ["no", "items" | "values" | "elements" | "numbers"] => match ty {
            Type::Map { .. } => Value::Entries { entries: Vec::new() },
            _ if is_list => Value::Items { items: Vec::new() },
            _ => Value::text(""),
        },
        _ if ty.is_number() => {
            let (sign, digits) =
                if matches!(words[0], "minus" | "negative") { ("-", &words[1..]) } else { ("", &words[..]) };
            match spelt(digits) {
                Some((number, taken)) if taken == digits.len() => Value::number(format!("{sign}{number}")),
                _ if sign.is_empty() => Value::number(text.replace('−', "-").replace(['£', '$', '€'], "")),
                _ => Value::number(format!("-{}", digits.join(" "))),
            }
        }
        _ => {
            let is_wordy = around(text, ",").is_none() && text.contains(' ') && text.starts_with(char::is_alphabetic);
            Value::parse(text, ty, api).ok().filter(|_| !is_wordy)?
        }
    };
    value.fits(ty, api).then_some(value)
}

/// The inputs that `name` stands for.
pub fn named(name: &str, slots: &[Slot]) -> Vec<usize> {
    let wanted = parts(without(name.trim(), "the|an|my|its"));
    let is_it = |slot: &Slot| {
        let has = parts(&slot.name);
        !slot.is_expected
            && !slot.name.contains(' ')
            && !wanted.is_empty()
            && wanted.iter().all(|part| has.contains(part))
    };
    (0..slots.len()).filter(|&at| is_it(&slots[at])).collect()
}

/// The inputs, and what is expected of them if the sentence says so. None if that cannot be read.
pub fn expectation<'a>(text: &'a str, earlier: &Case, api: &Api) -> Option<(&'a str, Option<Expect>)> {
    if let Some((inputs, rest)) = around(text, THROWS) {
        let rest = without(rest, "an|a|exception|error");
        let known = crate::exception_named(rest, api);
        let check = Check::Throws { exception: if rest.is_empty() { None } else { Some(known?) }, message: None };
        return Some((inputs, Some(Expect { negated: false, check })));
    }
    let Some((inputs, rest)) = around(text, GIVES) else { return Some((text, None)) };
    let mut case = earlier.unanswered()?;
    // "Prints" of a method that returns, or the reverse, is a new claim.
    let verb = text[inputs.len()..text.len() - rest.len()].to_lowercase();
    let watches_output = matches!(case.expect.check, Check::Prints { .. });
    if verb.contains(if watches_output { "return" } else { "print" }) {
        return None;
    }
    let roughly = after(rest, "about|roughly|around");
    let (at, slot) = case.slots().into_iter().enumerate().find(|(_, slot)| slot.is_expected)?;
    case.set(at, described(roughly.unwrap_or(rest), &slot.ty, api)?);
    match (&mut case.expect.check, roughly) {
        (Check::Value { relation, .. }, Some(_)) if slot.ty.is_number() => *relation = Relation::About,
        (_, Some(_)) => return None,
        _ => {}
    }
    Some((inputs, Some(case.expect)))
}

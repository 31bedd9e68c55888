//! Where types are only hints, a hint must not settle what the student left open, or undo what they spelt out.
//! 5 is not "5", a list is not a tuple, and printing is not returning.

use crate::said::wording;
use crate::text::{Commas, Kind, Role, Sentence, cut};
use crate::weigh::Readings;
use hunch_case::{Action, Api, Case, Check, Manner, Relation, Subject, Type, Value, notation};

pub fn checked(api: &Api, belief: &str, Readings { mut all, mut is_clear }: Readings) -> Readings {
    if !api.accent().is_hinted {
        return Readings { all, is_clear };
    }
    all.iter_mut().flatten().for_each(|case| keep_spelling(case, belief, api));
    let quoted = wording(belief).quoted;
    let other = |case: &Case| as_number(case, &quoted).or_else(|| as_returned(case, belief, &quoted, api));
    let rival: Vec<_> = all.first().into_iter().flatten().map(|case| other(case).unwrap_or(case.clone())).collect();
    if let Some(best) = all.first().filter(|best| **best != rival) {
        let says_return = cut(belief, Commas::Separators).iter().any(|token| token.word.starts_with("return"));
        if says_return && best.iter().any(Case::watches_output) {
            all[0] = rival;
        } else {
            all.truncate(if is_clear { 1 } else { usize::MAX });
            all.retain(|known| *known != rival);
            all.insert(1, rival);
            is_clear = false;
        }
    }
    Readings { all, is_clear }
}

/// Digits are text only in quotes or by a hint, and an expected container has the brackets that it was typed with.
fn keep_spelling(case: &mut Case, belief: &str, api: &Api) {
    let tokens = cut(belief, Commas::Separators);
    let is_quoted = |text: &str| tokens.iter().any(|token| matches!(&token.kind, Kind::Quoted(it) if it == text));
    let is_bare = |text: &str| {
        tokens.iter().any(|token| !matches!(token.kind, Kind::Quoted(_)) && belief[token.bytes.clone()].contains(text))
    };
    let is_output = case.watches_output();
    for (at, slot) in case.slots().into_iter().enumerate().filter(|(_, slot)| !(slot.is_expected && is_output)) {
        let (mut value, is_open) =
            (slot.value.clone(), matches!(slot.ty.element().unwrap_or(&slot.ty), Type::Any | Type::Void));
        value.walk_mut(&mut |value| match value {
            Value::Number { text } if is_quoted(text) && !is_bare(text) => *value = Value::text(&*text),
            Value::Char { text } => *value = Value::text(&*text),
            Value::Text { text } if is_open && !is_quoted(text) => {
                let literal = notation::value(text, &Type::Any, api);
                let is_simple = |it: &Value| matches!(it, Value::Number { .. } | Value::Bool { .. } | Value::Null);
                *value = literal.filter(is_simple).unwrap_or_else(|| value.clone());
            }
            _ => {}
        });
        let starts = belief.match_indices(['(', '[', '{']).map(|(start, _)| start);
        let starts = starts.filter(|&start| !belief[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_'));
        let ends = |start| belief.match_indices([')', ']', '}']).filter_map(move |(end, _)| belief.get(start..=end));
        let mut bracketed = starts.flat_map(ends).filter_map(|text| notation::value(text, &slot.ty, api));
        let typed = (slot.is_expected && value.items().is_some())
            .then(|| bracketed.rfind(|typed| without_brackets(typed) == without_brackets(&value)));
        case.set(at, typed.flatten().unwrap_or(value));
    }
}

fn without_brackets(value: &Value) -> Value {
    value
        .items()
        .map_or_else(|| value.clone(), |items| Value::Items { items: items.iter().map(without_brackets).collect() })
}

/// The code seems to return text, but the student wrote a bare number.
fn as_number(case: &Case, quoted: &[String]) -> Option<Case> {
    let mut case = case.clone();
    let Check::Value { subject: Subject::Result, relation: Relation::Is, value, .. } = &mut case.expect.check else {
        return None;
    };
    let Value::Text { text } = value else { return None };
    let is_padded = text.starts_with('0') && text[1..].starts_with(|c: char| c.is_ascii_digit());
    let number = Value::number(&*text);
    let is_number = number.fits(&Type::Double, &Api::default()) && !is_padded;
    (is_number && !quoted.contains(text)).then(|| *value = number)?;
    Some(case)
}

/// A function only prints, and the student said nothing of printing.
fn as_returned(case: &Case, belief: &str, quoted: &[String], api: &Api) -> Option<Case> {
    let (text, about) = match &case.expect.check {
        Check::Prints { text, about } => (text, *about),
        Check::PrintsAs { text, manner: Manner::AsWritten | Manner::Beside(_) } => (text, false),
        _ => return None,
    };
    let is_function = matches!(case.last(), Action::Call { on: None, .. }) && case.typed.is_empty();
    let says_print =
        Sentence::new(belief, Commas::Thousands, &[], api.accent()).is_none_or(|it| it.mask(Role::Print) != 0);
    let Value::Text { text } = text else { return None };
    let value = Value::parse(text, &Type::Any, api).ok().filter(|_| !quoted.contains(text));
    let (value, relation) = (value.unwrap_or(Value::text(text)), if about { Relation::About } else { Relation::Is });
    let mut returned = case.clone();
    returned.expect.check = Check::Value { subject: Subject::Result, select: None, relation, value, upper: None };
    (is_function && !says_print && !case.expect.negated).then_some(returned)
}

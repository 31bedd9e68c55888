//! Examples in sentences. A call that is written out needs no model, and any other sentence is read as a belief.

use super::example::{Certainty, Example, claims, is_grounded, last_claim};
use crate::document::UNREAD;
use crate::sheet::figures::{Figure, bare, figures, quoted, spans};
use crate::sheet::passage::{Form, Passage, Sheet};
use crate::subject::{Kind, Subject};
use anyhow::Result;
use hunch_case::{Accent, Action, Case, Check, Relation, Type, Value};
use hunch_clarify::{Answer, Clarified, MAX_BELIEF_CHARS, NoModel, Reader, clarify};
use hunch_language::pattern;

/// The model takes seconds for each.
const MOST_READ: usize = 8;

/// The end of the first call in `text`, with any calls that are chained to it.
pub fn call_end(text: &str) -> Option<usize> {
    let (mut depth, pieces) = (0, pattern!(r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'|[()]"#));
    pieces.find_iter(text).find_map(|piece| {
        depth += i32::from(piece.as_str() == "(") - i32::from(piece.as_str() == ")");
        let goes_on = pattern!(r"^\.[a-z]").is_match(&text[piece.end()..]);
        (depth == 0 && piece.as_str() == ")" && !goes_on).then_some(piece.end())
    })
}

/// A text that the reader of beliefs accounts for, word by word, without the model.
pub fn plain(sheet: Sheet, text: &str, at: usize) -> Option<Example> {
    let cases = clarify(sheet.api, &belief(text, sheet.api.accent()), &mut std::iter::empty(), &mut NoModel)
        .ok()?
        .cases()
        .ok()?;
    let example = Example::new(cases, Certainty::Read, at, text);
    (example.certainty == Certainty::Read && is_whole(&example.cases, text)).then_some(example)
}

/// The rules find a Case in almost any sentence. An example's has every figure, no bare word, and one exact result.
fn is_whole(cases: &[Case], text: &str) -> bool {
    let mut values = Vec::new();
    cases.iter().flat_map(Case::values).for_each(|value| value.walk(&mut |part| values.push(part.clone())));
    let in_quotes = quoted(text);
    let is_marked = |value: &Value| match value {
        Value::Text { text: word } => {
            word.parse::<f64>().is_ok() || in_quotes.contains(word) || text.contains(['[', '{'])
        }
        _ => true,
    };
    let is_used = |figure: &Figure| {
        let is_it = |value: &Value| {
            value.plain().parse() == Ok(figure.value) || value.plain().contains(&text[figure.place.clone()])
        };
        figure.is_spelt || values.iter().any(is_it)
    };
    cases.iter().all(|case| is_one_result(case, text))
        && values.iter().all(is_marked)
        && figures(text).iter().all(is_used)
}

fn is_one_result(case: &Case, text: &str) -> bool {
    let is_exact = match &case.expect.check {
        Check::Value { select, relation, .. } => select.is_none() && matches!(relation, Relation::Is | Relation::About),
        _ => true,
    };
    is_exact && is_grounded(case, text) && takes_input(case) && !case.expect.negated
}

fn takes_input(case: &Case) -> bool {
    case.slots().iter().any(|slot| !slot.is_expected) || case.steps.len() > 2
}

/// Text in backticks is in quotes, unless it is code.
fn belief(text: &str, accent: &Accent) -> String {
    let is_code = |piece: &str| {
        piece.contains(['(', '"', '\'', '[', '{'])
            || piece.parse::<f64>().is_ok()
            || [&accent.yes, &accent.no, &accent.null].iter().any(|word| *word == piece)
    };
    let piece =
        |(at, piece): (usize, &str)| if at % 2 == 0 || is_code(piece) { piece.into() } else { format!("\"{piece}\"") };
    bare(&text.split('`').enumerate().map(piece).collect::<String>())
}

fn has_values(text: &str) -> bool {
    figures(text).iter().any(|it| !it.is_spelt || it.value > 1.0)
        || !quoted(text).is_empty()
        || text.contains(['[', '{'])
}

pub fn without_model(sheet: Sheet, at: usize) -> Vec<Example> {
    let quote = &sheet.passages[at].text;
    if !sheet.language.declared(quote).is_empty() || !has_values(quote) && !quote.contains('(') {
        return Vec::new();
    }
    let text = bare(quote);
    let functions = sheet.subjects.iter().filter(|it| it.kind == Kind::Function);
    let mut starts: Vec<_> = functions.flat_map(|it| it.calls_in(&text)).collect();
    starts.sort();
    // More than a few words before the first call may deny it, or set a condition.
    let is_asserted = starts.first().is_some_and(|&first| {
        let lead = text[..first].trim_end_matches(|c: char| c.is_alphanumeric() || c == '.').trim();
        lead.split(' ').count() <= 1 || lead.ends_with([':', ','])
    });
    let read = |(place, &start): (usize, &usize)| {
        let piece = &text[start..starts.get(place + 1).copied().unwrap_or(text.len())];
        let (call, rest) = piece.split_at(call_end(piece)?);
        let inputs = last_claim(&format!("{call} works"), sheet.api)?;
        let rest =
            pattern!(r"[,;.]?(?: (?:and|but|while|whereas|or))? *(?:[A-Z][A-Za-z]*\.)?$").replace(rest.trim_end(), "");
        let parse = |claim: &String| Some(vec![last_claim(&format!("{call} {claim}"), sheet.api)?]);
        let claims = claims(&rest);
        let whole = claims.first().and_then(parse).or_else(|| Some(plain(sheet, &format!("{call}{rest}"), at)?.cases));
        let (cases, certainty) = match (whole, claims.last().and_then(parse)) {
            (Some(cases), _) => (cases, if is_asserted { Certainty::Exact } else { Certainty::Read }),
            // The words after it may only explain it.
            (None, Some(cases)) => (cases, Certainty::Likely),
            (None, None) => (vec![inputs], Certainty::Doubt),
        };
        Some(Example::new(cases, certainty, at, quote))
    };
    let mut calls: Vec<_> = starts.iter().enumerate().filter_map(read).collect();
    // Another example may stand before the first call.
    if !calls.is_empty() && !is_label(&text[..starts[0]]) && has_values(&text[..starts[0]]) {
        calls.push(Example::new(Vec::new(), Certainty::Doubt, at, quote));
    }
    if calls.iter().any(|it| it.certainty == Certainty::Doubt)
        && let Some(whole) = plain(sheet, quote, at).filter(|whole| whole.cases.len() == calls.len())
    {
        calls = vec![whole];
    }
    if !calls.is_empty() {
        return calls;
    }
    let guessed = || {
        let cases = hunch_clarify::guess(sheet.api, &belief(quote, sheet.api.accent())).readings.into_iter().next()?;
        is_whole(&cases, quote).then(|| Example::new(cases, Certainty::Doubt, at, quote))
    };
    // A sentence about an object may go on from the one before.
    let has_story = |example: &Example| {
        example.cases.iter().all(|case| !matches!(case.steps[0].action, Action::Let { .. }) || case.steps.len() > 2)
    };
    let follows = at > 0 && sheet.passages[at - 1].block == sheet.passages[at].block && has_objects(sheet);
    let short = quote.chars().count() <= MAX_BELIEF_CHARS;
    short
        .then(|| plain(sheet, quote, at).filter(|it| !follows && has_story(it)).or_else(guessed))
        .flatten()
        .into_iter()
        .collect()
}

/// Such as "Example 2:".
fn is_label(text: &str) -> bool {
    pattern!(r"^\W*(?:[A-Za-z]+ )?[0-9][.:)]\s*$").is_match(text)
}

fn has_objects(sheet: Sheet) -> bool {
    sheet.subjects.iter().any(|it| it.kind == Kind::Method)
}

/// The sentences that `known` has not settled, and that hold enough values to give some inputs and their result.
pub fn open_sentences(sheet: Sheet, known: &[Example]) -> Vec<usize> {
    let needs = |subject: &Subject| match subject.kind {
        Kind::Function => {
            let types = subject.member.params.iter().map(|param| &param.ty).chain([&subject.member.returns]);
            types.filter(|ty| *ty.unboxed() != Type::Boolean).count()
        }
        _ => 2,
    };
    let fewest = sheet.subjects.iter().map(needs).min().unwrap_or(0).max(1);
    let is_open = |at: &usize| {
        let (Passage { text, form, .. }, own) =
            (&sheet.passages[*at], known.iter().filter(|it| it.passages.contains(at)));
        let values = figures(text).len() + quoted(text).len() + text.matches("[]").count()
            - usize::from(!spans(text).is_empty() && fewest < 3);
        let could_be = values + usize::from(fewest > 2) >= fewest && !text.contains(UNREAD) && !text.ends_with(':');
        let is_open =
            own.map(|it| it.certainty == Certainty::Doubt && it.passages.len() == 1).max().unwrap_or(could_be);
        *form == Form::Sentence && is_open && sheet.language.declared(text).is_empty()
    };
    (0..sheet.passages.len()).filter(is_open).collect()
}

/// The runs of sentences to read as one belief each. The story of an object takes the rest of its paragraph.
pub fn stories(sheet: Sheet, examples: &[usize]) -> Vec<std::ops::Range<usize>> {
    let mut runs: Vec<std::ops::Range<usize>> = Vec::new();
    for &at in examples {
        let is_near = |other: &usize| {
            *other == at || has_objects(sheet) && sheet.passages[*other].block == sheet.passages[at].block
        };
        let start =
            (0..=at).rev().take_while(|it| is_near(it) && has_values(&sheet.passages[*it].text)).last().unwrap_or(at);
        let end = examples.iter().copied().filter(is_near).max().unwrap_or(at) + 1;
        if runs.last().is_none_or(|last| last.end <= at) {
            runs.push(start..end);
        }
    }
    // Examples follow the rules, and the last are kept.
    runs.drain(..runs.len().saturating_sub(MOST_READ));
    runs
}

/// None if the sentences do not read as an example. A rule that is taken for one would be wrong at the very limit that
/// matters, so a reading that the rules for beliefs do not share counts only as likely.
pub fn with_model(sheet: Sheet, passages: std::ops::Range<usize>, reader: &mut dyn Reader) -> Result<Option<Example>> {
    let quote = sheet.passages[passages.clone()].iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ");
    let (said, mut answers) = (belief(&quote, sheet.api.accent()), vec![Answer::Choice { index: 0 }].into_iter());
    let cases = match hunch_clarify::accepted(&said).map(|said| clarify(sheet.api, said, &mut answers, reader)) {
        Ok(Ok(Clarified::Cases(cases))) => cases,
        // Otherwise the question was not one that the first choice answers.
        Ok(Err(error)) if answers.len() > 0 || error.is::<hunch_system::Cancelled>() => return Err(error),
        _ => return Ok(None),
    };
    let readings = |cases: &[Case]| cases.iter().map(Case::reading).collect::<Vec<_>>();
    let is_shared =
        hunch_clarify::guess(sheet.api, &said).readings.first().is_some_and(|it| readings(it) == readings(&cases));
    let certainty = match answers.len() > 0 {
        true if is_whole(&cases, &quote) && is_shared => Certainty::Read,
        true if cases.iter().all(|case| is_one_result(case, &quote)) => Certainty::Likely,
        _ if is_whole(&cases, &quote) => Certainty::Doubt,
        _ => return Ok(None),
    };
    Ok(Some(Example { passages: passages.clone(), ..Example::new(cases, certainty, passages.start, &quote) }))
}

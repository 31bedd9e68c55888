//! Two beliefs in one sentence. The second may lean on the start of the first:
//! "deposit 50, the balance is 150 and the owner is Sam".

use super::parse::Parse;
use crate::text::{Role, Sentence, Span};
use hunch_case::{Api, Check};

/// Each try is a whole search, so a long sentence gets only this many.
const MOST_TRIES: usize = 6;

/// None if the sentence is best read as one belief.
pub fn split(api: &Api, whole: &Parse) -> Option<Vec<Parse>> {
    let best = whole.readings.first()?;
    let is_clear = whole.clean().is_some_and(|best| !best.names_another);
    let may_hold_more = !best.loose.is_empty() && expects_twice(&whole.sentence);
    if is_clear && !text_runs_on(&best.case.expect.check, &whole.text) && !may_hold_more {
        return None;
    }
    // One belief that explains as much is the simpler reading.
    let is_needed = !is_clear && !best.doubtful || !best.leftover.is_empty();
    let is_plain = |belief: &Parse| belief.readings[0].loose.is_empty() && belief.readings[0].is_named;
    cuts(&whole.sentence)
        .take(MOST_TRIES)
        .filter_map(|cut| split_at(api, &whole.sentence, cut))
        .find(|beliefs| is_needed || beliefs[..2].iter().all(is_plain))
}

/// An expectation starts here.
fn expects(sentence: &Sentence, at: usize) -> bool {
    [Role::Result, Role::Print, Role::Throw].iter().any(|&role| sentence.starting_at(role, at).is_some())
        || sentence.is_one_of(at, &["has", "should"])
}

fn expects_on_both_sides(sentence: &Sentence, cut: usize) -> bool {
    (0..cut).any(|at| expects(sentence, at)) && (cut + 1..sentence.len()).any(|at| expects(sentence, at))
}

fn expects_twice(sentence: &Sentence) -> bool {
    (0..sentence.len()).any(|at| sentence.word(at) == "and" && expects_on_both_sides(sentence, at))
}

/// A text without quotes has swallowed a second belief: "prints Hi and says Bye".
fn text_runs_on(check: &Check, typed: &str) -> bool {
    const JOINS: [&str; 7] =
        [" and says ", " and prints ", " and shows ", " then says ", " then prints ", " but not ", " and not "];
    let Check::Prints { text, .. } = check else { return false };
    JOINS.iter().any(|join| text.plain().contains(join)) && !typed.contains(['"', '“'])
}

/// The words that may stand between two beliefs.
fn cuts(sentence: &Sentence) -> impl Iterator<Item = usize> {
    (1..sentence.len().saturating_sub(1)).filter(|&at| {
        sentence.is(Role::Break, at)
            && !sentence.is(Role::Break, at + 1)
            && sentence.is_one_of(at, &["and", "but", ",", ";", ".", "then", "while"])
            && expects_on_both_sides(sentence, at)
    })
}

/// The belief before the cut, and at least one after it.
fn split_at(api: &Api, sentence: &Sentence, cut: usize) -> Option<Vec<Parse>> {
    let end = (0..cut).rfind(|&at| !sentence.is(Role::Break, at))? + 1;
    let first = Parse::new(api, sentence.raw(Span::new(0, end))).ok()?;
    let claim = first.clean()?;
    let texts = completions(sentence, end, sentence.raw(Span::new(cut + 1, sentence.len())));
    let mut seconds: Vec<_> = texts.iter().filter_map(|text| Parse::new(api, text).ok()).collect();
    let worth = |second: &Parse| second.clean().filter(|other| other.case != claim.case).map(|other| other.score);
    let scored = seconds.iter().enumerate().filter_map(|(at, second)| Some((at, worth(second)?)));
    let mut beliefs = match scored.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((best, _)) => vec![seconds.swap_remove(best)],
        None => split(api, seconds.last()?)?,
    };
    beliefs.insert(0, first);
    Some(beliefs)
}

/// `rest` with each part that it may borrow from the belief that stops at `end`, and last of all alone.
fn completions(sentence: &Sentence, end: usize, rest: &str) -> Vec<String> {
    let verb = (0..end).rfind(|&at| expects(sentence, at) && !expects(sentence, at.wrapping_sub(1)));
    let first_value = (0..end).find(|&at| sentence.is_literal(at));
    let shared =
        (1..end).rev().filter(|&at| sentence.is_after(Role::Break, at) || [verb, first_value].contains(&Some(at)));
    let with_start = shared.take(MOST_TRIES).map(|at| format!("{} {rest}", sentence.raw(Span::new(0, at))));
    // "7 is prime but 9 isnt" leaves out the end instead.
    let with_end = verb
        .filter(|&verb| verb + 1 < end && !(verb..end).any(|at| sentence.is_literal(at)))
        .map(|verb| format!("{rest} {}", sentence.raw(Span::new(verb + 1, end))));
    with_start.chain(with_end).chain([rest.to_owned()]).collect()
}

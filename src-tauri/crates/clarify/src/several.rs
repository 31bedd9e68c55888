//! Two beliefs in one sentence. The second may lean on the start of the first:
//! "deposit 50, the balance is 150 and the owner is Sam".

use crate::parse::Parse;
use crate::text::{Role, Span};
use hunch_case::{Api, Check};

/// Each try is a whole search, so a long sentence gets only this many.
const MOST_TRIES: usize = 6;

pub fn split(api: &Api, whole: &Parse) -> Option<Vec<Parse>> {
    let sentence = &whole.sentence;
    let best = whole.readings.first()?;
    let expects = |at: usize| {
        [Role::Result, Role::Print, Role::Throw].iter().any(|&role| sentence.starting_at(role, at).is_some())
            || ["has", "should"].contains(&sentence.word(at))
    };
    let mut cuts = (1..sentence.len().saturating_sub(1)).filter(|&at| {
        sentence.is(Role::Break, at)
            && !sentence.is(Role::Break, at + 1)
            && ["and", "but", ",", ";", ".", "then", "while"].contains(&sentence.word(at))
    });
    let runs_on = |text: &str| {
        [" and says ", " and prints ", " and shows ", " then says ", " then prints ", " but not ", " and not "]
            .iter()
            .any(|join| text.contains(join))
    };
    let holds_two = matches!(&best.case.expect.check, Check::Prints { text, .. } if runs_on(&text.plain()) && !whole.text.contains(['"', '“']));
    let is_later = |at: usize| expects(at) && (0..at).any(|cut| sentence.word(cut) == "and" && (0..cut).any(expects));
    let may_hold_more = !best.loose.is_empty() && (0..sentence.len()).any(is_later);
    let is_clear = whole.clean().is_some_and(|best| !best.names_another);
    if is_clear && !holds_two && !may_hold_more {
        return None;
    }
    let mut tries = 0;
    cuts.find_map(|cut| {
        if !(0..cut).any(expects) || !(cut + 1..sentence.len()).any(expects) || tries == MOST_TRIES {
            return None;
        }
        tries += 1;
        let end = (0..cut).rfind(|&at| !sentence.is(Role::Break, at))? + 1;
        let first = Parse::new(api, sentence.raw(Span::new(0, end))).ok()?;
        let claim = first.clean()?;
        let rest = sentence.raw(Span::new(cut + 1, sentence.len()));
        let verb = (0..end).rfind(|&at| expects(at) && !expects(at.wrapping_sub(1)));
        let shared = (1..end).rev().filter(|&at| {
            sentence.is(Role::Break, at - 1)
                || Some(at) == verb
                || sentence.is_literal(at) && !(0..at).any(|at| sentence.is_literal(at))
        });
        let texts = shared.take(MOST_TRIES).map(|at| format!("{} {rest}", sentence.raw(Span::new(0, at))));
        // "7 is prime but 9 isnt" leaves out the end instead.
        let completed = verb
            .filter(|&verb| verb + 1 < end && !(verb..end).any(|at| sentence.is_literal(at)))
            .map(|verb| format!("{rest} {}", sentence.raw(Span::new(verb + 1, end))));
        let seconds: Vec<_> =
            texts.chain(completed).chain([rest.to_owned()]).filter_map(|text| Parse::new(api, &text).ok()).collect();
        let worth = |second: &Parse| second.clean().filter(|other| other.case != claim.case).map(|other| other.score);
        let mut beliefs = match seconds
            .iter()
            .enumerate()
            .filter_map(|(at, second)| Some((at, worth(second)?)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
        {
            Some((at, _)) => vec![seconds.into_iter().nth(at)?],
            None => split(api, seconds.last()?)?,
        };
        // One belief that explains as much is the simpler reading.
        let is_plain = |belief: &Parse| belief.readings[0].loose.is_empty() && belief.readings[0].is_named;
        let is_needed =
            !is_clear && !best.doubtful || !best.leftover.is_empty() || is_plain(&first) && is_plain(&beliefs[0]);
        beliefs.insert(0, first);
        is_needed.then_some(beliefs)
    })
}

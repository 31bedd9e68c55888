//! Two readers, the rules and the model, and what stands when they differ.
//!
//! The rules are the better on short, plain claims, but they find a Case in almost any sentence. The model reads far
//! more, and its probability says when it is lost. So whatever the rules may have misread needs the model's consent.

use crate::propose::{self, Proposal, gist};
use crate::rules::{Guess, guess};
use crate::{Reader, Stage, said};
use anyhow::Result;
use hunch_case::{Api, Case, Check, Manner, Select, Slot, Subject, Value};

/// With this probability, another reading from the model keeps the rules' one from standing.
const OBJECTION: f32 = 0.15;
/// A reading that the rules second needs only this share of the usual probability.
const SECONDED: f32 = 0.4;
const MOST_LOOSE: usize = 2;

pub struct Readings {
    /// Best first. A reading with no Case is the answer "unclear".
    pub all: Vec<Vec<Case>>,
    /// The best is beyond doubt.
    pub is_clear: bool,
}

pub fn readings(api: &Api, belief: &str, earlier: Option<(&str, &Case)>, reader: &mut dyn Reader) -> Result<Readings> {
    let rules = if reader.stage() == Stage::Patterns { guess(api, belief) } else { Guess::default() };
    let whole = rules.readings.first().filter(|_| rules.is_whole);
    let explained = whole.filter(|cases| rules.loose.is_empty() && cases.iter().all(Case::is_complete));
    let has = |is: &dyn Fn(&Case) -> bool| explained.is_some_and(|cases| cases.iter().any(is));
    // The rules go wrong where they take a bare word for a value, and over what is typed and printed.
    let is_safe = explained.is_some() && !has(&|case| case.watches_output() || takes_bare_word(case, belief));
    // Any word will do for text, so such a reading explains every word without trying.
    let needs_agreement = explained.is_none() || has(&|case| takes_bare_word(case, belief));
    let Some(trust) = reader.trust().filter(|_| !is_safe) else {
        return Ok(Readings { is_clear: explained.is_some(), all: rules.readings });
    };
    let agrees = |it: &Proposal| !it.is_faulty && whole.is_some_and(|cases| is_alike(&it.cases, cases));
    let consents = |best: Option<&Proposal>| match best {
        Some(best) if agrees(best) => true,
        Some(best) if best.chance >= OBJECTION && !best.is_faulty => false,
        _ => !needs_agreement,
    };
    let draft = whole.and_then(|cases| cases.first()).map(|case| case.notation(api)).unwrap_or_default();
    let (found, is_sure) = propose::readings(api, belief, earlier, trust, (&draft, &consents), reader)?;
    let best = found.first();
    if consents(best) {
        // The model's may be the stricter of two that are alike.
        let stricter = best.filter(|it| agrees(it) && it.cases.iter().any(is_strict)).map(|it| &it.cases);
        return Ok(Readings { all: stricter.or(whole).into_iter().cloned().collect(), is_clear: true });
    }
    // The rules second the model if theirs is the same reading, even one that leaves some words over.
    let is_seconded = |it: &Proposal| {
        let is_same = rules.readings.first().is_some_and(|cases| is_alike(&it.cases, cases));
        let leads = found.get(1).is_none_or(|rival| it.chance >= propose::LEAD * rival.chance);
        is_same && leads && !it.is_faulty && it.chance >= trust.sure * SECONDED
    };
    let is_clear = (is_sure || best.is_some_and(is_seconded))
        && (whole.is_none_or(|cases| !cases.iter().all(Case::is_complete))
            || best.is_some_and(|it| it.cases.iter().any(is_beyond_rules)));
    // Rules that explain little of the sentence have only found something to call.
    let is_ahead =
        |it: &Proposal| is_clear || it.chance >= OBJECTION || rules.loose.len() > MOST_LOOSE && !it.is_faulty;
    let (ahead, behind): (Vec<_>, Vec<_>) = found.into_iter().partition(is_ahead);
    let cases = |proposals: Vec<Proposal>| proposals.into_iter().map(|it| it.cases);
    let mut all: Vec<Vec<Case>> = Vec::new();
    for reading in cases(ahead).chain(rules.readings).chain(cases(behind)) {
        if all.iter().all(|known| gist(known) != gist(&reading)) {
            all.push(reading);
        }
    }
    Ok(Readings { all, is_clear })
}

fn takes_bare_word(case: &Case, belief: &str) -> bool {
    let quoted = said::wording(belief).quoted;
    let is_bare = |value: &Value| matches!(value, Value::Text { text } if text.starts_with(char::is_lowercase) && !quoted.contains(text));
    // "Blue Morning" may be one item or two.
    let is_split = |value: &Value| {
        let is_joined = |pair: &[Value]| matches!(pair, [Value::Text { text: a }, Value::Text { text: b }] if belief.contains(&format!("{a} {b}")));
        value.items().is_some_and(|items| items.windows(2).any(is_joined))
    };
    // Output is matched loosely, and against the code's own words.
    let is_a_value = |slot: &&Slot| !slot.is_expected || !case.watches_output();
    case.slots().iter().filter(is_a_value).any(|slot| slot.value.any(&is_bare) || slot.value.any(&is_split))
}

/// The same, but perhaps for a label, for how exactly the output must match, or for a denial that the model dropped.
fn is_alike(models: &[Case], rules: &[Case]) -> bool {
    let denies_throwing =
        matches!(rules, [only] if only.expect.negated && matches!(only.expect.check, Check::Throws { .. }));
    let letters = |text: &str| text.to_lowercase().replace(|c: char| c.is_whitespace() || ":=".contains(c), "");
    let said: Vec<_> = rules.iter().filter_map(|case| Some(case.slots().pop()?.value.plain())).collect();
    let loosened = |case: &Case| {
        let mut case = case.clone();
        if let Check::PrintsAs { text, manner: Manner::Beside(label) } = &mut case.expect.check
            && let Some(whole) = said.iter().find(|it| letters(it) == letters(&(label.plain() + &text.plain())))
        {
            *text = Value::text(whole);
        }
        match &mut case.expect.check {
            Check::Prints { text, about: false } | Check::PrintsAs { text, .. } => {
                case.expect.check = Check::Prints { text: Value::text(text.plain().to_lowercase()), about: false };
            }
            Check::Value { subject: Subject::Printed, select, .. } => *select = None,
            Check::Throws { .. } => case.expect.negated |= denies_throwing,
            _ => {}
        }
        case
    };
    let [models, rules] = [models, rules].map(|cases| gist(&cases.iter().map(loosened).collect::<Vec<_>>()));
    models == rules
}

fn is_strict(case: &Case) -> bool {
    match &case.expect.check {
        Check::PrintsAs { manner, .. } => *manner != Manner::AsWritten,
        Check::Value { subject: Subject::Printed, select, .. } => matches!(select, Some(Select::Key(_))),
        _ => false,
    }
}

/// The rules have no way to say it, so their having another reading counts for nothing.
fn is_beyond_rules(case: &Case) -> bool {
    let is_exact = matches!(case.expect.check, Check::PrintsAs { manner: Manner::Exactly | Manner::Line, .. });
    is_exact || !case.every.is_empty() || case.values().iter().any(|value| value.any(&|it| it.computed().is_some()))
}

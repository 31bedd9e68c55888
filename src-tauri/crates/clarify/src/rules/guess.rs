//! What the rules make of a sentence, and how far they account for it.

use super::parse::Parse;
use super::{Reading, beyond, several};
use crate::{optional, said, with_inherited};
use hunch_case::{Api, Case, notation};

/// A reading this far behind the best is no rival.
const LEAD: f32 = 1.5;
const MOST_READINGS: usize = 3;

#[derive(Default)]
pub struct Guess {
    /// Best first, each with a Case for every claim.
    pub readings: Vec<Vec<Case>>,
    /// There is one reading, and it leaves out no value, negation or step.
    pub is_whole: bool,
    /// The other words that it does not explain.
    pub loose: Vec<String>,
}

pub fn guess(own: &Api, belief: &str) -> Guess {
    let (api, own) = (&with_inherited(own), &optional::as_overloads(own));
    let Ok(whole) = Parse::new(&with_inherited(own), belief) else { return Guess::default() };
    let claims = several::split(own, &whole).unwrap_or_else(|| vec![whole]);
    let rivals: Vec<_> = claims.iter().map(close_readings).collect();
    let is_beyond = claims.len() == 1 && beyond::is_beyond(own, &claims[0]);
    // With no value and no method named, it has only found something that it could call.
    let has_values = claims.iter().any(|it| (0..it.sentence.len()).any(|at| it.sentence.is_literal(at)));
    let is_lost = |best: &Reading| !has_values && !best.case.is_complete() && !best.is_named;
    if is_beyond || rivals.iter().any(|close| close.first().is_none_or(|best| best.describes_result || is_lost(best))) {
        return Guess::default();
    }
    let is_clean = |it: &Reading| it.leftover.is_empty() && !it.doubtful && (it.is_named || !it.names_another);
    let wording = said::wording(belief);
    // Through the notation, a literal chooses its overload and quoted output becomes exact.
    let respelt = |Reading { case, .. }: &Reading| {
        let case = &optional::restored(case, api);
        let parsed = notation::parse(&case.notation(api), api, Some(&wording)).ok().and_then(|mut it| it.cases.pop());
        match parsed.filter(|parsed| parsed.steps.len() == case.steps.len()) {
            Some(parsed) if case.steps.len() == 1 => parsed,
            // The rules know more of a generic object's type.
            parsed => Case { expect: parsed.map_or(case.expect.clone(), |it| it.expect), ..case.clone() },
        }
    };
    let nth = |at: usize| rivals.iter().map(|close| respelt(close[at.min(close.len() - 1)])).collect();
    let mut readings: Vec<Vec<Case>> = (0..rivals.iter().map(Vec::len).max().unwrap_or(0)).map(nth).collect();
    readings.dedup();
    let calls_all = |cases: &Vec<Case>| said::uncalled(belief, cases, api).is_empty();
    let is_best_kept = readings.first().is_some_and(calls_all);
    readings.retain(calls_all);
    Guess {
        is_whole: readings.len() == 1 && is_best_kept && rivals.iter().all(|close| is_clean(close[0])),
        loose: rivals.iter().flat_map(|close| close[0].loose.clone()).collect(),
        readings,
    }
}

fn close_readings(claim: &Parse) -> Vec<&Reading> {
    let Some(best) = claim.readings.first() else { return Vec::new() };
    let is_close = |it: &&Reading| it.score > best.score - LEAD && !is_cut_short(&it.case, &best.case);
    claim.readings.iter().filter(is_close).take(MOST_READINGS).collect()
}

/// It expects only the start of the text that `best` expects, and is otherwise the same.
fn is_cut_short(rival: &Case, best: &Case) -> bool {
    let text = |case: &Case| case.slots().pop().filter(|slot| slot.is_expected).map(|slot| slot.value.plain());
    let is_start = text(rival).zip(text(best)).is_some_and(|(short, long)| long.starts_with(&(short + " ")));
    is_start && rival.typed == best.typed && rival.steps == best.steps
}

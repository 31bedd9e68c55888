//! Inputs that reach code which the cards do not. What they should give is always left to the student.

use crate::deck::Search;
use anyhow::{Result, ensure};
use hunch_case::{Api, Case};
use hunch_system::Job;
use hunch_workspace::{HELD_BACK, Target, reference};

const MOST: usize = 6;

/// `probes` are those of the cards. Each Case adds to those before it, and uses only what is `within`.
pub fn unreached(
    search: &Search,
    target: &Target,
    within: &Api,
    mut probes: Vec<String>,
    job: &Job,
) -> Result<Vec<Case>> {
    ensure!(!target.lesson.held_back, HELD_BACK);
    let deck = search.deck(target, &mut |_| {}, job)?;
    let reach = |probes: &[String]| {
        target.language.coverage(&target.code, probes, job).map(|seen| seen.branches_covered + seen.lines_covered)
    };
    let (mut reached, mut cases) = (reach(&probes)?, Vec::new());
    for card in deck.secrets.into_iter().map(|secret| secret.card) {
        let Some(case) = card.case.filter(|case| reference::can_run(case, within, |_| true)) else { continue };
        probes.push(card.probes);
        let now = reach(&probes)?;
        if now > std::mem::replace(&mut reached, now) {
            cases.push(case);
        }
        if cases.len() == MOST {
            break;
        }
    }
    Ok(cases)
}

//! The model's readings of a sentence: checked, repaired, and weighed. No reading is ever run to see whether it passes.

use crate::decode::Decoder;
use crate::{Briefing, Reader, Stage, Trust, briefing, passed_over, said};
use anyhow::Result;
use hunch_case::notation::{self, Wording};
use hunch_case::{Api, Case, Check, Manner, Value};

const MOST_LINES: usize = 3;
const WORTH_FOLLOWING: f32 = 0.04;
const MOST_REPAIRS: usize = 2;
/// A reading is clear only if it is this many times as likely as any other.
pub const LEAD: f32 = 3.0;
/// A doubt that the checks raise counts as much as this share of the probability.
const DOUBTED: f32 = 0.8;

#[derive(Default)]
pub struct Proposal {
    /// None at all is the answer "unclear".
    pub cases: Vec<Case>,
    pub chance: f32,
    /// It failed a check, so it is only ever an answer to click.
    pub is_faulty: bool,
    is_follow_up: bool,
    skips_a_step: bool,
}

/// A line that the model may well write, and whether its best reading so far settles the matter.
pub type Expected<'a> = (&'a str, &'a dyn Fn(Option<&Proposal>) -> bool);

/// Best first, and whether the best is beyond doubt.
/// `earlier` is the belief before this one and its Case. The model is shown them only if it says that it needs them.
pub fn readings(
    api: &Api,
    belief: &str,
    earlier: Option<(&str, &Case)>,
    trust: Trust,
    expected: Expected,
    reader: &mut dyn Reader,
) -> Result<(Vec<Proposal>, bool)> {
    let (listing, api) = (briefing::listing(api), &crate::with_inherited(api));
    let (mut found, is_clear) =
        proposals(api, &said::wording(belief), Briefing::new(&listing, belief), trust, expected, reader)?;
    let at = found.iter().position(|proposal| proposal.is_follow_up).filter(|&at| at == 0 || !is_clear);
    let Some((at, (said, case))) = at.zip(earlier) else { return Ok((found, is_clear)) };
    let line = case.notation(api);
    let (wording, briefing) = (said::wording_after(&line, belief), Briefing::new(&listing, said).then(&line, belief));
    found.splice(at..=at, proposals(api, &wording, briefing, trust, (&line, &|_| false), reader)?.0);
    // Some of its values are not in the sentence, so the student has the last word.
    Ok((found, false))
}

fn proposals(
    api: &Api,
    wording: &Wording,
    first: Briefing,
    trust: Trust,
    (draft, is_settled): Expected,
    reader: &mut dyn Reader,
) -> Result<(Vec<Proposal>, bool)> {
    let stage = reader.stage();
    let mut found: Vec<Proposal> = Vec::new();
    let is_clear = |found: &[Proposal], unexplored: f32| {
        let Some(best) = found.first().filter(|best| !best.is_faulty) else { return false };
        let rival = found.get(1).map_or(0.0, |rival| rival.chance).max(unexplored);
        stage < Stage::Checks || best.chance >= trust.sure.max(LEAD * rival)
    };
    let mut decoder = Decoder::new(api, wording, first.clone(), draft);
    // The word may not have meant the step, so the student chooses between the first line and its repair.
    let mut is_torn = false;
    let mut repairs = if stage >= Stage::Repair { MOST_REPAIRS } else { 0 };
    for _ in 0..if stage < Stage::Checks { 1 } else { MOST_LINES } {
        let (mut written, mut briefing) = (decoder.line(reader)?, first.clone());
        while let Some((line, chance)) = written.take() {
            let Some((mut proposal, fault)) = checked(api, wording, &line, chance, reader)? else { break };
            is_torn |= found.is_empty() && proposal.skips_a_step;
            if let Some(fault) = fault.filter(|_| repairs > 0) {
                (repairs, briefing) = (repairs - 1, briefing.after(&line, &fault));
                let again = Decoder::new(api, wording, briefing.clone(), &line).line(reader)?;
                // The repaired reading takes over its share of the probability.
                written = again.map(|(line, share)| (line, share * chance));
                proposal.chance -= written.as_ref().map_or(0.0, |(_, chance)| *chance).min(proposal.chance);
            }
            merge(&mut found, proposal);
        }
        if is_clear(&found, decoder.best_chance())
            || decoder.best_chance() < WORTH_FOLLOWING
            || is_settled(found.first())
        {
            break;
        }
    }
    let is_clear = !is_torn && is_clear(&found, decoder.best_chance());
    Ok((found, is_clear))
}

/// With its fault, if it has one. None if the line is not in the notation.
fn checked(
    api: &Api,
    wording: &Wording,
    line: &str,
    chance: f32,
    reader: &mut dyn Reader,
) -> Result<Option<(Proposal, Option<String>)>> {
    let parsed = notation::parse(line, api, Some(wording));
    let Ok(parsed) = parsed.or_else(|_| notation::parse(line, api, None)) else { return Ok(None) };
    if reader.stage() < Stage::Checks {
        return Ok(Some((Proposal { cases: parsed.cases, chance, ..Proposal::default() }, None)));
    }
    if parsed.cases.iter().all(Case::is_complete)
        && let Some(error) = reader.compile_error(&parsed.cases)?
    {
        return Ok(Some((Proposal { is_faulty: true, ..Proposal::default() }, Some(error))));
    }
    let skipped = passed_over::steps(&wording.sentence, &parsed.cases, api);
    let fault = said::fault(wording, &parsed, api).or_else(|| said::not_used(&skipped));
    let chance = chance * if said::unused_quotes(wording, &parsed).is_empty() { 1.0 } else { DOUBTED };
    let is_faulty = fault.is_some() || parsed.is_reworded;
    let (is_follow_up, skips_a_step) = (parsed.is_follow_up, !skipped.is_empty());
    Ok(Some((Proposal { cases: parsed.cases, chance, is_faulty, is_follow_up, skips_a_step }, fault)))
}

/// Two spellings of one reading count together.
fn merge(found: &mut Vec<Proposal>, new: Proposal) {
    match found.iter_mut().find(|old| (gist(&old.cases), old.is_follow_up) == (gist(&new.cases), new.is_follow_up)) {
        Some(old) => (old.chance, old.is_faulty) = (old.chance + new.chance, old.is_faulty && new.is_faulty),
        None => found.push(new),
    }
    found.sort_by(|a, b| b.chance.total_cmp(&a.chance));
}

/// The same for readings that differ only in the values that were picked, the capitals of a label, or the order of their claims.
pub fn gist(cases: &[Case]) -> Vec<String> {
    let of_case = |case: &Case| {
        let mut case = case.clone();
        if let Check::PrintsAs { manner: Manner::Beside(Value::Text { text: label }), .. } = &mut case.expect.check {
            *label = label.to_lowercase();
        }
        case.parts().into_iter().filter(|part| !part.chosen).map(|part| part.text).collect()
    };
    let mut gists: Vec<String> = cases.iter().map(of_case).collect();
    gists.sort();
    gists
}

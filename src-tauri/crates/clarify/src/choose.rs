//! Lets the model weigh the readings that the grammar cannot tell apart, and decides whether one is clear.
//! No reading is ever run to see whether it passes.

use crate::Judge;
use crate::briefing::{self, Briefing, UNCLEAR};
use crate::grammar::Reading;
use crate::parse::Parse;
use anyhow::Result;
use hunch_case::{Api, Case};
use serde::{Deserialize, Serialize};

/// Readings this close to the best go to the model.
const WINDOW: f32 = 3.0;
const MOST_CONTENDERS: usize = 5;
/// The most that the model can take from a reading, as a multiple of its weight.
const MODEL_LIMIT: f32 = 6.67;
/// Every further value lowers a probability, which would favour a reading that skips one.
const PER_VALUE: f32 = 2.0;
/// [`Trust::abstain`], where the unknown word stands in the place of a method's name.
const ABSTAIN_ON_TOPIC: f32 = 2.0;
/// The lead that makes a reading clear by the grammar alone.
const LEAD: f32 = 1.5;

/// How far one model is believed. `hunch eval --calibrate` chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trust {
    /// How far its log-probabilities count beside the grammar's scores.
    pub weight: f32,
    /// The lead, in log-odds, below which Hunch asks.
    pub lead: f32,
    /// How much likelier "unclear" must be than a reading whose method the sentence does not name.
    /// It is always the shortest answer, so it starts ahead.
    pub abstain: f32,
}

impl Default for Trust {
    fn default() -> Trust {
        Trust { weight: 0.6, lead: LEAD, abstain: 7.0 }
    }
}

/// The log-probability of each answer, and how far to believe them.
pub struct Judgement {
    pub chances: Vec<f32>,
    pub trust: Trust,
}

impl From<Vec<f32>> for Judgement {
    fn from(chances: Vec<f32>) -> Judgement {
        Judgement { chances, trust: Trust::default() }
    }
}

/// A judge with no opinion, which leaves everything to the grammar.
pub fn even_handed(_: Briefing, answers: Vec<String>) -> Result<Judgement> {
    Ok(vec![0.0; answers.len()].into())
}

pub struct Choice {
    /// Best first. More than one means that none is clear.
    pub readings: Vec<Reading>,
    /// The model thinks it likelier that the sentence is about something else.
    pub abstained: bool,
    pub has_values: bool,
}

/// It expects only the start of the text that `best` expects, and is otherwise the same.
fn is_cut_short(rival: &Case, best: &Case) -> bool {
    let text = |case: &Case| case.slots().pop().filter(|slot| slot.is_expected).map(|slot| slot.value.plain());
    let is_start = text(rival).zip(text(best)).is_some_and(|(short, long)| long.starts_with(&(short + " ")));
    is_start && rival.typed == best.typed && rival.steps == best.steps
}

pub fn choose(api: &Api, belief: Parse, judge: &mut Judge) -> Result<Choice> {
    let Parse { text, sentence, mut readings, .. } = belief;
    let has_values = (0..sentence.len()).any(|at| sentence.is_literal(at));
    let top = readings.first().map_or(0.0, |best| best.score);
    readings.retain(|reading| reading.score > top - WINDOW);
    readings.truncate(MOST_CONTENDERS);
    let Some(best) = readings.first() else { return Ok(Choice { readings, abstained: false, has_values }) };

    let (mut unclear, mut trust) = (None, Trust::default());
    if is_worth_judging(best, &readings) {
        let answers = readings.iter().map(|reading| briefing::answer(&reading.case)).chain([UNCLEAR.into()]).collect();
        let judgement = judge(briefing::with_belief(api, &text), answers)?;
        trust = judgement.trust;
        unclear = rescore(&mut readings, &judgement.chances, trust.weight);
    }
    let best = &readings[0];
    let abstained = may_be_elsewhere(best)
        && (best.names_another
            || unclear.is_some_and(|lead| {
                lead > if best.has_other_topic { ABSTAIN_ON_TOPIC.min(trust.abstain) } else { trust.abstain }
            }));
    let top = best.score;
    let best = best.case.clone();
    readings.retain(|reading| reading.score > top - trust.lead && !is_cut_short(&reading.case, &best));
    Ok(Choice { readings, abstained, has_values })
}

/// It names no method, and has words that may be about some other one.
fn may_be_elsewhere(reading: &Reading) -> bool {
    !reading.is_named && !reading.loose.is_empty()
}

/// The model's answer could change the outcome.
fn is_worth_judging(best: &Reading, readings: &[Reading]) -> bool {
    let could_be_verdict = readings.iter().any(|reading| reading.leftover.is_empty() && !reading.doubtful);
    let lacks_nothing =
        best.is_complete() || readings.iter().any(|reading| reading.score > best.score - 1.0 && reading.is_complete());
    let rivals = &readings[1..];
    could_be_verdict && lacks_nothing && !is_toss_up(best, rivals) && (!rivals.is_empty() || may_be_elsewhere(best))
}

/// "4 and 4 gives 16" has no word that tells two methods apart, so the model could only go by the arithmetic.
fn is_toss_up(best: &Reading, rivals: &[Reading]) -> bool {
    let is_wordless = |reading: &Reading| reading.loose.is_empty() && reading.case.steps.len() <= 2;
    is_wordless(best)
        && rivals.iter().any(|rival| {
            is_wordless(rival)
                && rival.is_named == best.is_named
                && rival.score > best.score - if best.is_named { 0.5 } else { LEAD }
                && rival.case.last().member() != best.case.last().member()
        })
}

/// Adds the model's view to the scores, and sorts again. `chances` has one for each reading, then one for "unclear".
/// Returns the lead of "unclear" over the model's favourite.
fn rescore(readings: &mut [Reading], chances: &[f32], weight: f32) -> Option<f32> {
    let (favourite, likeliest) =
        chances.iter().copied().take(readings.len()).enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    let length = |reading: &Reading| reading.case.slots().len() + reading.case.steps.len();
    let its_length = length(&readings[favourite]);
    for (reading, chance) in readings.iter_mut().zip(chances) {
        let allowance = PER_VALUE * length(reading).saturating_sub(its_length) as f32;
        reading.score -= weight * (likeliest - chance - allowance).clamp(0.0, MODEL_LIMIT);
    }
    readings.sort_by(|a, b| b.score.total_cmp(&a.score));
    chances.last().map(|unclear| unclear - likeliest)
}

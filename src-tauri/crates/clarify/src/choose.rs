//! Lets the model weigh the readings that the grammar cannot tell apart, and decides whether one is clear.
//! No reading is ever run to see whether it passes.

use crate::Judge;
use crate::briefing::{self, UNCLEAR};
use crate::grammar::Reading;
use crate::parse::Parse;
use anyhow::Result;
use hunch_case::Api;

/// Readings this close to the best go to the model.
const WINDOW: f32 = 3.5;
const MOST_CONTENDERS: usize = 5;
/// How far the model's log-probabilities count, and the most that they can take from a reading.
const MODEL_WEIGHT: f32 = 0.6;
const MODEL_LIMIT: f32 = 4.0;
/// The lead that makes a reading clear.
const LEAD: f32 = 1.5;

pub struct Choice {
    /// Best first. More than one means that none is clear.
    pub readings: Vec<Reading>,
    /// The model thinks it likelier that the sentence is about something else.
    pub abstained: bool,
    pub has_values: bool,
}

pub fn choose(api: &Api, belief: Parse, judge: &mut Judge) -> Result<Choice> {
    let Parse { text, sentence, mut readings, .. } = belief;
    let has_values = (0..sentence.len()).any(|at| sentence.is_literal(at));
    let top = readings.first().map_or(0.0, |best| best.score);
    readings.retain(|reading| reading.score > top - WINDOW);
    readings.truncate(MOST_CONTENDERS);
    let Some(best) = readings.first() else { return Ok(Choice { readings, abstained: false, has_values }) };

    // "4 and 4 gives 16" has no word for any method, so the model could only go by the arithmetic.
    let is_wordless = |reading: &Reading| !reading.is_named && reading.loose.is_empty();
    let is_toss_up = is_wordless(best)
        && readings[1..].iter().any(|rival| {
            is_wordless(rival) && rival.score > top - LEAD && rival.case.last().member() != best.case.last().member()
        });
    let may_be_elsewhere = |reading: &Reading| !reading.is_named && !reading.loose.is_empty();
    let could_be_verdict =
        readings.iter().any(|reading| reading.is_complete() && reading.leftover.is_empty() && !reading.doubtful);
    let mut unclear = None;
    if could_be_verdict && !is_toss_up && (readings.len() > 1 || may_be_elsewhere(best)) {
        let answers = readings.iter().map(|reading| briefing::answer(&reading.case)).chain([UNCLEAR.into()]).collect();
        let chances = judge(briefing::with_belief(api, &text), answers)?;
        let likeliest = chances[..readings.len()].iter().copied().fold(f32::MIN, f32::max);
        for (reading, chance) in readings.iter_mut().zip(&chances) {
            reading.score -= (MODEL_WEIGHT * (likeliest - chance)).min(MODEL_LIMIT);
        }
        unclear = chances.last().map(|unclear| unclear - likeliest);
        readings.sort_by(|a, b| b.score.total_cmp(&a.score));
    }
    let best = &readings[0];
    let abstained = may_be_elsewhere(best)
        && (best.names_another || unclear.is_some_and(|lead| lead > if best.has_other_topic { -2.0 } else { 4.0 }));
    let top = best.score;
    readings.retain(|reading| reading.score > top - LEAD);
    Ok(Choice { readings, abstained, has_values })
}

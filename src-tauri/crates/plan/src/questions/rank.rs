//! The order of the questions. It follows from the cards alone, so each answer changes it.

use crate::card::{Decision, Planned};
use std::collections::HashMap;

/// What is left of a mark's worth each time that a card has it.
const WEAR: f32 = 0.2;
/// The chance that an input is allowed, once the sheet was silent on one like it.
const AFTER_SILENCE: f32 = 0.1;
/// Below this a question would only repeat another.
const LEAST_WORTH: f32 = 0.02;

/// What the student has to work through, which is about 1 for a call with one number.
fn effort(card: &Planned) -> f32 {
    let Some(case) = &card.case else { return 1.0 };
    let (text, repeats) = (case.action(), case.steps.iter().map(|step| step.times.min(30) - 1).sum::<u32>());
    let values: usize =
        case.slots().iter().filter(|slot| !slot.is_expected).map(|slot| slot.value.to_string().len()).sum();
    1.0 + 0.08 * text.matches(',').count() as f32 + 0.012 * values as f32 + 0.04 * repeats as f32
}

/// The places of the best open questions. Each is chosen as if those before it had been answered.
pub fn ranked(cards: &[Planned], most: usize) -> Vec<usize> {
    let (mut worn, mut known) = (HashMap::<u32, f32>::new(), HashMap::<u32, f32>::new());
    let wear = |worn: &mut HashMap<u32, f32>, card: &Planned| {
        card.tells.iter().for_each(|(mark, _)| *worn.entry(*mark).or_insert(1.0) *= WEAR)
    };
    let mut last = String::new();
    for card in cards.iter().filter(|card| !card.is_open()) {
        // One run of a program has a card for each line.
        if std::mem::replace(&mut last, card.action()) == last {
            continue;
        }
        let likeliest = card.doubts.iter().min_by(|a, b| a.1.total_cmp(&b.1));
        match (card.decision, card.asks) {
            (Decision::Unsaid, _) if likeliest.is_some() => {
                known.extend(likeliest.map(|(doubt, _)| (*doubt, AFTER_SILENCE)))
            }
            (_, true) => wear(&mut worn, card),
            (_, false) => {
                known.extend(card.doubts.iter().map(|(doubt, _)| (*doubt, 1.0)));
                wear(&mut worn, card);
            }
        }
    }
    // Each question that the sheet rules out makes Hunch keep closer to the examples.
    let caution = 3 + 2 * cards.iter().filter(|card| card.decision == Decision::Unsaid).count().min(5) as i32;
    let weigh = |(at, card): (usize, &Planned)| {
        let allowed: f32 = card.doubts.iter().map(|(doubt, chance)| known.get(doubt).unwrap_or(chance)).product();
        (at, allowed.powi(caution) / effort(card))
    };
    let mut open: Vec<_> = cards.iter().enumerate().filter(|(_, card)| card.is_open()).map(weigh).collect();
    let mut order = Vec::new();
    while order.len() < most {
        let worth = |&(at, scale): &(usize, f32)| {
            let gain: f32 = cards[at].tells.iter().map(|(mark, weight)| weight * worn.get(mark).unwrap_or(&1.0)).sum();
            // A stored question may have no marks, and an example must not stay unread.
            if cards[at].tells.is_empty() || cards[at].is_example {
                (gain * scale).max(LEAST_WORTH)
            } else {
                gain * scale
            }
        };
        let best = open.iter().map(worth).enumerate().rev().max_by(|a, b| a.1.total_cmp(&b.1));
        let Some((place, _)) = best.filter(|(_, worth)| *worth >= LEAST_WORTH) else { break };
        let (at, _) = open.remove(place);
        wear(&mut worn, &cards[at]);
        order.push(at);
    }
    order
}

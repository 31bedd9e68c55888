//! Sentences that lean on an earlier card: "same with 0", "no, the second number is the rate".
//! One counts as a follow-up only if every word of it is understood. Anything else is an ordinary belief.

mod correction;
mod phrases;
mod variation;

pub use phrases::described;

use crate::{Answer, Question};
use anyhow::Result;
use hunch_case::{Api, Case};

#[derive(Debug)]
pub enum FollowUp {
    /// A further card.
    Another(Case),
    /// It takes the earlier card's place.
    Instead(Case),
    Question(Question),
}

/// A request for inputs to try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    EdgeCases,
    WhatNext,
}

pub fn wish(sentence: &str) -> Option<Wish> {
    const AROUND: &str = "a an any some more other another few give show me suggest what which should shall can could \
        do i we you test tests try check please are there is the to else case cases input inputs value values about \
        missing missed have am left s ideas idea with for this it of";
    let lower = sentence.to_lowercase();
    let words: Vec<_> = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let has = |these: &str| words.iter().any(|word| these.split(' ').any(|known| known == *word));
    let (edge, next) = ("edge corner boundary tricky", "next now else suggest missing missed ideas");
    let is_known =
        |word: &&str| [AROUND, edge, next].iter().any(|list| list.split_whitespace().any(|known| known == *word));
    match words.iter().all(is_known) {
        true if has(edge) && has("case cases input inputs value values test tests") => Some(Wish::EdgeCases),
        true if has(next) && has("what which suggest ideas") || has("more") && has("tests cases") => {
            Some(Wish::WhatNext)
        }
        _ => None,
    }
}

/// None if the sentence stands by itself. `said` is the belief that `earlier` came from.
pub fn follow_up(
    api: &Api,
    sentence: &str,
    said: &str,
    earlier: &Case,
    answers: &mut dyn Iterator<Item = Answer>,
) -> Result<Option<FollowUp>> {
    let sentence = sentence.trim().trim_end_matches(['?', '!', '.']).trim();
    let (options, is_correction) = match correction::read(api, sentence, said, earlier) {
        Some(options) => (options, true),
        None => (variation::read(api, sentence, earlier).unwrap_or_default(), false),
    };
    if options.is_empty() {
        return Ok(None);
    }
    Ok(Some(match crate::ask::one_of(api, "Which did you mean?", options, answers)? {
        Ok(case) if is_correction => FollowUp::Instead(case),
        Ok(case) => FollowUp::Another(case),
        Err(question) => FollowUp::Question(question),
    }))
}

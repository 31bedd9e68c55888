//! Reads a sentence as Cases, or asks a question. It sees no method bodies and runs nothing.
//!
//! Exact input is parsed as the notation. A few patterns are read in `plain`.
//! `rules` guess at anything else, the model reads it in `decode` and `propose`, and `weigh` decides between them.
//! `ask` and `form` put whatever is still open to the student.

mod ask;
mod briefing;
mod decode;
mod follow_up;
mod form;
mod hints;
mod inherited;
mod narrow;
mod optional;
mod passed_over;
mod plain;
mod propose;
mod reader;
mod rules;
mod said;
mod settle;
mod text;
mod weigh;

pub use ask::{Answer, Answers, Asked, Clarified, Question, offer};
pub use briefing::{Briefing, example, listing};
pub use follow_up::{FollowUp, Wish, described, follow_up, wish};
pub use form::blank_cases;
pub use hunch_case::notation::exception_named;
pub use inherited::with_inherited;
pub use narrow::{narrowed, respects};
pub use reader::{Next, NoModel, Reader, Stage, Token, Trust};
pub use rules::{Guess, guess};
pub use said::{fault, wording, wording_after};
pub use text::{spelt, synonyms};

use anyhow::{Result, ensure};
use hunch_case::{Api, Case, notation};
use settle::{settle, which};
use weigh::Readings;

pub const MAX_BELIEF_CHARS: usize = 500;

/// The belief without the space around it, if it is worth reading at all.
pub fn accepted(belief: &str) -> Result<&str> {
    let belief = belief.trim();
    ensure!(
        !belief.is_empty(),
        "The belief is empty. Type what you believe about your code, like \"5 should give 120\"."
    );
    ensure!(
        belief.chars().count() <= MAX_BELIEF_CHARS,
        "That belief is too long: it can have at most {MAX_BELIEF_CHARS} characters. Say one thing at a time."
    );
    Ok(belief)
}

/// Takes one of `answers` for each question that it would ask, and leaves the rest.
pub fn clarify(api: &Api, belief: &str, answers: Answers, reader: &mut dyn Reader) -> Result<Clarified> {
    clarify_after(api, belief, None, answers, reader)
}

/// [`clarify`] for a sentence that may lean on an `earlier` belief and its Case.
pub fn clarify_after(
    api: &Api,
    belief: &str,
    earlier: Option<(&str, &Case)>,
    answers: Answers,
    reader: &mut dyn Reader,
) -> Result<Clarified> {
    Ok(read(api, accepted(belief)?, earlier, answers, reader)?.map_or_else(Clarified::Question, Clarified::Cases))
}

fn read(
    own: &Api,
    belief: &str,
    earlier: Option<(&str, &Case)>,
    answers: Answers,
    reader: &mut dyn Reader,
) -> Result<Asked<Vec<Case>>> {
    let api = &with_inherited(own);
    if let Ok(exact) = notation::parse(belief, api, None) {
        return settle(api, None, vec![exact.cases], answers);
    }
    let plain = if reader.stage() == Stage::Patterns { plain::readings(own, belief) } else { Vec::new() };
    // No word tells several plain readings apart, so the model could only go by the arithmetic.
    let found = match plain.len() {
        0 => weigh::readings(own, belief, earlier, reader)?,
        count => Readings { is_clear: count == 1, all: plain },
    };
    let Readings { all: mut readings, is_clear } = hints::checked(own, belief, found);
    readings.truncate(if is_clear { 1 } else { usize::MAX });
    readings.retain(|cases| !cases.is_empty());
    settle(own, (!is_clear).then_some(which(readings.len())), readings, answers)
}

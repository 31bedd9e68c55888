//! Signs that a reading which fits may still not be what was meant, so that the student confirms it.

use crate::rules::claim::Claim;
use crate::rules::context::Rules;
use crate::text::{Bits, Mask, Role, Span};
use hunch_case::{Case, Value};

impl Rules<'_> {
    /// "why does 4 give 2" believes nothing, unless an answer follows.
    pub(super) fn is_open_question(&self) -> bool {
        let sentence = &self.sentence;
        let is_answered = (0..sentence.len()).any(|at| sentence.word(at) == "?" && !sentence.ends_at(at));
        let asks_what =
            sentence.word(0) == "what" && sentence.is_one_of(1, &["does", "do", "will", "would", "happens"]);
        sentence.word(0) == "why" || (sentence.word(0) == "how" || asks_what) && !is_answered
    }

    /// "4 or maybe 5".
    pub(super) fn offers_alternatives(&self, claim: Claim) -> bool {
        let sentence = &self.sentence;
        let follows_or = |at: usize| {
            sentence.word_before(at) == "or"
                || sentence.word_before(at) == "maybe" && sentence.word_before(at - 1) == "or"
        };
        (0..sentence.len()).any(|at| sentence.is_literal(at) && claim.used.has(at) && follows_or(at))
    }

    /// A text without quotes may have lost a word that touches it, or taken one too many.
    pub(super) fn may_miscut_text(&self, case: &Case, claim: Claim, loose: Mask, is_named: bool) -> bool {
        let sentence = &self.sentence;
        let is_text =
            |at: usize| claim.used.has(at) && sentence.is_word(at) && has_word(case, sentence.raw(Span::at(at)));
        let is_cut_off = |at: usize| {
            let is_alike = |next: usize| is_text(next) && sentence.is_capital(next) == sentence.is_capital(at);
            let may_be_verb = sentence.word(at).ends_with(['s', 'g', 'd']);
            loose.has(at) && (is_alike(at.wrapping_sub(1)) || is_alike(at + 1) && !may_be_verb)
        };
        // The "you" of "thank you" is a filler anywhere else.
        let is_tail = |at: usize| {
            sentence.is_one_of(at, &["you", "me", "up", "out", "off", "on"])
                && is_text(at.wrapping_sub(1))
                && !claim.explained.has(at)
                && (sentence.is(Role::Break, at + 1) || sentence.ends_at(at + 1))
        };
        // In "stir red with blue", the first word may be the student's name for the method.
        let hides_verb = !is_named && is_text(0) && is_text(1) && !sentence.is_capital(1);
        hides_verb || (0..sentence.len()).any(|at| is_cut_off(at) || is_tail(at))
    }
}

fn has_word(case: &Case, word: &str) -> bool {
    case.slots()
        .iter()
        .any(|slot| matches!(&slot.value, Value::Text { text } if text.split(' ').any(|its| its == word)))
}

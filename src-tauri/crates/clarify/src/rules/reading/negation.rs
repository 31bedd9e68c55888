//! What a "not" applies to.

use crate::rules::claim::Claim;
use crate::rules::context::Rules;
use crate::text::{Bits, Mask, Role, Span};

impl Rules<'_> {
    /// Whether the expectation is negated, and any negation that belongs to some other part of the sentence.
    pub(super) fn negation(&self, claim: Claim, focus: Option<Span>) -> (bool, Mask) {
        let sentence = &self.sentence;
        let corrections =
            (0..sentence.len()).filter(|&at| self.is_correction(at)).filter_map(|at| self.correction_before(at));
        let mut seen = corrections.fold(claim.used | self.undone, |mask, span| mask | span.mask());
        let (mut negated, mut stray) = (false, 0);
        for span in sentence.all(Role::Denial).chain(sentence.all(Role::Not)) {
            // "without" may be the student's word for `remove`, and "not" a part of `isNotEmpty`.
            let is_a_name = span.mask() & claim.explained & self.code_words != 0
                && sentence.is_one_of(span.start, &["without", "not", "non"]);
            if span.mask() & seen != 0 || is_a_name {
                continue;
            }
            seen |= span.mask();
            let is_near = |focus: Span| {
                let gap = span.gap(focus);
                let breaks = sentence.mask(Role::Break) & gap.mask() & !claim.used;
                let is_inside_values = |at: usize| {
                    claim.used.has(at - 1) && (at + 1..(at + 3).min(focus.start)).any(|next| claim.used.has(next))
                };
                let is_determiner = sentence.is_one_of(span.start, &["no", "without", "non"]) && span.len() == 1;
                // In "if i dont ask it prints Hello", a new subject starts a new clause.
                let is_subject = |at: usize| {
                    sentence.is_one_of(at, &["i", "it", "you", "we"])
                        && [Role::Result, Role::Print].iter().any(|&role| sentence.starting_at(role, at + 1).is_some())
                        && !sentence.is_one_of(at - 1, &["think", "believe", "expect", "reckon"])
                };
                gap.tokens().all(|at| !is_subject(at))
                    && gap.tokens().all(|at| !breaks.has(at) || is_inside_values(at))
                    && (!is_determiner || gap.len() <= 1 && span.start < focus.start)
            };
            match focus {
                Some(focus) if sentence.is(Role::Denial, span.start) || is_near(focus) => negated = !negated,
                // "with no books on the shelf" describes a new object.
                Some(_)
                    if sentence.word(span.start) == "no"
                        && sentence.word_before(span.start) == "with"
                        && self.class_words.has(span.end) => {}
                Some(_) => stray |= span.mask(),
                None => {}
            }
        }
        (negated, stray)
    }
}

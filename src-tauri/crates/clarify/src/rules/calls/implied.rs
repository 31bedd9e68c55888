//! A yes or no that the sentence implies.

use crate::rules::claim::Claim;
use crate::rules::context::Rules;
use crate::rules::expectation::Expectation;
use crate::rules::naming::Naming;
use crate::text::{Mask, NAMED, Role, Span};
use hunch_case::{Check, Effect, Member, Value};

const COPULAS: &[&str] = &["should", "shouldnt", "is", "isnt", "are", "arent"];
const OTHER_LINKS: &[&str] =
    &["has", "have", "hasnt", "can", "cant", "cannot", "was", "be", "as", "does", "doesnt", "gets", "contains"];

impl Rules<'_> {
    /// "91 is prime" expects true without saying so. None if the sentence makes no such claim.
    pub(super) fn imply(
        &self,
        expectation: &mut Expectation,
        naming: &Naming,
        used: Mask,
        member: &Member,
    ) -> Option<Claim> {
        let is_step = member.may(Effect::Mutates);
        let sentence = &self.sentence;
        let Check::Value { value: Value::Bool { value }, .. } = &mut expectation.check else {
            return Some(Claim::default());
        };
        if expectation.focus.is_some() {
            // "7 is odd, so false" could be about either word.
            expectation.doubtful |= naming.opposite;
            return Some(Claim::default());
        }
        let free = |role| sentence.all(role).find(|span| span.mask() & (used | naming.said) == 0);
        let judged = free(Role::Refusal).map(|span| (span, false)).or(free(Role::Approval).map(|span| (span, true)));
        let has_verb = (0..sentence.len()).any(|at| sentence.is_one_of(at, COPULAS));
        let is_bare_call = naming.is_identifier && !sentence.word(0).starts_with("assert") && !has_verb;
        let is_chatter = !has_verb && self.is_chatter(naming, used);
        if self.is_asking()
            || is_chatter
            || judged.is_none()
                && (naming.anchor.is_none() || is_bare_call || is_step && sentence.mask(Role::Not) & !used == 0)
        {
            return None;
        }
        *value = !naming.opposite && judged.is_none_or(|(_, approves)| approves);
        expectation.focus = judged.map(|(span, _)| span).or(naming.anchor);
        // "is fine" suits `isValid`, but says little about `isLandscape`.
        let is_a_check =
            ["valid", "ok", "can", "allow", "accept", "legal", "safe", "pass", "check", "eligible", "good"]
                .iter()
                .any(|word| member.name.to_lowercase().contains(word));
        expectation.doubtful = naming.strength < NAMED && !(judged.is_some() && (is_a_check || is_step));
        Some(
            Claim::default()
                .plus(if naming.strength > 0.6 { 2.5 } else { 0.5 })
                .explaining(judged.map_or(0, |(span, _)| span.mask())),
        )
    }

    /// The method's word and then some plain words, with no verb to make a claim of them.
    fn is_chatter(&self, naming: &Naming, used: Mask) -> bool {
        let is_linked = (0..self.sentence.len()).any(|at| self.sentence.is_one_of(at, OTHER_LINKS));
        let name_comes_first = naming.anchor.is_some_and(|anchor| used & Span::new(0, anchor.start).mask() == 0);
        used != 0 && used & self.hard == 0 && !is_linked && name_comes_first
    }
}

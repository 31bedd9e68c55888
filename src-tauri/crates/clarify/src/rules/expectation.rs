//! What the student expects of a value. It always comes from their own words.

mod compared;
mod cues;
mod selections;

use super::claim::{Claim, keep_best};
use super::context::Rules;
use super::slots::MISSING;
use crate::text::{Role, Span};
use hunch_case::{Check, Relation, Subject, Type, Value};

#[derive(Clone, Debug)]
pub struct Expectation {
    pub check: Check,
    pub claim: Claim,
    /// Where it is said. A negation must be in the same clause.
    pub focus: Option<Span>,
    /// It may be a description of the output rather than its wording, so the student confirms it.
    pub doubtful: bool,
}

impl Expectation {
    pub fn new(check: Check, claim: Claim, focus: Option<Span>) -> Expectation {
        Expectation { check, claim, focus, doubtful: false }
    }
}

impl Rules<'_> {
    /// Expectations of a `ty`, or of a part of it. `labels` are words that may stand beside the value.
    pub(super) fn expectations(&self, subject: Subject, ty: &Type, labels: &[String]) -> Vec<Expectation> {
        let mut found = self.compared(subject, ty, None, labels);
        for (select, claim) in self.selections(ty) {
            let Some(part) = select.of(ty) else { continue };
            let near = Span::around(claim.used);
            for expectation in self.compared(subject, &part, Some(select), labels) {
                let distance = near.zip(expectation.focus).map_or(0, |(a, b)| a.gap(b).len());
                if let Some(claim) = claim.join(expectation.claim) {
                    found.push(Expectation { claim: claim.plus(-0.6 * distance as f32), ..expectation });
                }
            }
        }
        let item = Relation::Contains.operand(ty);
        if ty.element().is_some() || matches!(ty, Type::Map { .. } | Type::String) {
            for mention in self.mentions(&item).iter().filter(|mention| mention.value != Value::Null) {
                let cue = self
                    .sentence
                    .ending_at(Role::Contains, self.skip_articles(mention.span.start))
                    .filter(|cue| !self.sentence.word(cue.start).ends_with("ing"));
                let in_it = self
                    .sentence
                    .starting_at(Role::InOutput, mention.span.end)
                    .filter(|after| self.sentence.word(after.start) == "in");
                if let Some(cue) = cue.or(in_it) {
                    let check = Check::Value {
                        subject,
                        select: None,
                        relation: Relation::Contains,
                        value: mention.value.clone(),
                        upper: None,
                    };
                    found.push(Expectation::new(check, mention.claim.using(cue).plus(3.5), Some(mention.span)));
                }
            }
        }
        keep_best(&mut found, 30, |expectation| self.gain(expectation.claim));
        found.push(self.unsaid(Check::Value {
            subject,
            select: None,
            relation: Relation::Is,
            value: Value::Unknown,
            upper: None,
        }));
        found
    }

    /// The sentence expects nothing, so Hunch will ask.
    pub(super) fn unsaid(&self, check: Check) -> Expectation {
        Expectation::new(check, Claim::default().plus(if self.is_asking() { 1.0 } else { MISSING + 2.0 }), None)
    }

    /// It is put as a question, or as something to try.
    pub(super) fn is_asking(&self) -> bool {
        self.sentence.starting_at(Role::Asking, 0).is_some()
            && !(0..self.sentence.len()).any(|at| self.sentence.word(at) == "should" && at > 2)
    }
}

//! Expectations that compare with a value: "is 5", "more than 5", "between 4 and 6".

use super::Expectation;
use crate::rules::claim::{Claim, when};
use crate::rules::context::{Mention, Rules};
use crate::text::{Bits, Role, Span};
use hunch_case::{Check, ClassKind, Relation, Select, Subject, Type, Value};

const BEFORE: [(Role, Relation); 6] = [
    (Role::AtLeast, Relation::AtLeast),
    (Role::AtMost, Relation::AtMost),
    (Role::Above, Relation::Above),
    (Role::Below, Relation::Below),
    (Role::About, Relation::About),
    (Role::Between, Relation::Between),
];
const AFTER: [(Role, Relation); 3] = [
    (Role::AtLeastAfter, Relation::AtLeast),
    (Role::AtMostAfter, Relation::AtMost),
    (Role::AboutAfter, Relation::About),
];

/// A value with the words that say how the result relates to it.
struct Comparison {
    relation: Relation,
    upper: Option<Value>,
    claim: Claim,
    /// The value, and any such words before it.
    whole: Span,
}

impl Rules<'_> {
    pub(super) fn compared(
        &self,
        subject: Subject,
        ty: &Type,
        select: Option<Select>,
        labels: &[String],
    ) -> Vec<Expectation> {
        let check = |relation, value, upper| Check::Value { subject, select: select.clone(), relation, value, upper };
        let mentions = self.expected_values(ty);
        let mut found = Vec::new();
        for mention in mentions.iter().filter(|mention| !self.is_correction(mention.span.start)) {
            let comparison = self.comparison(mention, &mentions, ty);
            if mention.value == Value::Null && comparison.relation != Relation::Is {
                continue;
            }
            let (bonus, doubtful) = self.as_result(mention, &comparison, ty, labels);
            let Comparison { relation, upper, claim, whole } = comparison;
            let check = check(relation, mention.value.clone(), upper);
            found.push(Expectation { check, claim: claim.plus(bonus), focus: Some(whole), doubtful });
        }
        for at in (0..self.sentence.len()).filter(|_| ty.is_number()) {
            let relation = match self.sentence.word(at) {
                "positive" => Relation::Above,
                "negative" => Relation::Below,
                _ => continue,
            };
            if self.sentence.ending_at(Role::Result, self.skip_articles(at)).is_some() {
                let sign = Span::at(at);
                found.push(Expectation::new(check(relation, Value::number(0), None), Claim::of(sign, 3.0), Some(sign)));
            }
        }
        found
    }

    /// The student's own values that a `ty` can be compared with.
    fn expected_values(&self, ty: &Type) -> Vec<Mention> {
        let mut mentions = self.mentions(ty).to_vec();
        // Expecting 2.5 of an `int` is a belief worth testing.
        if ty.is_whole() {
            let is_new = |wider: &&Mention| !mentions.iter().any(|mention| mention.span == wider.span);
            let wider: Vec<_> = self
                .mentions(&Type::Double)
                .iter()
                .filter(is_new)
                .map(|wider| Mention { claim: wider.claim.plus(-2.5), ..wider.clone() })
                .collect();
            mentions.extend(wider);
        }
        let has_equals = ty.name().and_then(|name| self.api.class(name)).is_none_or(|class| {
            class.methods.iter().any(|method| {
                method.name == method.accent().equality && (method.line > 0 || class.kind == ClassKind::Record)
            })
        });
        let is_pronoun = |mention: &Mention| match self.sentence.word(mention.span.start) {
            "one" => self.is_pronoun(mention.span.start) && !self.class_words.has(mention.span.end),
            "once" | "twice" => self.step_words != 0,
            _ => false,
        };
        mentions.retain(|mention| {
            mention.chosen.is_empty()
                && !is_pronoun(mention)
                && (has_equals || !matches!(mention.value, Value::New { .. }))
        });
        mentions
    }

    /// Reads "at least 5", "5 or more" or "between 4 and 6". The upper bound is one of `all`.
    fn comparison(&self, mention: &Mention, all: &[Mention], ty: &Type) -> Comparison {
        let (sentence, span) = (&self.sentence, mention.span);
        let start = self.skip_articles(span.start);
        let has_unit = self.is_content(span.end) && !sentence.is(Role::AboutAfter, span.end);
        let end = span.end + usize::from(has_unit);
        let bound = all.iter().find(|bound| {
            sentence.is_one_of(end, &["and", "to", "-"])
                && (end + 1..=end + 2).contains(&bound.span.start)
                && bound.value.as_f64() > mention.value.as_f64()
        });
        let is_said_of_result = |phrase: Span| {
            sentence.word(phrase.start) != "from"
                || (phrase.start.saturating_sub(3)..phrase.start).any(|at| sentence.is(Role::Result, at))
        };
        let before = BEFORE
            .iter()
            .find_map(|&(role, relation)| Some((sentence.ending_at(role, start)?, relation)))
            .filter(|&(phrase, said)| said != Relation::Between || bound.is_some() && is_said_of_result(phrase));
        let after = AFTER.iter().find_map(|&(role, relation)| Some((sentence.starting_at(role, end)?, relation)));
        let suits =
            |said: Relation| ty.is_number() || said == Relation::About && ty.element().is_some_and(Type::is_floating);
        let Some((phrase, relation)) = before.or(after).filter(|&(_, said)| suits(said)) else {
            return Comparison { relation: Relation::Is, upper: None, claim: mention.claim, whole: span };
        };
        let claim = mention.claim.using(phrase).plus(when(before.is_some(), 1.0));
        let bound = bound.filter(|_| relation == Relation::Between);
        Comparison {
            relation,
            upper: bound.map(|bound| bound.value.clone()),
            claim: bound.map_or(claim, |bound| claim.using(Span::new(end, bound.span.end))),
            whole: Span::new(span.start.min(phrase.start), span.end),
        }
    }

    /// The bonus for taking it as the result, and whether the student must confirm that.
    fn as_result(&self, mention: &Mention, comparison: &Comparison, ty: &Type, labels: &[String]) -> (f32, bool) {
        let (sentence, whole) = (&self.sentence, comparison.whole);
        let is_own_cue = comparison.relation != Relation::Is || matches!(mention.value, Value::Bool { .. });
        let cue = self.result_cue(whole, labels).max(if is_own_cue { 1.0 } else { f32::MIN });
        // A word before the value names the method as often as the result, unless a cue says which.
        let label = self.label(labels, whole).filter(|hit| cue > 0.0 || hit.span.start == whole.end);
        let label = label.map_or(0.0, |hit| hit.strength);
        let cue = if label > 0.5 { cue.max(-0.5) } else { cue };
        let runs_to_the_end = ty.is_text()
            && cue >= 2.0
            && (sentence.ends_at(whole.end) || sentence.starting_at(Role::Aside, whole.end).is_some());
        let is_hedged = cue > 0.0 && mention.value.as_f64().is_some() && self.follows_unknown_comparison(whole.start);
        // In "the time at 60 is unlike 1000", the verb that follows the 60 has the real result.
        let is_early = cue < 2.0
            && label < 0.5
            && sentence.is(Role::Result, whole.end)
            && (whole.end..sentence.len()).any(|at| sentence.is_literal(at));
        let closing = if runs_to_the_end { self.closing_text(mention) } else { 0.0 };
        (cue + 1.5 * label + closing, cue < -1.0 || is_hedged || is_early)
    }

    /// "well short of 50".
    fn follows_unknown_comparison(&self, at: usize) -> bool {
        let word = at.wrapping_sub(2);
        self.sentence.follows(at, &["of", "than"])
            && self.is_content(word)
            && !self.code_words.has(word)
            && !self.sentence.follows(word, &["a", "an"])
    }

    /// After "gives", the rest of the sentence is usually the text, whatever its words and its last "!".
    fn closing_text(&self, text: &Mention) -> f32 {
        let drops_mark = self.sentence.word(text.span.end) == "!";
        let starts_with_cue =
            self.is_cue(text.span.start) && !self.sentence.is_capital(text.span.start) && text.span.len() > 1;
        if drops_mark
            || starts_with_cue
            || text.span.mask() & self.sentence.mask(Role::Aside) != 0
            || self.sentence.is(Role::Unchanged, text.span.start)
        {
            -1.0
        } else if self.sentence.number(text.span.start).is_some() && text.span.len() == 1 {
            0.0
        } else {
            0.5 - text.claim.bonus.min(0.0) * 0.75
        }
    }
}

//! What the student expects of a value. It always comes from their own words.

use super::Grammar;
use super::claim::{Claim, keep_best};
use super::mentions::Mention;
use super::slots::MISSING;
use crate::text::{Kind, Role, Span};
use hunch_case::{Check, ClassKind, Relation, Select, Subject, Type, Value};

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

impl Grammar<'_> {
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

    fn compared(&self, subject: Subject, ty: &Type, select: Option<Select>, labels: &[String]) -> Vec<Expectation> {
        let sentence = &self.sentence;
        let mut mentions = self.mentions(ty).to_vec();
        if ty.is_whole() {
            let beyond = self.mentions(&Type::Double);
            let is_new = |wider: &&Mention| !mentions.iter().any(|mention| mention.span == wider.span);
            let beyond: Vec<_> = beyond
                .iter()
                .filter(is_new)
                .map(|wider| Mention { claim: wider.claim.plus(-2.5), ..wider.clone() })
                .collect();
            mentions.extend(beyond);
        }
        let has_equals = ty.name().and_then(|name| self.api.class(name)).is_none_or(|class| {
            class
                .methods
                .iter()
                .any(|method| method.name == "equals" && (method.line > 0 || class.kind == ClassKind::Record))
        });
        let is_pronoun = |mention: &Mention| match self.sentence.word(mention.span.start) {
            "one" => self.is_pronoun(mention.span.start) && self.class_words >> mention.span.end & 1 == 0,
            "once" | "twice" => self.step_words != 0,
            _ => false,
        };
        mentions.retain(|mention| {
            mention.chosen.is_empty()
                && !is_pronoun(mention)
                && (has_equals || !matches!(mention.value, Value::New { .. }))
        });
        let is_numeric = ty.is_number() || ty.element().is_some_and(Type::is_floating);

        let mut found = Vec::new();
        for mention in mentions.iter().filter(|mention| !self.is_correction(mention.span.start)) {
            let (mut relation, mut upper, mut claim, mut whole) = (Relation::Is, None, mention.claim, mention.span);
            let start = self.skip_articles(mention.span.start);
            let end = mention.span.end
                + usize::from(self.is_content(mention.span.end) && !sentence.is(Role::AboutAfter, mention.span.end));
            let joins = ["and", "to", "-"].contains(&sentence.word(end));
            let bound = mentions.iter().find(|bound| {
                joins
                    && (end + 1..=end + 2).contains(&bound.span.start)
                    && bound.value.as_f64() > mention.value.as_f64()
            });
            let before = BEFORE.iter().find_map(|&(role, relation)| Some((sentence.ending_at(role, start)?, relation)));
            let is_said_of_result = |phrase: Span| {
                sentence.word(phrase.start) != "from"
                    || (phrase.start.saturating_sub(3)..phrase.start).any(|at| sentence.is(Role::Result, at))
            };
            let before = before
                .filter(|&(phrase, said)| said != Relation::Between || bound.is_some() && is_said_of_result(phrase));
            let after = AFTER.iter().find_map(|&(role, relation)| Some((sentence.starting_at(role, end)?, relation)));
            if let Some((phrase, said)) =
                before.or(after).filter(|(_, said)| is_numeric && (ty.is_number() || *said == Relation::About))
            {
                (relation, claim) = (said, claim.using(phrase).plus(if before.is_some() { 1.0 } else { 0.0 }));
                whole.start = whole.start.min(phrase.start);
            }
            if let Some(bound) = bound.filter(|_| relation == Relation::Between) {
                (upper, claim) = (Some(bound.value.clone()), claim.using(Span::new(end, bound.span.end)));
            }
            if mention.value == Value::Null && relation != Relation::Is {
                continue;
            }
            let cue = self.result_cue(whole, labels).max(
                if relation == Relation::Is && !matches!(mention.value, Value::Bool { .. }) { f32::MIN } else { 1.0 },
            );
            // A word before the value names the method as often as the result, unless a cue says which.
            let label = self
                .label(labels, Span::new(whole.start, mention.span.end))
                .filter(|hit| cue > 0.0 || hit.span.start == whole.end);
            let label = label.map_or(0.0, |hit| hit.strength);
            let cue = if label > 0.5 { cue.max(-0.5) } else { cue };
            let runs_to_the_end = ty.is_text()
                && cue >= 2.0
                && (sentence.ends_at(mention.span.end)
                    || sentence.starting_at(Role::Aside, mention.span.end).is_some());
            // "well short of 50" is a comparison in words that Hunch does not know.
            let is_hedged = mention.value.as_f64().is_some()
                && ["of", "than"].contains(&sentence.word_before(whole.start))
                && self.is_content(whole.start.wrapping_sub(2))
                && self.code_words >> (whole.start - 2) & 1 == 0
                && !["a", "an"].contains(&sentence.word_before(whole.start - 2))
                && cue > 0.0;
            // In "the time at 60 is unlike 1000", the verb that follows the 60 has the real result.
            let is_early = cue < 2.0
                && label < 0.5
                && sentence.is(Role::Result, mention.span.end)
                && (mention.span.end..sentence.len()).any(|at| sentence.is_literal(at));
            let claim = claim.plus(cue + 1.5 * label + if runs_to_the_end { self.closing_text(mention) } else { 0.0 });
            let check = Check::Value { subject, select: select.clone(), relation, value: mention.value.clone(), upper };
            found.push(Expectation {
                doubtful: cue < -1.0 || is_hedged || is_early,
                ..Expectation::new(check, claim, Some(whole))
            });
        }
        for at in (0..sentence.len())
            .filter(|&at| ty.is_number() && sentence.ending_at(Role::Result, self.skip_articles(at)).is_some())
        {
            let relation = match sentence.word(at) {
                "positive" => Relation::Above,
                "negative" => Relation::Below,
                _ => continue,
            };
            let check =
                Check::Value { subject, select: select.clone(), relation, value: Value::number(0), upper: None };
            found.push(Expectation::new(check, Claim::of(Span::at(at), 3.0), Some(Span::at(at))));
        }
        found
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

    /// How much the words before a value say that it is the result.
    pub(super) fn result_cue(&self, value: Span, labels: &[String]) -> f32 {
        let sentence = &self.sentence;
        let is_qualified =
            sentence.word_before(value.start) == "." && sentence.tokens[value.start].glued && value.start >= 2;
        let mut at = self.skip_articles(value.start - if is_qualified { 2 } else { 0 });
        while sentence.is(Role::Not, at.wrapping_sub(1)) && !sentence.is(Role::Result, at - 1) {
            at = self.skip_articles(at - 1);
        }
        // "make an account" is an order, where "2 and 3 make 5" is a result.
        let is_order = |cue: &Span| {
            ["make", "leave", "equal"].contains(&sentence.word(cue.start))
                && (cue.start == 0 || sentence.is(Role::Break, cue.start - 1) || sentence.word(cue.start - 1) == "i")
        };
        // In "makes this into that", the result is that.
        let is_purpose = |cue: &Span| {
            sentence.word(cue.start) == "get"
                && sentence.word_before(cue.start) == "to"
                && self.is_content(cue.start.wrapping_sub(2))
        };
        let is_order = |cue: &Span| {
            is_order(cue)
                || is_purpose(cue)
                || ["input", "inputs", "argument", "arguments"].contains(&sentence.word_before(cue.start))
                    && ["is", "are"].contains(&sentence.word(cue.start))
                || sentence.word(cue.start).starts_with("make")
                    && (value.end..sentence.len()).any(|at| sentence.word(at) == "into")
        };
        let is_change = |at: usize| {
            ["make", "turn", "chang", "convert", "transform"].iter().any(|verb| sentence.word(at).starts_with(verb))
        };
        let follows_change = ["into", "to"].contains(&sentence.word_before(at))
            && (0..at).any(is_change)
            && (0..at).any(|at| sentence.is_literal(at) || self.is_content(at) && self.code_words >> at & 1 == 0)
            && sentence.ends_at(value.end);
        let is_cue = |at: usize| {
            sentence
                .ending_at(Role::Result, at)
                .filter(|cue| !is_order(cue))
                .or(sentence.ending_at(Role::Print, at))
                .is_some()
        };
        let before = at.wrapping_sub(1);
        // "gives a total of 5", "should get price 4.5".
        let noun = at.wrapping_sub(if sentence.word(before) == "of" { 2 } else { 1 });
        let is_topic =
            sentence.word(before) == "of" && (1..=2).any(|back| sentence.word(noun.wrapping_sub(back)) == "the");
        let after_noun = sentence.is_word(noun) && !sentence.is(Role::Connector, noun) && !is_topic && {
            let start = self.skip_articles(noun - usize::from(self.is_content(noun.wrapping_sub(1)) && !is_cue(noun)));
            let start = start
                - usize::from(
                    ["in", "at", "on"].contains(&sentence.word_before(start)) && self.label(labels, value).is_some(),
                );
            is_cue(start)
                || ["has", "have"].contains(&sentence.word_before(start)) && self.label(labels, value).is_some()
        };
        let is_subject = ["is", "are", "should", "will", "was"].contains(&sentence.word(value.end)) && {
            let named = labels.iter().flat_map(|label| sentence.hits(label).to_vec()).filter(|hit| hit.strength >= 0.7);
            named.into_iter().any(|hit| {
                (value.end + 1..=value.end + 4).contains(&hit.span.start)
                    && ["the", "its"].contains(&sentence.word_before(hit.span.start))
            })
        };
        let in_assertion = sentence.word(before) == "(" && sentence.word_before(before).starts_with("assert");
        let verb = value.end + usize::from(self.is_content(value.end));
        let is_argument = sentence.tuples().any(|tuple| {
            tuple.mask() & value.mask() == value.mask()
                && self.member_words >> tuple.start.saturating_sub(2) & 1 == 1
                && sentence.tokens[tuple.start - 1].glued
        });
        let is_counted = sentence.number(value.start).is_some()
            && ["is", "are"].contains(&sentence.word(value.end))
            && sentence.ends_at(value.end + 2)
            && self.member_words >> (value.end + 1) & 1 == 1;
        let concludes = sentence.word(before) == "so"
            && !(value.end..sentence.len())
                .any(|at| sentence.is_literal(at) || sentence.is(Role::Result, at) && sentence.word(at) != "left");
        if is_argument {
            -12.0
        } else if is_counted || concludes {
            3.5
        } else if sentence.word(verb) == "is" && sentence.word(verb + 1) == "what" {
            6.0
        } else if is_cue(at) || follows_change || is_subject || in_assertion {
            3.0
        } else if sentence.word(value.end) == ","
            && sentence.is_literal(value.end + 1)
            && sentence.is_literal(value.start)
        {
            -5.0
        } else if after_noun {
            2.0
        } else if sentence.ending_at(Role::WeakResult, at).is_some() || sentence.word(before) == "back" {
            0.5
        } else if sentence.word(before) == "," && !sentence.is_literal(before.wrapping_sub(1)) {
            -3.0
        } else if at == 0 || sentence.is(Role::Connector, before) || sentence.is_literal(before) {
            -7.0
        } else if self.is_content(before)
            && (self.code_words >> before & 1 == 0
                || self.member_words >> before & 1 == 1
                    && (before >= 2 || (0..before).any(|at| sentence.is_literal(at))))
            || at < value.start && sentence.is(Role::Not, at)
        {
            0.0
        } else {
            -2.0
        }
    }

    /// The parts of a `ty` that the sentence may be speaking of.
    fn selections(&self, ty: &Type) -> Vec<(Select, Claim)> {
        let sentence = &self.sentence;
        let mut found = Vec::new();
        if let Type::Map { key, .. } = ty {
            let keys = self.mentions(key);
            found.extend(keys.iter().filter(|key| key.claim.bonus > -3.0).map(|key| {
                (
                    Select::Key(key.value.clone()),
                    key.claim.plus(if key.value.plain().contains(' ') { -2.5 } else { -0.5 }),
                )
            }));
        }
        if Select::Size.of(ty).is_some() {
            let is_size = |span: &Span| {
                *ty != Type::String
                    || ["length", "long", "characters", "letters", "chars"].contains(&sentence.word(span.start))
            };
            let is_counted = |span: &Span| {
                sentence.number(span.start.wrapping_sub(1)).is_some()
                    || ["size", "length"].contains(&sentence.word(span.start))
            };
            found.extend(
                sentence
                    .all(Role::Size)
                    .filter(is_size)
                    .filter(is_counted)
                    .map(|span| (Select::Size, Claim::of(span, 1.5))),
            );
        }
        for at in (0..sentence.len()).filter(|_| ty.element().is_some()) {
            match sentence.kind(at) {
                Some(Kind::Ordinal(place @ 1..)) => {
                    found.push((Select::Element(Value::number(place - 1)), Claim::of(Span::at(at), 2.0)))
                }
                Some(Kind::Number { text, .. })
                    if sentence.is(Role::Index, at.wrapping_sub(1)) && text.parse::<u16>().is_ok() =>
                {
                    found.push((Select::Element(Value::number(text)), Claim::of(Span::new(at - 1, at + 1), 0.0)));
                }
                _ => {}
            }
        }
        found
    }
}

//! The calls that are made on the way to the last one.

use super::{Deed, Event};
use crate::rules::claim::{keep_best, when};
use crate::rules::context::Rules;
use crate::rules::naming::Naming;
use crate::rules::slots::Fill;
use crate::text::{Bits, Mask, Role, Span, is_weak, parts};
use hunch_case::{Member, Value};

impl Rules<'_> {
    /// The places where the sentence calls this method.
    pub(in crate::rules) fn called<'m>(&self, method: &'m Member) -> Vec<Event<'m>> {
        let verbs = self.verbs_for(method);
        let mut found = Vec::new();
        for fill in self.fill(&self.wants(method), 0, 0, 60) {
            for verb in verbs.iter().copied().map(Some).chain([None]) {
                if self.can_pair(verb, &fill)
                    && let Some(event) = self.call(method, &fill, verb, &verbs)
                {
                    found.extend(self.repeated(&event));
                    found.push(event);
                }
            }
        }
        keep_best(&mut found, 150, |event| self.gain(event.claim));
        found
    }

    /// The words that may stand for the method, from left to right.
    fn verbs_for(&self, method: &Member) -> Vec<Span> {
        let sentence = &self.sentence;
        let words = parts(&method.name);
        let mut verbs: Vec<_> = sentence.spelling(&method.name).map(|(at, _)| Span::at(at)).collect();
        for part in words.iter().filter(|part| !is_weak(part)).chain([&words.join(" ")]) {
            verbs.extend(sentence.hits(part).iter().filter(|hit| !hit.opposite).map(|hit| hit.span));
        }
        if method.params.is_empty() {
            verbs.extend((0..sentence.len()).filter(|&at| self.is_unknown_verb(at)).map(Span::at));
        }
        // The "up" of "ends up" is no step.
        let is_in_cue = |verb: &Span| {
            sentence.all(Role::Result).any(|cue| cue.start < verb.start && cue.mask() & verb.mask() == verb.mask())
        };
        verbs.retain(|verb| !is_in_cue(verb) && verb.mask() & self.undone == 0);
        verbs.sort_by_key(|span| (span.start, span.end));
        verbs.dedup();
        verbs
    }

    /// A word that is in no list may still be the student's word for a step. The student confirms it.
    fn is_unknown_verb(&self, at: usize) -> bool {
        let sentence = &self.sentence;
        let known_verbs = (self.member_words & !self.class_words) | sentence.mask(Role::Result);
        self.is_content(at)
            && !self.code_words.has(at)
            && !sentence.is_capital(at)
            && sentence.word(at).len() > 2
            && self.clause_around(Span::at(at)) & known_verbs == 0
    }

    /// A verb must be near its values. With no verb, the values must be plain to see.
    fn can_pair(&self, verb: Option<Span>, fill: &Fill) -> bool {
        let values = Span::around(fill.mask());
        if let Some(verb) = verb {
            return verb.mask() & fill.mask() == 0 && values.is_none_or(|values| verb.gap(values).len() <= 9);
        }
        let has_value = fill
            .args
            .iter()
            .any(|arg| !matches!(arg, Value::Earlier { .. } | Value::Unknown) && !arg.plain().is_empty());
        let is_one = values.is_some_and(|values| values.len() == 1 && self.sentence.word(values.start) == "one");
        has_value && !is_one && !fill.args.contains(&Value::Unknown)
    }

    fn call<'m>(&self, method: &'m Member, fill: &Fill, verb: Option<Span>, verbs: &[Span]) -> Option<Event<'m>> {
        let words = fill.mask() | verb.map_or(0, Span::mask);
        let hull = Span::around(words)?;
        let within = self.clause_around(hull) & !fill.mask();
        let naming = verb.map_or(Naming::default(), |verb| self.naming_by(method, verb, verbs, within));
        let is_bare = !fill.args.is_empty() && fill.mask() & self.hard == 0;
        if verb.is_some_and(|verb| self.class_words & verb.mask() != 0) && naming.strength < 0.6 && is_bare {
            return None;
        }
        let pair = verb.zip(Span::around(fill.mask()));
        let is_apart = pair.is_some_and(|(verb, values)| self.sentence.has_between(Role::Break, verb, values));
        let is_backwards = pair.is_some_and(|(verb, values)| values.end <= verb.start);
        let (hull, words) = match pair {
            Some((verb, values)) if self.encloses_object(verb, values) => (values, fill.mask()),
            _ => (hull, words),
        };
        let (vocabulary, from_comment) = self.vocabulary(method, within, false);
        let bonus = 4.0 * naming.strength - 2.0 + from_comment + self.spread(words)
            - when(is_backwards, 1.0)
            - when(is_apart, 2.5);
        let claim = fill.claim.plus(bonus).explaining(vocabulary | if naming.strength > 0.0 { naming.said } else { 0 });
        let claim = verb.map_or(claim, |verb| claim.using(verb));
        Some(Event {
            hull: Some(hull),
            anchor: verb,
            strength: naming.strength,
            claim,
            ..Event::new(method, Deed::Call, fill)
        })
    }

    /// How well this one of the `verbs` names the method. The same word elsewhere belongs to another call.
    fn naming_by(&self, method: &Member, verb: Span, verbs: &[Span], within: Mask) -> Naming {
        let repeats = verbs
            .iter()
            .filter(|other| **other != verb && self.sentence.word(other.start) == self.sentence.word(verb.start));
        let within = repeats.fold(within, |within, other| within & !other.mask());
        let naming = self.naming(&method.name, within, Some(verb), 0.5);
        if naming.said & verb.mask() == 0 { Naming::default() } else { naming }
    }

    /// In "pour a Jug(5) into a Jug(2)", the object that acts is made between the verb and its values.
    fn encloses_object(&self, verb: Span, values: Span) -> bool {
        verb.end <= values.start
            && (self.class_words.has(verb.end) || self.class_words.has(verb.end + 1))
            && self.hard & verb.gap(values).mask() != 0
    }
}

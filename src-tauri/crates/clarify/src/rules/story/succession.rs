//! How well one step of a story follows the others.

use super::Chain;
use crate::rules::calls::Ending;
use crate::rules::claim::when;
use crate::rules::context::Rules;
use crate::rules::steps::{Deed, Event, changes_state};
use crate::text::{Bits, NAMED, Role, Span};
use hunch_case::{Check, Effect, Type, Value};

impl Rules<'_> {
    /// How well an event follows those before it.
    pub(super) fn succession(&self, chain: &Chain, event: &Event, ending: &Ending) -> f32 {
        let Some(hull) = event.hull else { return 0.0 };
        if event.deed == Deed::Make {
            // In "making one with 150 charge throws", "charge" labels the value, and names no getter.
            let is_label = ending.event.anchor.is_some_and(|getter| getter.gap(hull).len() <= 1);
            return -self.making_cost(chain, event, hull, ending)
                - when(is_label && self.could_blame_getter(ending), 11.0);
        }
        let same = chain.events.last().filter(|last| std::ptr::eq(last.member, event.member));
        let bonus = match same.and_then(|last| Some((*last, last.hull?))) {
            Some((last, its_hull)) => {
                self.repetition(last, its_hull, event, hull) - when(last.order != event.order, 4.5)
            }
            None if event.strength != 0.0 => 0.0,
            None if event.args.is_empty() || event.claim.used & self.hard != 0 => -1.5,
            None => -5.0,
        };
        bonus
            - self.bare_verb_cost(event, &ending.event)
            - when(self.blames_getter(ending), 5.0)
            - self.result_cost(event, hull, ending)
            - self.lateness_cost(chain, hull, ending)
    }

    /// A story usually makes one object, and makes it first.
    fn making_cost(&self, chain: &Chain, event: &Event, hull: Span, ending: &Ending) -> f32 {
        let sentence = &self.sentence;
        let others = || chain.events.iter().copied().chain([&ending.event]);
        let calls = || chain.events.iter().filter(|step| step.deed == Deed::Call);
        let is_another = others().any(|made| made.deed == Deed::Make);
        let is_bare = event
            .values
            .is_some_and(|values| values.tokens().all(|at| sentence.is_word(at) && !sentence.is_capital(at)));
        // Of two objects, the one told first is the one that acts.
        let takes_object = |call: &Event| {
            call.values.is_some_and(|values| values.start < hull.start)
                && call.args.iter().zip(&call.member.params).any(|(arg, param)| {
                    matches!(arg, Value::New { .. })
                        && (param.ty.is_open() || self.api.is_a(&event.member.owner, &param.ty))
                })
        };
        when(is_another, 3.0 - event.strength.min(1.0) + when(is_bare, 4.0))
            + when(calls().next().is_some() && event.strength < 0.5, 2.5)
            + when(!is_another && calls().any(|step| step.anchor.is_none()), 3.0)
            + when(others().any(takes_object), 8.0)
    }

    /// Two calls of one method in a row. "push 4, 5 and 6" says the verb once, and "give back" is one step.
    fn repetition(&self, last: &Event, its_hull: Span, event: &Event, hull: Span) -> f32 {
        let sentence = &self.sentence;
        let gap = its_hull.gap(hull);
        let is_apart = sentence.has_between(Role::Break, its_hull, hull);
        let Some(verb) = event.anchor else {
            let is_link = |at: usize| (last.claim.explained | event.claim.explained).has(at) || self.weights[at] == 0.0;
            let unexplained =
                (gap.mask() & !last.claim.explained) | (Span::at(hull.end).mask() & !event.claim.explained);
            let goes_on = (is_apart || gap.is_empty())
                && gap.len() <= 6
                && gap.tokens().all(is_link)
                && self.step_words & unexplained == 0;
            return if goes_on { 2.5 } else { -1.0 };
        };
        let refers_back = event.args.iter().any(|arg| matches!(arg, Value::Earlier { .. }));
        let is_said_twice =
            gap.is_empty() && last.anchor.is_some_and(|last| sentence.word(last.start) == sentence.word(verb.start));
        let lacks_values =
            event.args.is_empty() || [last, event].iter().any(|step| step.args.contains(&Value::Unknown));
        when(!is_apart && (refers_back || lacks_values && !is_said_twice), -7.0)
    }

    /// "point" alone is not `awayPoint` in "one home point", and "the next one called" is one call.
    fn bare_verb_cost(&self, event: &Event, last: &Event) -> f32 {
        let sentence = &self.sentence;
        let Some(verb) = event.anchor.filter(|_| event.args.is_empty()) else { return 0.0 };
        let is_echo = std::ptr::eq(event.member, last.member)
            && last.anchor.is_some_and(|last| {
                !sentence.has_between(Role::Break, verb, last) && sentence.word(last.start) != sentence.word(verb.start)
            });
        if is_echo { 7.0 } else { when(event.strength > 0.0 && event.strength < 0.55, 2.0) }
    }

    /// When a step and a getter could each be what throws, it is the step.
    fn blames_getter(&self, ending: &Ending) -> bool {
        self.could_blame_getter(ending)
            && ending
                .event
                .anchor
                .zip(ending.expectation.focus)
                .is_some_and(|(getter, throws)| !getter.gap(throws).is_empty())
    }

    fn could_blame_getter(&self, ending: &Ending) -> bool {
        let last = &ending.event;
        let is_getter =
            last.deed == Deed::Call && last.args.is_empty() && !changes_state(last.member) && last.strength < 1.05;
        is_getter && matches!(ending.expectation.check, Check::Throws { .. })
    }

    /// What it costs to read a part of the expectation as a step.
    fn result_cost(&self, event: &Event, hull: Span, ending: &Ending) -> f32 {
        let sentence = &self.sentence;
        // The 150 in "the balance is 150" is not handed to anything.
        let takes_result = event
            .values
            .is_some_and(|values| sentence.ending_at(Role::Result, self.skip_articles(values.start)).is_some());
        // In "pop gives 3", the 3 is what `pop` gives.
        let gives_result = event.member.returns != Type::Void
            && ending
                .expectation
                .focus
                .is_some_and(|focus| focus.start >= hull.end && !sentence.has_between(Role::Break, hull, focus));
        when(takes_result && event.strength < 0.5, 7.0) + when(gives_result && ending.event.strength < NAMED, 3.0)
    }

    /// A step is told before the last call, unless a word such as "after" brings it in.
    fn lateness_cost(&self, chain: &Chain, hull: Span, ending: &Ending) -> f32 {
        let Some(last) = ending.event.hull else { return 0.0 };
        let said = ending.expectation.focus.filter(|_| !ending.event.member.may(Effect::Mutates)).unwrap_or(last);
        let is_late = |step: Span| step.start >= said.end;
        let is_condition = self.sentence.has_between(Role::Condition, said, hull)
            || chain.events.iter().any(|step| step.deed == Deed::Call && step.hull.is_some_and(is_late));
        when(last.mask() & hull.mask() != 0, 3.0) + when(is_late(hull) && !is_condition, 4.0)
    }
}

//! Puts the making of objects, the steps and the last call together.

mod cast;

use super::calls::Ending;
use super::claim::{Claim, keep_best};
use super::slots::MISSING;
use super::steps::{Deed, Event, changes_state};
use super::{Grammar, Reading};
use crate::text::{Role, Span};
use hunch_case::{Check, Class, Effect, Member, Type, Value};

const BEAM: usize = 10;
const MOST_STEPS: usize = 12;

/// Steps in the order in which the sentence tells them.
#[derive(Clone, Default)]
struct Chain<'e, 'a> {
    events: Vec<&'e Event<'a>>,
    claim: Claim,
}

impl<'a> Grammar<'a> {
    pub(super) fn story_readings(&self) -> Vec<Reading> {
        let is_relevant = |class: &&Class| {
            class.in_target || self.naming(hunch_case::simple_name(&class.name), u128::MAX, None, 1.0).strength > 0.6
        };
        let classes: Vec<&'a Class> = self.api.classes.iter().filter(is_relevant).collect();
        let mut events = Vec::new();
        for class in &classes {
            let has_state = class.methods.iter().chain(&class.fields).any(|member| !member.is_static);
            for constructor in class.constructors.iter().filter(|made| has_state && !made.params.is_empty()) {
                events.extend(self.made(constructor, 1));
            }
            events.extend(
                class.methods.iter().filter(|method| self.is_step(method)).flat_map(|method| self.called(method)),
            );
        }
        events.retain(|event| event.hull.is_some() && self.gain(event.claim) > -4.0);
        events.sort_by_key(|event| event.hull.map(|hull| hull.start));

        let mut endings = Vec::new();
        for class in &classes {
            let elsewhere = if class.in_target { 0.0 } else { -3.0 };
            let own = self.endings(class, !events.is_empty());
            endings.extend(own.into_iter().map(|ending| Ending { claim: ending.claim.plus(elsewhere), ..ending }));
        }
        keep_best(&mut endings, 200, |ending| {
            self.gain(ending.claim)
                - if events.is_empty() { 0.0 } else { 0.8 * self.weight(ending.claim.used & self.hard) }
        });
        let mut readings = Vec::new();
        for ending in &endings {
            for chain in self.chains(&events, ending) {
                readings.extend(self.cast(&chain.events, ending, chain.claim));
            }
        }
        readings
    }

    /// It changes something, or gives an object that a later call may use.
    fn is_step(&self, method: &Member) -> bool {
        let gives_object = matches!(&method.returns, Type::Class { name, .. } if self.api.class(name).is_some());
        let changes_object = method.changes.iter().any(|&index| method.params[index].ty.name().is_some());
        changes_state(method) || gives_object || changes_object
    }

    /// The best ways to account for the rest of the sentence, reading from left to right.
    fn chains<'e>(&self, events: &'e [Event<'a>], ending: &Ending<'a>) -> Vec<Chain<'e, 'a>> {
        let mut ending_at: Vec<Vec<Chain>> = vec![Vec::new(); self.sentence.len() + 1];
        let mut open = vec![Chain { events: Vec::new(), claim: ending.claim }];
        let worth = |chain: &Chain| self.gain(chain.claim) + self.lacks_object(chain, ending);
        let mut reached = 0;
        for event in events.iter().filter(|event| event.claim.used & ending.claim.used == 0) {
            let Some(hull) = event.hull else { continue };
            if reached <= hull.start {
                (reached..=hull.start).for_each(|at| open.append(&mut ending_at[at]));
                reached = hull.start + 1;
                keep_best(&mut open, BEAM, worth);
            }
            for chain in open.iter().filter(|chain| chain.events.len() < MOST_STEPS) {
                if let Some(claim) = chain.claim.join(event.claim) {
                    let claim = claim.plus(self.succession(chain, event, ending));
                    ending_at[hull.end].push(Chain { events: [&chain.events[..], &[event]].concat(), claim });
                }
            }
        }
        open.extend(ending_at.into_iter().flatten());
        keep_best(&mut open, 8, worth);
        open
    }

    /// What a chain will lose because nothing in it makes the object that the last call needs.
    fn lacks_object(&self, chain: &Chain, ending: &Ending) -> f32 {
        let member = ending.event.member;
        let is_made = chain.events.iter().any(|event| event.deed == Deed::Make) || ending.event.deed == Deed::Make;
        let fewest = self
            .api
            .class(&member.owner)
            .and_then(|class| class.constructors.iter().map(|made| made.params.len()).min());
        if is_made || member.is_static { 0.0 } else { MISSING * fewest.unwrap_or(0) as f32 }
    }

    /// How well an event follows those before it.
    fn succession(&self, chain: &Chain, event: &Event, ending: &Ending) -> f32 {
        let sentence = &self.sentence;
        let Some(hull) = event.hull else { return 0.0 };
        let before = chain.events.last().and_then(|last| Some((*last, last.hull?)));
        let mut bonus = 0.0;
        let takes_object = |call: &Event| {
            call.values.is_some_and(|values| values.start < hull.start)
                && call.args.iter().zip(&call.member.params).any(|(arg, param)| {
                    matches!(arg, Value::New { .. })
                        && (param.ty.is_open() || self.api.is_a(&event.member.owner, &param.ty))
                })
        };
        if event.deed == Deed::Make {
            let is_another = chain.events.iter().any(|made| made.deed == Deed::Make) || ending.event.deed == Deed::Make;
            let is_bare = event
                .values
                .is_some_and(|values| values.tokens().all(|at| sentence.is_word(at) && !sentence.is_capital(at)));
            let is_late = chain.events.iter().any(|step| step.deed == Deed::Call);
            bonus -= if is_another { 3.0 - event.strength.min(1.0) + if is_bare { 4.0 } else { 0.0 } } else { 0.0 }
                + if is_late && event.strength < 0.5 { 2.5 } else { 0.0 };
            bonus -= if chain.events.iter().any(|step| step.deed == Deed::Call && step.anchor.is_none()) && !is_another
            {
                3.0
            } else {
                0.0
            };
            // Of two objects, the one told first is the one that acts.
            bonus -= if chain.events.iter().copied().chain([&ending.event]).any(takes_object) { 8.0 } else { 0.0 };
        } else if let Some((last, its_hull)) = before.filter(|(last, _)| std::ptr::eq(last.member, event.member)) {
            let gap = its_hull.gap(hull);
            let is_apart = sentence.has_between(Role::Break, its_hull, hull);
            let is_link =
                |at: usize| (last.claim.explained | event.claim.explained) >> at & 1 == 1 || self.weights[at] == 0.0;
            let has_other_verb = self.step_words
                & (gap.mask() & !last.claim.explained | Span::at(hull.end).mask() & !event.claim.explained)
                != 0;
            // "push 4, 5 and 6" says the verb once, and "give back" is one step although it is two words.
            bonus += match event.anchor {
                None if (is_apart || gap.len() == 0)
                    && gap.len() <= 6
                    && gap.tokens().all(is_link)
                    && !has_other_verb =>
                {
                    2.5
                }
                None => -1.0,
                _ if !is_apart && event.args.iter().any(|arg| matches!(arg, Value::Earlier { .. })) => -7.0,
                Some(verb)
                    if last.anchor.is_some_and(|last| sentence.word(last.start) == sentence.word(verb.start))
                        && gap.len() == 0 =>
                {
                    0.0
                }
                Some(_)
                    if !is_apart
                        && (event.args.is_empty()
                            || [last, event].iter().any(|step| step.args.contains(&Value::Unknown))) =>
                {
                    -7.0
                }
                Some(_) => 0.0,
            };
            bonus -= if last.order != event.order { 4.5 } else { 0.0 };
        } else if event.strength == 0.0 {
            bonus -= if event.args.is_empty() || event.claim.used & self.hard != 0 { 1.5 } else { 5.0 };
        }
        if let Some(anchor) = event.anchor.filter(|_| event.deed == Deed::Call && event.args.is_empty()) {
            // "point" alone is not `awayPoint` in "one home point", and "the next one called" is one call.
            let is_echo = std::ptr::eq(event.member, ending.event.member)
                && ending.event.anchor.is_some_and(|last| {
                    !sentence.has_between(Role::Break, anchor, last)
                        && sentence.word(last.start) != sentence.word(anchor.start)
                });
            bonus -= if is_echo {
                7.0
            } else if event.strength > 0.0 && event.strength < 0.55 {
                2.0
            } else {
                0.0
            };
        }
        // When a step and a getter could each be what throws, it is the step.
        let is_getter = ending.event.deed == Deed::Call
            && ending.event.args.is_empty()
            && !changes_state(ending.event.member)
            && ending.event.strength < 1.05;
        if event.deed == Deed::Call
            && is_getter
            && matches!(ending.expectation.check, Check::Throws { .. })
            && ending.event.anchor.zip(ending.expectation.focus).is_some_and(|(getter, throws)| {
                self.hard & getter.gap(throws).mask() != 0 || getter.gap(throws).len() > 0
            })
        {
            bonus -= 5.0;
        }
        // The 150 in "the balance is 150" is not handed to anything.
        let is_result = event
            .values
            .is_some_and(|values| sentence.ending_at(Role::Result, self.skip_articles(values.start)).is_some());
        if event.deed == Deed::Call && event.strength < 0.5 && is_result {
            bonus -= 7.0;
        }
        // In "pop gives 3", the 3 is what `pop` gives.
        let is_expected_next = ending
            .expectation
            .focus
            .is_some_and(|focus| focus.start >= hull.end && !sentence.has_between(Role::Break, hull, focus));
        if event.deed == Deed::Call
            && event.member.returns != Type::Void
            && is_expected_next
            && ending.event.strength < 0.3
        {
            bonus -= 3.0;
        }
        if let Some(last) = ending.event.hull.filter(|_| event.deed == Deed::Call) {
            let is_inside = last.mask() & hull.mask() != 0;
            let said = ending
                .expectation
                .focus
                .map_or(last, |focus| if ending.event.member.may(Effect::Mutates) { last } else { focus });
            let is_condition = sentence.has_between(Role::Condition, said, hull)
                || chain
                    .events
                    .iter()
                    .any(|step| step.deed == Deed::Call && step.hull.is_some_and(|step| step.start >= said.end));
            bonus -=
                if is_inside { 3.0 } else { 0.0 } + if hull.start >= said.end && !is_condition { 4.0 } else { 0.0 };
        }
        bonus
    }

    /// The order in which the steps happen: "withdraw 5 after depositing 10" is told backwards.
    fn in_order<'e>(&self, told: &[&'e Event<'a>]) -> Vec<&'e Event<'a>> {
        let (mut ordered, mut steps): (Vec<&Event>, Vec<&Event>) =
            told.iter().partition(|event| event.deed == Deed::Make);
        let is_after = |at: usize| {
            self.sentence.word(at) == "after" && !["that", "this", "which", ","].contains(&self.sentence.word(at + 1))
        };
        let turn = steps.windows(2).position(|pair| {
            pair[0].hull.zip(pair[1].hull).is_some_and(|(a, b)| {
                let gap: Span = a.gap(b);
                gap.tokens().any(is_after)
                    && !gap.tokens().any(|at| ["and", "then", ",", "."].contains(&self.sentence.word(at)))
            })
        });
        if let Some(turn) = turn {
            steps[turn..].rotate_left(1);
        }
        ordered.extend(steps);
        ordered
    }
}

//! Puts the making of objects, the steps and the last call together.

mod cast;
mod succession;

use super::calls::Ending;
use super::claim::{Claim, keep_best};
use super::context::Rules;
use super::reading::Reading;
use super::slots::MISSING;
use super::steps::{Deed, Event, changes_state};
use crate::text::{Mask, Span};
use hunch_case::{Class, Member, Type, simple_name};

const BEAM: usize = 10;
const MOST_STEPS: usize = 12;

/// Steps in the order in which the sentence tells them.
#[derive(Clone, Default)]
struct Chain<'e, 'a> {
    events: Vec<&'e Event<'a>>,
    claim: Claim,
}

impl<'a> Rules<'a> {
    pub(super) fn story_readings(&self) -> Vec<Reading> {
        let is_relevant = |class: &&Class| {
            class.in_target || self.naming(simple_name(&class.name), Mask::MAX, None, 1.0).strength > 0.6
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

    /// The order in which the steps happen: "withdraw 5 after depositing 10" is told backwards.
    fn in_order<'e>(&self, told: &[&'e Event<'a>]) -> Vec<&'e Event<'a>> {
        let (mut ordered, mut steps): (Vec<&Event>, Vec<&Event>) =
            told.iter().partition(|event| event.deed == Deed::Make);
        let is_after = |at: usize| {
            self.sentence.word(at) == "after" && !self.sentence.is_one_of(at + 1, &["that", "this", "which", ","])
        };
        let turn = steps.windows(2).position(|pair| {
            pair[0].hull.zip(pair[1].hull).is_some_and(|(a, b)| {
                let gap: Span = a.gap(b);
                gap.tokens().any(is_after)
                    && !gap.tokens().any(|at| self.sentence.is_one_of(at, &["and", "then", ",", "."]))
            })
        });
        if let Some(turn) = turn {
            steps[turn..].rotate_left(1);
        }
        ordered.extend(steps);
        ordered
    }
}

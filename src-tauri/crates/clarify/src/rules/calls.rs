//! The call that a belief is about, with what is expected of it.

mod expected;
mod implied;

use super::claim::{Claim, keep_best, when};
use super::context::Rules;
use super::expectation::Expectation;
use super::naming::Naming;
use super::slots::Fill;
use super::steps::{Deed, Event};
use crate::text::{Mask, NAMED, NEAR_EXACT, Role, Span, parts};
use hunch_case::{Check, Class, Effect, Member, Value, simple_name};

/// The bonus for a member whose every word is said.
const NAME_BONUS: f32 = 5.0;

/// The last step of a reading.
#[derive(Clone)]
pub struct Ending<'a> {
    pub event: Event<'a>,
    pub expectation: Expectation,
    /// The result is an object, and the expectation is about its `toString`.
    pub as_text: Option<&'a Member>,
    pub claim: Claim,
}

/// The member whose endings are being listed.
#[derive(Clone, Copy)]
struct Target<'a> {
    member: &'a Member,
    deed: Deed,
    /// For a constructor, its class's.
    name: &'a str,
    in_story: bool,
}

impl<'a> Rules<'a> {
    /// `in_story`: other steps may come before it, so its words must be near the expectation.
    pub(super) fn endings(&self, class: &'a Class, in_story: bool) -> Vec<Ending<'a>> {
        let mut found = Vec::new();
        let has_getter = |field: &Member| {
            let is_getter = |method: &Member| {
                method.params.is_empty()
                    && method.returns == field.returns
                    && parts(&method.name).ends_with(&parts(&field.name))
            };
            class.methods.iter().any(is_getter)
        };
        let calls = class.methods.iter().map(|method| (method, Deed::Call));
        let fields = class.fields.iter().filter(|field| !has_getter(field)).map(|field| (field, Deed::Field));
        let constructors = class
            .constructors
            .iter()
            .filter(|made| !made.params.is_empty() || made.may(Effect::Prints))
            .map(|made| (made, Deed::Make));
        for (member, deed) in calls.chain(fields).chain(constructors) {
            let mut endings = self.endings_of(member, deed, in_story);
            keep_best(&mut endings, if in_story { 60 } else { 30 }, |ending| {
                self.gain(ending.claim) - if in_story { 0.8 * self.weight(ending.claim.used & self.hard) } else { 0.0 }
            });
            found.extend(endings);
        }
        found
    }

    fn endings_of(&self, member: &'a Member, deed: Deed, in_story: bool) -> Vec<Ending<'a>> {
        let name = if deed == Deed::Make { simple_name(&member.owner) } else { &member.name };
        let target = Target { member, deed, name, in_story };
        if self.needs_naming(target) {
            return Vec::new();
        }
        let expectations = self.expectations_of(member, deed);
        let mut found = Vec::new();
        for fill in self.fill(&self.wants(member), 0, 0, 40) {
            let unchanged = self.unchanged(member, &fill).map(|same| (same, None));
            for (expectation, as_text) in expectations.iter().chain(&unchanged) {
                let Some((event, expectation)) = self.last_call(target, &fill, expectation) else { continue };
                let repeated = if member.may(Effect::Mutates) { self.repeated(&event) } else { Vec::new() };
                for event in repeated.into_iter().chain([event]) {
                    found.push(Ending {
                        claim: event.claim,
                        event,
                        expectation: expectation.clone(),
                        as_text: *as_text,
                    });
                }
            }
        }
        found
    }

    /// Fields, and methods that the student did not write, are out of the question until the sentence names them.
    fn needs_naming(&self, Target { member, deed, name, .. }: Target) -> bool {
        let is_named = self.naming(name, Mask::MAX, None, 1.0).strength > NAMED;
        let is_inherited = deed == Deed::Call && member.line == 0;
        let is_implicit = self.api.idiom().is_plumbing(name) || is_inherited && name == member.accent().as_text;
        (deed == Deed::Field || is_inherited && name == member.accent().equality) && !is_named
            || is_implicit && self.sentence.spelt(name) == 0
    }

    /// Scores one set of arguments with one expectation. None if they do not go together.
    fn last_call(
        &self,
        target: Target<'a>,
        fill: &Fill,
        expectation: &Expectation,
    ) -> Option<(Event<'a>, Expectation)> {
        let Target { member, deed, in_story, .. } = target;
        let claim = fill.claim.join(expectation.claim)?;
        let mut expectation = expectation.clone();
        let args = Span::around(fill.mask());
        let is_cleared = expectation.doubtful && !in_story && self.has_verb_between(args, &expectation);
        expectation.doubtful &= !is_cleared;
        let claim = claim.plus(when(is_cleared, 2.0));

        let naming = self.naming_near(target, !claim.used, args, expectation.focus);
        let implied = self.imply(&mut expectation, &naming, claim.used, member)?;
        let (vocabulary, from_comment) = self.vocabulary(member, !claim.used, !member.may(Effect::Mutates));
        let mut claim = claim
            .plus(NAME_BONUS * naming.strength + from_comment + implied.bonus)
            .plus(self.arrangement(fill, expectation.focus) + prior(member, deed, naming.strength))
            .explaining(naming.said | vocabulary | implied.explained);
        // In a story, what throws is likelier a step that is told than a call that is not.
        if in_story && naming.strength < 0.5 && deed == Deed::Call && matches!(expectation.check, Check::Throws { .. })
        {
            if member.params.is_empty() && member.reads.is_empty() {
                return None;
            }
            claim.bonus -= 4.0;
        }
        claim.bonus += when(counts_noun(target.name, &naming, expectation.focus), 2.0);
        expectation.doubtful |= naming.strength < NAMED && self.expects_a_method_name(&expectation);
        if in_story {
            claim = self.placed_in_story(target, claim, naming.anchor, args, expectation.focus);
        }
        let hull = Span::around(fill.mask() | naming.anchor.map_or(0, Span::mask));
        let event =
            Event { hull, anchor: naming.anchor, strength: naming.strength, claim, ..Event::new(member, deed, fill) };
        Some((event, expectation))
    }

    /// "differ in 2 places" has no cue, but it has a verb between the inputs and the result.
    fn has_verb_between(&self, args: Option<Span>, expectation: &Expectation) -> bool {
        let Some((args, result)) = args.zip(expectation.focus) else { return false };
        let gap = args.gap(result);
        matches!(expectation.check, Check::Value { .. })
            && result.start >= args.end
            && gap.len() > 1
            && gap.tokens().any(|at| self.is_content(at) && !self.sentence.tokens[at].glued)
            && !self.sentence.is_after(Role::Break, gap.end)
    }

    /// A step is named near its arguments, and anything else near its result.
    fn naming_near(&self, target: Target, within: Mask, args: Option<Span>, result: Option<Span>) -> Naming {
        let focus = if target.member.may(Effect::Mutates) { args.or(result) } else { result.or(args) };
        let focus = focus.or(target.in_story.then(|| Span::at(self.sentence.len())));
        let far = match (target.in_story, target.deed) {
            (false, _) => 1.0,
            (true, Deed::Field) => 0.2,
            (true, _) => 0.4,
        };
        self.naming(target.name, within, focus, far)
    }

    /// Words that name another method are hardly the text that this one returns.
    fn expects_a_method_name(&self, expectation: &Expectation) -> bool {
        matches!(&expectation.check, Check::Value { value: Value::Text { .. }, .. })
            && expectation
                .focus
                .is_some_and(|text| text.mask() & self.member_words != 0 && !self.sentence.is_capital(text.start))
    }

    /// Keeps its verb from the other steps, and charges for words that lie apart.
    fn placed_in_story(
        &self,
        target: Target,
        mut claim: Claim,
        anchor: Option<Span>,
        args: Option<Span>,
        result: Option<Span>,
    ) -> Claim {
        if let Some(anchor) = anchor.filter(|_| target.deed != Deed::Make) {
            if target.member.may(Effect::Mutates) || result == Some(anchor) {
                claim = claim.using(anchor);
            }
            claim.bonus += args.map_or(0.0, |args| self.spread(anchor.mask() | args.mask()));
        }
        claim.plus(args.zip(result).map_or(0.0, |(args, result)| -0.1 * args.gap(result).len() as f32))
    }

    /// Results usually come after all the inputs, and seldom among them.
    pub(super) fn arrangement(&self, fill: &Fill, expected: Option<Span>) -> f32 {
        match Span::around(fill.mask()).zip(expected) {
            Some((inputs, expected)) if expected.start >= inputs.end => 1.0,
            Some((inputs, expected)) if expected.end <= inputs.start && self.result_cue(expected, &[]) < 1.0 => -1.5,
            Some((inputs, expected)) if expected.start > inputs.start && self.hard & expected.mask() != 0 => -1.0,
            _ => 0.0,
        }
    }
}

/// Some members are seldom meant unless they are named.
fn prior(member: &Member, deed: Deed, named: f32) -> f32 {
    match deed {
        Deed::Field if member.hidden && member.returns.element().is_some() => -6.0,
        Deed::Field if member.hidden => -2.5,
        _ if member.name == member.accent().as_text && named < NAMED => -2.0,
        Deed::Field => -0.5,
        Deed::Make => -1.0 - 4.0 * named,
        _ if member.hidden && named < NAMED => -1.0,
        _ => 0.0,
    }
}

/// "has 3 vowels" counts them without saying "count".
fn counts_noun(name: &str, naming: &Naming, result: Option<Span>) -> bool {
    naming.strength < NEAR_EXACT
        && naming.anchor.zip(result).is_some_and(|(noun, number)| noun.start == number.end)
        && parts(name).iter().any(|part| ["count", "num", "number"].contains(&part.as_str()))
}

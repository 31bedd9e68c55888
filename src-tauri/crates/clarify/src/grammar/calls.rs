//! The call that a belief is about, with what is expected of it.

use super::Grammar;
use super::claim::{Claim, keep_best};
use super::expectation::Expectation;
use super::naming::{Naming, sides};
use super::slots::{Fill, Want};
use super::steps::{Deed, Event};
use crate::text::{Mask, Role, Span, parts};
use hunch_case::{Check, Class, Effect, Member, Relation, Subject, Type, Value};

const NAMED: f32 = 5.0;

/// The last step of a reading.
#[derive(Clone)]
pub struct Ending<'a> {
    pub event: Event<'a>,
    pub expectation: Expectation,
    /// The result is an object, and the expectation is about its `toString`.
    pub as_text: Option<&'a Member>,
    pub claim: Claim,
}

impl<'a> Grammar<'a> {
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
        let name = if deed == Deed::Make { hunch_case::simple_name(&member.owner) } else { &member.name };
        let is_named = self.naming(name, Mask::MAX, None, 1.0).strength > 0.3;
        let is_inherited = deed == Deed::Call && member.line == 0;
        let is_implicit = ["values", "valueOf", "hashCode"].contains(&name) || is_inherited && name == "toString";
        if (deed == Deed::Field || is_inherited && name == "equals") && !is_named
            || is_implicit && self.sentence.spelt(name) == 0
        {
            return Vec::new();
        }
        let expectations = self.expectations_of(member, deed);
        let is_step = member.may(Effect::Mutates);
        let mut found = Vec::new();
        for fill in self.fill(&self.wants(member), 0, 0, 40) {
            let mut options: Vec<_> = expectations
                .iter()
                .filter_map(|(expectation, as_text)| {
                    Some((expectation.clone(), *as_text, fill.claim.join(expectation.claim)?))
                })
                .collect();
            options.extend(
                self.unchanged(member, &fill)
                    .into_iter()
                    .filter_map(|same| Some((same.clone(), None, fill.claim.join(same.claim)?))),
            );
            for (mut expectation, as_text, claim) in options {
                let args = Span::around(fill.mask());
                // "differ in 2 places" has no cue, but it has a verb between the inputs and the result.
                let gap = args
                    .zip(expectation.focus)
                    .filter(|(args, result)| result.start >= args.end)
                    .map(|(args, result)| args.gap(result));
                let has_verb = gap.is_some_and(|gap| {
                    gap.tokens().any(|at| self.is_content(at) && !self.sentence.tokens[at].glued)
                        && !self.sentence.is(Role::Break, gap.end - 1)
                        && gap.len() > 1
                });
                let is_cleared =
                    expectation.doubtful && has_verb && !in_story && matches!(expectation.check, Check::Value { .. });
                expectation.doubtful &= !is_cleared;
                let claim = claim.plus(if is_cleared { 2.0 } else { 0.0 });
                let focus = if is_step { args.or(expectation.focus) } else { expectation.focus.or(args) };
                let focus = focus.or(in_story.then(|| Span::at(self.sentence.len())));
                let naming = self.naming(
                    name,
                    !claim.used,
                    focus,
                    if !in_story {
                        1.0
                    } else if deed == Deed::Field {
                        0.2
                    } else {
                        0.4
                    },
                );
                let Some(implied) = self.imply(&mut expectation, &naming, claim.used, member) else { continue };
                let (vocabulary, from_comment) = self.vocabulary(member, !claim.used, !is_step);
                let mut claim = claim
                    .plus(NAMED * naming.strength + from_comment + implied.bonus)
                    .explaining(naming.said | vocabulary | implied.explained);
                claim.bonus += self.arrangement(&fill, expectation.focus) + prior(member, deed, naming.strength);
                if in_story
                    && naming.strength < 0.5
                    && deed == Deed::Call
                    && matches!(expectation.check, Check::Throws { .. })
                {
                    if member.params.is_empty() && member.reads.is_empty() {
                        continue;
                    }
                    claim.bonus -= 4.0;
                }
                // "has 3 vowels" counts them without saying "count".
                let is_counter =
                    ["count", "num", "number"].iter().any(|word| parts(name).iter().any(|part| part == word));
                if is_counter
                    && naming.strength < 0.9
                    && naming.anchor.zip(expectation.focus).is_some_and(|(noun, number)| noun.start == number.end)
                {
                    claim.bonus += 2.0;
                }
                // Words that name another method are hardly the text that this one returns.
                let is_text = matches!(&expectation.check, Check::Value { value: Value::Text { .. }, .. });
                expectation.doubtful |= is_text
                    && naming.strength < 0.3
                    && expectation.focus.is_some_and(|text| {
                        text.mask() & self.member_words != 0 && !self.sentence.is_capital(text.start)
                    });
                let hull = Span::around(fill.mask() | naming.anchor.map_or(0, Span::mask));
                if let Some(anchor) = naming.anchor.filter(|_| in_story && deed != Deed::Make) {
                    claim = if is_step || expectation.focus == Some(anchor) { claim.using(anchor) } else { claim };
                    claim.bonus += args.map_or(0.0, |args| self.spread(anchor.mask() | args.mask()));
                }
                if let Some((args, focus)) = args.zip(expectation.focus).filter(|_| in_story) {
                    claim.bonus -= 0.1 * args.gap(focus).len() as f32;
                }
                let event = Event {
                    member,
                    deed,
                    args: fill.args.clone(),
                    chosen: fill.chosen.clone(),
                    times: 1,
                    order: fill.order(),
                    hull,
                    values: args,
                    anchor: naming.anchor,
                    strength: naming.strength,
                    claim,
                };
                let repeated = if is_step { self.repeated(&event) } else { Vec::new() };
                for event in repeated.into_iter().chain([event]) {
                    found.push(Ending { claim: event.claim, event, expectation: expectation.clone(), as_text });
                }
            }
        }
        found
    }

    /// A method's parameters, then the lines that it reads.
    pub(super) fn wants(&self, member: &Member) -> Vec<Want> {
        let mut wants: Vec<_> = member.params.iter().map(Want::param).collect();
        if let [only] = &mut wants[..] {
            only.labels.extend(sides(member).0);
            if member.name == "equals" {
                only.ty = Type::class(&member.owner);
            }
        }
        for want in wants.iter_mut().filter(|want| {
            want.ty.is_open()
                || want
                    .ty
                    .name()
                    .is_some_and(|name| self.api.class(name).is_some_and(|class| class.constants.is_empty()))
        }) {
            want.also = self.references();
        }
        wants.extend(member.reads.iter().map(|read| self.wanted_line(read, false)));
        wants
    }

    fn expectations_of(&self, member: &'a Member, deed: Deed) -> Vec<(Expectation, Option<&'a Member>)> {
        let labels = sides(member).1;
        let mut found = if deed == Deed::Field { Vec::new() } else { self.exceptions() };
        let says_print = self.sentence.mask(Role::Print) != 0;
        if member.may(Effect::Prints) || member.may(Effect::Dialogs) {
            let has_other_result =
                member.returns != Type::Void || member.may(Effect::Mutates) || !member.changes.is_empty();
            let bonus = if says_print {
                0.0
            } else if has_other_result {
                -5.0
            } else {
                -2.0
            };
            found.extend(
                self.printed(&labels)
                    .into_iter()
                    .map(|printed| Expectation { claim: printed.claim.plus(bonus), ..printed }),
            );
        }
        if deed != Deed::Make && member.returns != Type::Void {
            let returns = if member.returns.is_open() {
                Type::Variable { name: String::new(), bound: None }
            } else {
                member.returns.clone()
            };
            found.extend(self.expectations(Subject::Result, &returns, &labels));
            if *returns.unboxed() == Type::Boolean {
                // Its value and place are settled by `imply`.
                found.push(Expectation::new(Check::is(Value::Bool { value: true }), Claim::default(), None));
            }
        }
        for (index, param) in member.params.iter().enumerate() {
            let is_container = param.ty.element().is_some()
                || matches!(param.ty, Type::Map { .. })
                || param.ty.is_class("java.lang.StringBuilder");
            let bonus = match (member.changes.contains(&index), member.returns == Type::Void) {
                _ if !is_container => continue,
                (true, true) => 0.0,
                (true, false) => -3.0,
                // A method that should change its argument and does not is a bug worth finding.
                (false, true) if !member.may(Effect::Prints) && !member.may(Effect::Mutates) => -1.0,
                _ => continue,
            };
            let afterwards = self.expectations(Subject::Argument(index), &param.ty, &[]);
            found.extend(
                afterwards.into_iter().map(|changed| Expectation { claim: changed.claim.plus(bonus), ..changed }),
            );
        }
        let mut found: Vec<_> = found.into_iter().map(|expectation| (expectation, None)).collect();
        let result_class = member
            .returns
            .name()
            .and_then(|name| self.api.class(name))
            .filter(|class| deed == Deed::Call && class.constants.is_empty());
        if let Some(to_string) = result_class
            .and_then(|class| class.methods.iter().find(|method| method.name == "toString" && method.line > 0))
        {
            let texts =
                self.expectations(Subject::Result, &Type::String, &[]).into_iter().filter(|text| text.focus.is_some());
            found.extend(texts.map(|text| (Expectation { claim: text.claim.plus(-2.0), ..text }, Some(to_string))));
        }
        found
    }

    /// "stays the same" expects the student's own argument back.
    fn unchanged(&self, member: &Member, fill: &Fill) -> Option<Expectation> {
        let said = self.sentence.all(Role::Unchanged).next()?;
        let (subject, index) = match member.changes[..] {
            [index] if member.returns == Type::Void => (Subject::Argument(index), index),
            _ => (Subject::Result, member.params.iter().position(|param| param.ty == member.returns)?),
        };
        let is_whole_claim = self.sentence.ends_at(said.end) || self.sentence.is(Role::Condition, said.end);
        let value = fill
            .args
            .get(index)
            .filter(|value| is_whole_claim && !matches!(value, Value::New { .. } | Value::Earlier { .. }))?
            .clone();
        let check = Check::Value { subject, select: None, relation: Relation::Is, value, upper: None };
        Some(Expectation::new(check, Claim::of(said, 3.0), Some(said)))
    }

    /// "91 is prime" expects true without saying so. None if the sentence makes no such claim.
    fn imply(&self, expectation: &mut Expectation, naming: &Naming, used: Mask, member: &Member) -> Option<Claim> {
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
        let is_asserted = sentence.word(0).starts_with("assert");
        let has_verb = (0..sentence.len())
            .any(|at| ["should", "shouldnt", "is", "isnt", "are", "arent"].contains(&sentence.word(at)));
        let is_bare_call = naming.is_identifier && !is_asserted && !has_verb;
        let is_linked = has_verb
            || (0..sentence.len()).any(|at| {
                [
                    "has", "have", "hasnt", "can", "cant", "cannot", "was", "be", "as", "does", "doesnt", "gets",
                    "contains",
                ]
                .contains(&sentence.word(at))
            });
        let is_chatter = used & self.hard == 0
            && !is_linked
            && naming.anchor.is_some_and(|anchor| used & Span::new(0, anchor.start).mask() == 0)
            && used != 0;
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
        expectation.doubtful = naming.strength < 0.3 && !(judged.is_some() && (is_a_check || is_step));
        Some(
            Claim::default()
                .plus(if naming.strength > 0.6 { 2.5 } else { 0.5 })
                .explaining(judged.map_or(0, |(span, _)| span.mask())),
        )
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
        _ if member.name == "toString" && named < 0.3 => -2.0,
        Deed::Field => -0.5,
        Deed::Make => -1.0 - 4.0 * named,
        _ if member.hidden && named < 0.3 => -1.0,
        _ => 0.0,
    }
}

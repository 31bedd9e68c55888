//! Recognises a claim that the rules cannot read, though they would find a Case in it.

use super::parse::Parse;
use crate::text::{Role, Span};
use hunch_case::{Action, Api, Check, Effect, Member, Relation};

pub fn is_beyond(api: &Api, belief: &Parse) -> bool {
    let sentence = &belief.sentence;
    let asserts = [Role::Result, Role::Above, Role::Below].iter().any(|&role| sentence.mask(role) != 0);
    asserts
        && sentence.starting_at(Role::Asking, 0).is_none()
        && (is_compared(api, belief) || is_general(belief) || is_left_hanging(belief))
}

/// "f(4) is twice f(2)" names more calls than its reading has.
fn is_compared(api: &Api, belief: &Parse) -> bool {
    let sentence = &belief.sentence;
    let is_applied = |at: usize| sentence.is_one_of(at + 1, &["(", "of"]) || sentence.is_literal(at + 1);
    let calls = |method: &Member| {
        let calls = sentence.spelling(&method.name).filter(|&(at, is_exact)| is_exact && is_applied(at));
        calls.fold(0, |mask, (at, _)| mask | Span::at(at).mask())
    };
    let methods = api.targets().flat_map(|class| &class.methods).filter(|method| is_function(method));
    let members: Vec<_> = methods.filter(|method| calls(method) != 0).cloned().collect();
    let said = members.iter().fold(0, |mask, method| mask | calls(method)).count_ones() as usize;
    let is_made =
        |action: &Action| action.member().is_some_and(|made| members.iter().any(|member| member.name == made.name));
    let made =
        belief.readings.first().map_or(0, |best| best.case.steps.iter().filter(|step| is_made(&step.action)).count());
    said > made.max(1)
}

/// A comparison after the last value is with something that only words describe, so no number is the result.
fn is_left_hanging(belief: &Parse) -> bool {
    let sentence = &belief.sentence;
    let Some(best) = belief.readings.first() else { return false };
    let expects_a_number = matches!(best.case.expect.check, Check::Value { relation: Relation::Is, .. })
        && best.case.checked_type().is_some_and(|ty| ty.is_number());
    let mut rest = (0..sentence.len()).rev().take_while(|&at| !sentence.is_literal(at));
    expects_a_number && rest.any(|at| sentence.is(Role::Above, at) || sentence.is(Role::Below, at))
}

/// "for every number from 1 to 20", or a function applied "twice".
fn is_general(belief: &Parse) -> bool {
    let sentence = &belief.sentence;
    let Some(best) = belief.readings.first().filter(|best| best.is_named) else { return false };
    let Some(method) = best.case.last().member().filter(|method| is_function(method)) else { return false };
    let has = |words: &[&str]| (0..sentence.len()).any(|at| words.contains(&sentence.word(at)));
    let is_range = |at: usize| {
        sentence.number(at).is_some()
            && sentence.is_one_of(at + 1, &["to", "and"])
            && sentence.number(at + 2).is_some()
            && sentence.is_after(Role::Between, at)
    };
    let over_a_range = has(&["every", "all", "each", "any"]) && (0..sentence.len()).any(is_range);
    let over_a_range = over_a_range
        && (belief.clean().is_none() || (0..sentence.len()).filter(|&at| sentence.is_literal(at)).count() == 2);
    let on_itself = best.leftover.iter().any(|word| word == "twice") && method.params[0].ty == method.returns;
    over_a_range || on_itself
}

fn is_function(method: &Member) -> bool {
    !method.may(Effect::Mutates) && !method.params.is_empty()
}

//! A selection in the editor says which methods a belief is about.

use crate::text::parts;
use hunch_case::{Api, Case, Member};
use std::ops::RangeInclusive;

fn is_within(member: &Member, lines: &RangeInclusive<u32>) -> bool {
    member.line <= *lines.end() && *lines.start() <= member.end_line
}

/// The API without what lies outside the lines, or None if they hold no method.
pub fn narrowed(api: &Api, lines: &RangeInclusive<u32>) -> Option<Api> {
    let (mut api, mut found) = (api.clone(), false);
    for class in api.classes.iter_mut().filter(|class| class.in_target) {
        let about_objects = class.methods.iter().any(|method| !method.is_static && is_within(method, lines));
        // What a method did to its object can be seen only through the others.
        let observes = |method: &Member| about_objects && !method.is_static && method.params.is_empty();
        class.methods.retain(|method| is_within(method, lines) || observes(method));
        class.program.take_if(|program| !is_within(&program.main, lines));
        found |= !class.methods.is_empty() || class.program.is_some();
    }
    found.then_some(api)
}

/// The Case is about the selection, or the belief names another method outright.
pub fn respects(case: &Case, belief: &str, lines: &RangeInclusive<u32>) -> bool {
    let said: Vec<_> = belief.split(|c: char| !c.is_alphanumeric()).flat_map(parts).collect();
    let is_named = |member: &Member| parts(&member.name).iter().all(|part| said.contains(part));
    let mut members = case.steps.iter().filter_map(|step| step.action.member());
    members.any(|member| is_within(member, lines)) || case.last().member().is_some_and(is_named)
}

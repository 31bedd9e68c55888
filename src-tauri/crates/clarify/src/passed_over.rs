//! A step that the sentence names and a reading does not take. Without it, the claim is about another state.

use crate::text::{Commas, Kind, cut, is_weak, parts, stem};
use hunch_case::{Action, Api, Case, Effect, Member, simple_name};
use std::collections::BTreeSet;

/// The methods that change something, and whose names the sentence has in words that nothing in the reading explains.
pub fn steps(sentence: &str, cases: &[Case], api: &Api) -> Vec<String> {
    let words = cut(sentence, Commas::Separators).into_iter().filter(|token| token.kind == Kind::Word);
    let said: BTreeSet<_> = words.flat_map(|token| stems(&sentence[token.bytes])).collect();
    let called: Vec<_> = cases.iter().flat_map(Case::members).collect();
    let names = called.iter().flat_map(|member| {
        [&*member.name, simple_name(&member.owner)].into_iter().chain(member.params.iter().map(|param| &*param.name))
    });
    let values = cases.iter().flat_map(Case::slots).map(|slot| slot.value.plain());
    let explained: BTreeSet<_> = names.map(String::from).chain(values).flat_map(|text| stems(&text)).collect();
    let is_passed_over = |method: &&Member| {
        let name = stems(&method.name);
        name.is_subset(&said) && !name.is_subset(&explained)
    };
    // A program calls its own methods.
    let is_direct = |case: &Case| !matches!(case.last(), Action::Run { .. });
    let methods = api.targets().flat_map(|class| &class.methods).filter(|_| cases.iter().any(is_direct));
    let steps = methods.filter(|method| method.may(Effect::Mutates) || !method.changes.is_empty());
    steps.filter(is_passed_over).map(|method| method.name.clone()).collect::<BTreeSet<_>>().into_iter().collect()
}

fn stems(text: &str) -> BTreeSet<String> {
    parts(text).iter().filter(|part| !is_weak(part)).map(|part| stem(part)).collect()
}

//! Everything that had a part in a value: what it was made from, and the conditions that let lines run or kept them from it.

use crate::history::History;
use crate::skips::{Skip, Skips};
use hunch_language::{Deed, Evaluation, SiteKind, Storage};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// What is reached through a condition counts as this much further away than an input.
const THROUGH_A_CONDITION: u32 = 2;

/// Where a slice starts.
#[derive(Default)]
pub struct Roots<'a> {
    pub values: Vec<&'a Evaluation>,
    pub skips: Vec<Skip<'a>>,
}

#[derive(Clone, Copy)]
pub struct Cause<'a> {
    pub node: &'a Evaluation,
    /// In lines, from the value.
    pub distance: u32,
    /// No condition lies on the way to the value.
    pub is_direct: bool,
    /// The line that it kept from running.
    pub skipped: Option<u32>,
}

pub struct Slice<'a> {
    /// By id, and so in the order of the run.
    pub causes: BTreeMap<u32, Cause<'a>>,
    /// Some of the causes lie among the steps that were left out.
    pub is_cut: bool,
}

pub fn slice<'a>(history: &'a History, skips: &Skips<'a>, roots: &Roots<'a>) -> Slice<'a> {
    let mut slice = Slice { causes: BTreeMap::new(), is_cut: false };
    // Direct causes come first, so that each is marked as one.
    let mut waiting: BinaryHeap<_> = roots.values.iter().map(|node| Reverse((false, 0, node.id))).collect();
    let mut skipped = BTreeMap::new();
    for skip in &roots.skips {
        skipped.insert(skip.condition.id, skip.effect.line);
        waiting.push(Reverse((true, THROUGH_A_CONDITION, skip.condition.id)));
    }
    while let Some(Reverse((is_indirect, distance, id))) = waiting.pop() {
        let Some(node) = history.node(id) else {
            slice.is_cut = true;
            continue;
        };
        if slice.causes.contains_key(&id) {
            continue;
        }
        slice.causes.insert(id, Cause { node, distance, is_direct: !is_indirect, skipped: None });
        for &input in &node.inputs {
            let is_line = history.node(input).is_some_and(|input| history.stands_alone(input));
            waiting.push(Reverse((is_indirect, distance + u32::from(is_line), input)));
        }
        let guard = history.stands_alone(node).then(|| history.guard_of(node)).flatten();
        waiting.extend(guard.map(|guard| Reverse((true, distance + THROUGH_A_CONDITION, guard.id))));
        for skip in missed_chances(history, skips, node) {
            skipped.entry(skip.condition.id).or_insert(skip.effect.line);
            waiting.push(Reverse((true, distance + THROUGH_A_CONDITION, skip.condition.id)));
        }
    }
    slice.causes.iter_mut().for_each(|(id, cause)| cause.skipped = skipped.get(id).copied());
    slice
}

/// The skipped lines that would have changed what this read, or ended its call before it.
fn missed_chances<'a>(history: &History, skips: &Skips<'a>, node: &Evaluation) -> Vec<Skip<'a>> {
    let site = history.site(node);
    if site.kind == SiteKind::Return || node.throwing {
        return skips.between(0, node.id, |skip| skip.condition.call == node.call && skip.effect.deed == Deed::Leaves);
    }
    let Some(name) = site.name.as_deref().filter(|_| site.kind == SiteKind::Read) else { return Vec::new() };
    let made = history.inputs(node).find(|input| history.site(input).parent != Some(node.site));
    let is_local = site.place == Some(Storage::Local);
    skips.between(made.map_or(0, |made| made.id), node.id, |skip| {
        let could_reach = !is_local || skip.condition.call == node.call;
        let is_object = node.value.object.is_some();
        let by_a_call = skip.effect.deed == Deed::Calls && !is_local;
        could_reach && (skip.would(Deed::Sets, name) || is_object && skip.would(Deed::Changes, name) || by_a_call)
    })
}

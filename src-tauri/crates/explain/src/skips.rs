//! The lines that conditions kept from running, and what those lines would have done.

use crate::history::History;
use hunch_language::{Deed, Evaluation, LineEffect, SiteBranch, SiteKind};
use std::collections::HashSet;

/// How far back a value's missed chances are looked for, so that a long run stays quick to explain.
const MOST_LOOKED_AT: usize = 400;

#[derive(Clone, Copy)]
pub struct Skip<'a> {
    pub condition: &'a Evaluation,
    pub effect: &'a LineEffect,
}

/// In the order of the run.
pub struct Skips<'a>(Vec<Skip<'a>>);

impl<'a> Skips<'a> {
    pub fn new(history: &'a History) -> Skips<'a> {
        let conditions = history.trace.nodes.iter().filter(|node| history.site(node).kind == SiteKind::Condition);
        let of = |condition: &'a Evaluation| {
            let skipped = history.site(condition).branches.iter().filter(move |it| !was_taken(history, condition, it));
            skipped.flat_map(|branch| &branch.effects).map(move |effect| Skip { condition, effect })
        };
        Skips(conditions.flat_map(of).collect())
    }

    /// Of each condition's evaluations between two others, the last that skipped a line which `matters`.
    pub fn between(&self, after: u32, before: u32, matters: impl Fn(&Skip) -> bool) -> Vec<Skip<'a>> {
        let earlier = &self.0[..self.0.partition_point(|skip| skip.condition.id < before)];
        let recent = earlier.iter().rev().take(MOST_LOOKED_AT).take_while(|skip| skip.condition.id >= after);
        let mut found: Vec<_> = recent.filter(|skip| matters(skip)).copied().collect();
        // Of the lines that one evaluation skipped, the first is named.
        found.sort_by_key(|skip| (std::cmp::Reverse(skip.condition.id), skip.effect.line));
        let mut seen = HashSet::new();
        found.retain(|skip| seen.insert(skip.condition.site));
        found
    }
}

impl Skip<'_> {
    pub fn would(&self, deed: Deed, name: &str) -> bool {
        self.effect.deed == deed && self.effect.name == name
    }
}

fn was_taken(history: &History, condition: &Evaluation, branch: &SiteBranch) -> bool {
    if let Some(when) = branch.when {
        return condition.value.text.eq_ignore_ascii_case(&when.to_string());
    }
    let next = history.stack(history.place_of(condition.step) + 1).next().filter(|frame| frame.call == condition.call);
    next.is_some_and(|frame| (branch.line..=branch.last_line).contains(&history.sites[frame.site].line))
}

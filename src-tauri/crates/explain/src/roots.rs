//! Which evaluations are "the result" of a run.

use crate::heap::STATICS;
use crate::history::History;
use crate::skips::{Skip, Skips};
use crate::slice::Roots;
use hunch_case::text::shortened;
use hunch_language::{Deed, Evaluation, Held, ObjectKind, SiteKind, StepKind};
use std::collections::HashSet;

const MOST_OBJECTS: usize = 100;
/// Enough to hold one whole round of most endless loops.
const LAST_STEPS: u32 = 60;

/// What a test was looking at.
#[derive(Clone, Debug, PartialEq)]
pub enum Sought {
    Value,
    /// With the text that stood in place of the one that it wanted.
    Output(Option<String>),
    /// The code had to be stopped.
    End,
}

/// None if nothing of the student's ran.
pub fn question(history: &History, sought: &Sought) -> Option<String> {
    history.trace.steps.last()?;
    Some(match (sought, thrown(history), &history.trace.result) {
        (Sought::End, ..) => "Why did it keep going?".into(),
        (_, Some(thrown), _) => {
            format!("Why did it {} {}?", history.throw[0], thrown.value.text.split(':').next().unwrap_or_default())
        }
        (Sought::Output(_), ..) if history.trace.output.is_empty() => "Why did it print nothing?".into(),
        (Sought::Output(_), ..) => "Why did it print that?".into(),
        (_, _, Some(taken)) => {
            format!("Why is it {}?", shortened(&history.heap.in_words(&taken.value, taken.step), 40))
        }
        _ => "Why did it end like that?".into(),
    })
}

pub fn roots<'a>(history: &'a History, skips: &Skips<'a>, sought: &Sought) -> Roots<'a> {
    match (sought, thrown(history)) {
        (Sought::End, _) => going_round(history, skips),
        (_, Some(thrown)) => {
            // What a deep recursion never reached is no input of its exception.
            let is_deep = history.frame_of(thrown).is_some_and(|frame| frame.depth > LAST_STEPS);
            let mut roots = if is_deep { going_round(history, skips) } else { Roots::default() };
            roots.values.push(thrown);
            roots
        }
        (Sought::Output(nearest), _) => printing(history, skips, nearest.as_deref()),
        (Sought::Value, _) => value(history, skips),
    }
}

/// The exception that the last step let out.
pub fn thrown(history: &History) -> Option<&Evaluation> {
    history.trace.steps.last().filter(|step| step.kind == StepKind::Throw)?;
    history.trace.nodes.iter().rfind(|node| node.throwing)
}

/// What made the things inside these objects, and what could have changed them before `step`.
pub fn inside<'a>(history: &'a History, skips: &Skips<'a>, objects: &[u32], step: u32, roots: &mut Roots<'a>) {
    let end = history.trace.nodes.iter().find(|node| node.step > step).map_or(u32::MAX, |node| node.id);
    for (_, version) in history.heap.reached(objects.iter().copied(), step, MOST_OBJECTS) {
        let is_collection = !matches!(version.kind, ObjectKind::Object | ObjectKind::Opaque);
        roots.values.extend(version.origin.and_then(|id| history.node(id)));
        version.cells.iter().for_each(|cell| add_cell(history, skips, cell, end, roots));
        if is_collection || version.origin.is_some() {
            roots.skips.extend(skips.between(0, end, |skip| matches!(skip.effect.deed, Deed::Changes | Deed::Calls)));
        }
    }
}

fn add_cell<'a>(history: &'a History, skips: &Skips<'a>, cell: &Held, end: u32, roots: &mut Roots<'a>) {
    roots.values.extend(cell.origin.into_iter().chain(cell.missed).filter_map(|id| history.node(id)));
    if let Some(name) = &cell.name {
        let could_set = |skip: &Skip| skip.would(Deed::Sets, name) || skip.effect.deed == Deed::Calls;
        roots.skips.extend(skips.between(cell.origin.unwrap_or(0), end, could_set));
    }
}

fn value<'a>(history: &'a History, skips: &Skips<'a>) -> Roots<'a> {
    let (taken, mut roots) = (history.trace.result.as_ref(), Roots::default());
    let place = history.place_of(taken.map_or(u32::MAX, |taken| taken.step));
    let (Some(step), Some(frame)) = (history.trace.steps.get(place), history.stack(place).last()) else { return roots };
    let returned = frame.variables.iter().find(|held| held.name.as_deref() == Some("return"));
    roots.values.extend(returned.and_then(|held| history.node(held.origin?)));
    if let Some(object) =
        taken.and_then(|taken| taken.value.object).filter(|&it| history.heap.at(it, step.at).is_some())
        && (returned.is_none_or(|held| held.value.object.is_none_or(|it| it == object)))
    {
        inside(history, skips, &[object], step.at, &mut roots);
    } else if let Some(held) = returned {
        inside(history, skips, held.value.object.as_slice(), step.at, &mut roots);
    } else {
        // The test looked into an object itself.
        let objects: Vec<_> = frame.variables.iter().filter_map(|held| held.value.object).chain([STATICS]).collect();
        let reached = history.heap.reached(objects.iter().copied(), step.at, MOST_OBJECTS);
        let cells = reached.iter().flat_map(|(_, version)| &version.cells);
        let same: Vec<_> = cells.filter(|cell| taken.is_some_and(|taken| taken.value == cell.value)).collect();
        same.iter().for_each(|cell| add_cell(history, skips, cell, u32::MAX, &mut roots));
        if same.is_empty() {
            inside(history, skips, &objects, step.at, &mut roots);
        }
    }
    if taken.is_none() {
        // It may have wanted an exception.
        roots.skips.extend(skips.between(0, u32::MAX, |skip| matches!(skip.effect.deed, Deed::Leaves | Deed::Calls)));
    }
    roots
}

fn printing<'a>(history: &'a History, skips: &Skips<'a>, nearest: Option<&str>) -> Roots<'a> {
    let mut values: Vec<_> = history.trace.nodes.iter().filter(|node| node.prints).collect();
    let nearest = nearest.map(|text| text.trim_matches(|c: char| !c.is_alphanumeric())).filter(|text| !text.is_empty());
    let shows = |node: &&Evaluation| nearest.is_some_and(|text| history.printed(node.step, node.step).contains(text));
    if values.iter().any(shows) {
        values.retain(shows);
    }
    Roots { values, skips: skips.between(0, u32::MAX, |skip| matches!(skip.effect.deed, Deed::Prints | Deed::Calls)) }
}

/// The last test of each condition that was still being tested, or failing that the last line.
fn going_round<'a>(history: &'a History, skips: &Skips<'a>) -> Roots<'a> {
    let (nodes, mut seen) = (&history.trace.nodes, HashSet::new());
    let first = nodes.last().map_or(0, |node| node.step.saturating_sub(LAST_STEPS));
    let recent = nodes.iter().rev().take_while(|node| node.step >= first);
    let is_telling = |node: &&Evaluation| matches!(history.site(node).kind, SiteKind::Condition | SiteKind::Parameter);
    let mut values: Vec<_> = recent.filter(is_telling).filter(|node| seen.insert(node.site)).collect();
    if values.is_empty() {
        values.extend(nodes.iter().rfind(|node| history.stands_alone(node)));
    }
    let since = nodes.iter().find(|node| node.step >= first).map_or(0, |node| node.id);
    Roots { values, skips: skips.between(since, u32::MAX, |skip| skip.effect.deed != Deed::Prints) }
}

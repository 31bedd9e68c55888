//! A loop as a table, with a row for each round and a column for each thing that changes.

use crate::heap::STATICS;
use crate::history::History;
use crate::view::{Round, RoundCell, Rounds};
use hunch_language::{Held, TraceFrame};

const MOST_COLUMNS: usize = 8;

struct Stretch<'a> {
    number: u32,
    first: usize,
    last: usize,
    frame: &'a TraceFrame,
    /// Only the loop's own head ran, to find that it was over.
    is_only_a_test: bool,
}

/// The innermost loop around the step at this place.
pub fn rounds(history: &History, place: usize) -> Option<Rounds> {
    let (call, of) = history.stack(place).find_map(|frame| Some((frame.call, *frame.rounds.first()?)))?;
    let mut stretches = Vec::<Stretch>::new();
    for at in history.place_of(of.began)..history.trace.steps.len() {
        let Some(frame) = history.stack(at).find(|frame| frame.call == call) else { continue };
        let Some(round) = frame.rounds.iter().find(|round| round.began == of.began && round.number > 0) else {
            continue;
        };
        let is_head = frame.site == of.site;
        match stretches.last_mut().filter(|last| last.number == round.number) {
            Some(last) => (last.last, last.frame, last.is_only_a_test) = (at, frame, last.is_only_a_test && is_head),
            None => {
                stretches.push(Stretch { number: round.number, first: at, last: at, frame, is_only_a_test: is_head })
            }
        }
    }
    stretches.pop_if(|last| last.is_only_a_test);

    let states: Vec<_> = stretches.iter().map(|stretch| state(history, stretch)).collect();
    let mut columns = Vec::<String>::new();
    for (name, _) in states.iter().flatten().filter(|(_, cell)| cell.changed) {
        if columns.len() < MOST_COLUMNS && !columns.contains(name) {
            columns.push(name.clone());
        }
    }
    let row = |(stretch, state): (&Stretch, &Vec<(String, RoundCell)>)| {
        let cell =
            |column| state.iter().find(|(name, _)| name == column).map(|(_, cell)| cell.clone()).unwrap_or_default();
        let steps = &history.trace.steps;
        let printed = history.printed(steps[stretch.first].at, steps[stretch.last].at);
        Round {
            round: stretch.number,
            step: stretch.last,
            first: stretch.first,
            cells: columns.iter().map(cell).collect(),
            printed,
        }
    };
    let (site, rows) = (&history.sites[of.site], stretches.iter().zip(&states).map(row).collect());
    Some(Rounds { source: site.source, line: site.line, columns, rows })
}

/// The variables at the end of a round, with the fields of its object and those of none.
fn state(history: &History, stretch: &Stretch) -> Vec<(String, RoundCell)> {
    let (first, now) = (history.trace.steps[stretch.first].at, history.trace.steps[stretch.last].at);
    let is_named = |held: &Held, name| held.name.as_deref() == Some(name);
    let variables = &stretch.frame.variables;
    let own = variables.iter().find(|held| is_named(held, "this")).and_then(|held| held.value.object);
    let holders = own.into_iter().chain([STATICS]).filter_map(|object| history.heap.at(object, now));
    let fields = holders.flat_map(|version| version.cells.iter().map(|cell| &**cell));
    let one = |held: &Held| {
        let (origin, text) = (held.origin.and_then(|id| history.node(id)), history.heap.in_words(&held.value, now));
        let inside_changed =
            held.value.object.is_some() && text != history.heap.in_words(&held.value, first.saturating_sub(1));
        let changed = inside_changed || origin.is_some_and(|node| node.step >= first);
        (held.name.clone().unwrap_or_default(), RoundCell { text, changed, origin: origin.map(|node| node.id) })
    };
    variables
        .iter()
        .filter(|held| !is_named(held, "this") && !is_named(held, "return"))
        .chain(fields)
        .map(one)
        .collect()
}

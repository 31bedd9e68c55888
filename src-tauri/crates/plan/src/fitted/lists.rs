//! A method that takes a list of numbers: the summaries that the sheet allows, and the lists worth trying.

use super::selection::{Bound, Selection};
use super::summary::{ListReading, Summary, View, numbers, sorted};
use super::{Answer, Evidence, Role, Said, Trial};
use crate::Group;
use crate::draft::Proposal;
use crate::inputs::with;
use crate::pattern;
use crate::subject::{Point, number};
use hunch_case::Type;

fn speaks_of_ties(said: &Said) -> bool {
    said.line.has(pattern!(
        "(?:ties?|tied|shares?|shared|several|more than once|more than # |(?:#|more) [a-z]+ (?:have|are|share)|duplicates?|repeat(?:s|ed)?|distinct|different) "
    ))
}

/// The summaries that the sheet has words for, each with the requirement that has them.
fn summaries(evidence: &Evidence) -> Vec<(Summary, usize)> {
    let ties: Vec<_> = evidence.said.iter().filter(|it| speaks_of_ties(it)).collect();
    // Both, unless the sentences about ties have words for just one.
    let choice = |yes: &str, no: &str| {
        let says = |words| ties.iter().any(|it| it.line.says(0..it.line.len(), words));
        [true, false].into_iter().filter(|it| says(yes) == says(no) || *it == says(yes)).collect::<Vec<_>>()
    };
    let mut found = Vec::new();
    let mut add = |words, summaries: Vec<Summary>| {
        found.extend(evidence.cue(words).into_iter().flat_map(|at| summaries.iter().map(move |it| (*it, at))));
    };
    let ends = [true, false];
    let counts_from_one =
        evidence.cue(pattern!("(?:numbered|counting|counted|starting) (?:from|at) |first [a-z]+ is [a-z]+ # "));
    let firsts =
        if counts_from_one.is_none() && evidence.cue(pattern!("index ")).is_some() { &[0][..] } else { &[0, 1] };
    add(pattern!("(?:how many|number of|counts?) "), vec![Summary::Count]);
    add(pattern!("(?:sum|sums|total|adds?|added|altogether) "), vec![Summary::Sum]);
    add(pattern!("(?:average|averages|mean) "), vec![Summary::Mean]);
    add(pattern!("median "), vec![Summary::Median]);
    add(pattern!("(?:range|spread|difference|gap|minus) "), vec![Summary::Spread]);
    add(
        pattern!("(?:[a-z]{3,}est|best|worst|max|min|maximum|minimum|peak) "),
        ends.map(|is_high| Summary::Extreme { is_high }).into(),
    );
    for (is_high, counts_ties) in
        ends.into_iter().flat_map(|end| choice("also both", "distinct different").into_iter().map(move |it| (end, it)))
    {
        add(pattern!("(?:second|runner|next) "), vec![Summary::RunnerUp { is_high, counts_ties }]);
    }
    for (is_last, from) in choice("last latest later recent", "first earliest earlier")
        .into_iter()
        .flat_map(|it| firsts.iter().map(move |from| (it, *from)))
    {
        let each = [None, Some(true), Some(false)].map(|is_high| Summary::Position { is_high, is_last, from });
        add(pattern!("(?:index|position|which [a-z]+|number of the) "), each.into());
    }
    add(
        pattern!("(?:consecutive|in a row|run|streak|spell|unbroken) "),
        vec![Summary::Run { extra: 0 }, Summary::Run { extra: 1 }],
    );
    add(pattern!("(?:any|some|at least #|ever|contains?) "), vec![Summary::Any]);
    add(pattern!("(?:all|every|each|never|no) "), vec![Summary::All]);
    add(pattern!("(?:new (?:array|list)|only|keeps?|removes?|without) "), vec![Summary::Kept]);
    found
}

fn readings(evidence: &Evidence, list: usize) -> Vec<ListReading> {
    let (inputs, mut views) = (&evidence.subject.inputs, vec![View::Values]);
    if evidence
        .cue(pattern!(
            "(?:drop|drops|dropped|discard|discarded|thrown? (?:away|out)|removed?|ignored?|(?:left|leave) out) "
        ))
        .is_some()
    {
        views.extend([View::Trimmed(1, 1), View::Trimmed(1, 0), View::Trimmed(0, 1)]);
    }
    if evidence.cue(pattern!("(?:next|neighbou?r[a-z]*|adjacent|consecutive|previous|before|successive) ")).is_some() {
        views.extend(evidence.cue(pattern!("(?:rises?|increases?|gains?|climbs?|growth) ")).map(|_| View::Rises));
        views.extend(evidence.cue(pattern!("(?:falls?|drops?|decreases?|loss|descents?) ")).map(|_| View::Falls));
        views.extend(
            evidence.cue(pattern!("(?:differences?|changes?|jumps?|gaps?|swings?|direction) ")).map(|_| View::Gaps),
        );
    }
    views.extend(
        evidence.cue(pattern!("(?:running|cumulative|so far|reach|reached|reaches) ")).map(|_| View::RunningTotals),
    );
    let is_whole = evidence.subject.gives().is_some_and(|ty| ty.is_number() && !ty.is_floating());
    let rounding: Option<fn(f64) -> f64> = match () {
        _ if !is_whole => None,
        _ if evidence.cue(pattern!("nearest ")).is_some() => Some(f64::round),
        _ => evidence
            .cue(pattern!("(?:round(?:ed|ing|s)? (?:[a-z]+ ){0,2}down|integer division) "))
            .map(|_| f64::floor as _),
    };
    let (selections, mut found) = (Selection::all(evidence), Vec::new());
    for (summary, requirement) in summaries(evidence) {
        for (&view, selection) in views.iter().flat_map(|view| selections.iter().map(move |it| (view, it))) {
            let unused: Vec<_> =
                (0..inputs.len()).filter(|&at| at != list && !selection.uses(Bound::Input(at))).collect();
            let needs_a_test = matches!(
                summary,
                Summary::Count
                    | Summary::Run { .. }
                    | Summary::Any
                    | Summary::All
                    | Summary::Kept
                    | Summary::Position { is_high: None, .. }
            );
            let is_steps = selection.uses(Bound::Previous) || !matches!(view, View::Values | View::Trimmed(..));
            if unused.len() > 1
                || needs_a_test && selection.tests.is_empty()
                || summary == (Summary::Run { extra: 1 }) && !is_steps
            {
                continue;
            }
            let (selection, factor) = (selection.clone(), unused.first().copied());
            found.push(ListReading { list, view, selection, summary, factor, rounding, requirement });
        }
    }
    found.retain(|reading| evidence.fits(reading));
    found
}

/// The sentences that may hold a further rule, of which the reading knows nothing.
fn twists<'a>(evidence: &'a Evidence, reading: &ListReading) -> Vec<&'a Said> {
    let qualifies = pattern!(
        "(?:if|unless|except|exception|however|ignored?|skip|skipped|twice|double|doubled|half|stops?|until|only once|counts? once|once [a-z]+ (?:has|is)|instead|capped|treated|counts? as) "
    );
    let reads_ties = matches!(reading.summary, Summary::Position { .. } | Summary::RunnerUp { .. })
        || matches!(reading.view, View::Trimmed(..));
    let is_twist = |said: &&Said| {
        let is_strange = |amount: f64| amount.abs() > 1.0 && !reading.selection.uses(Bound::Figure(amount));
        let mut figures = said.line.tokens.iter().filter(|it| it.is_figure() && !it.is_used).filter_map(|it| it.number);
        let is_range = said.line.has(pattern!("(?:between|from) # (?:and|to) # |out of # "));
        let is_read = reading.selection.tests.iter().any(|test| test.requirement == said.requirement)
            || reads_ties && speaks_of_ties(said);
        said.line.has(qualifies) && !is_read && !said.line.has(pattern!(r"\? $"))
            || !is_range && figures.any(is_strange)
    };
    evidence.lines(Role::Rule).filter(is_twist).collect()
}

/// An example's list with a value that it lacks: one at a limit, a tie, or one that makes the mean uneven.
fn new_values(
    evidence: &Evidence,
    reading: &ListReading,
    point: &Point,
    values: &[f64],
) -> Vec<(Vec<f64>, Group, Option<usize>)> {
    let (order, last) = (sorted(values), values.len() - 1);
    let put = |at: usize, value: f64| [&values[..at], &[value], &values[at + 1..]].concat();
    let mut found = Vec::new();
    for test in reading.selection.tests.iter().filter(|_| reading.view == View::Values) {
        let at_limit = |limit: f64| vec![put(0, limit), put(last, limit), vec![limit; values.len()]];
        let lists = match test.bound {
            Bound::Figure(limit) => at_limit(limit),
            Bound::Input(input) => point[input].as_f64().map_or(Vec::new(), at_limit),
            Bound::Mean => [0.0, 1.0].map(|more| [vec![order[0]; last], vec![order[0] + more]].concat()).into(),
            Bound::Neighbours => {
                [order[last], order[0]].map(|end| vec![order[last / 2], end, end, order[last / 2]]).into()
            }
            Bound::Previous => vec![put(last, values[last - 1]), put(0, values[1])],
            Bound::Parity => Vec::new(),
        };
        found.extend(lists.into_iter().map(|list| (list, Group::Boundary, Some(test.requirement))));
    }
    let signed = pattern!(
        "(?:may|can|could|might) (?:[a-z]+ ){0,2}be (?:negative|below #) |negative [a-z]+ (?:are|is) (?:allowed|possible) "
    );
    let negative = evidence.said.iter().find(|it| it.line.has(signed) && !it.line.has(pattern!("(?:not|never|no) ")));
    let shows_negative =
        evidence.examples(reading).into_iter().filter_map(|it| numbers(&it[reading.list])).flatten().any(|it| it < 0.0);
    if negative.is_some() || shows_negative {
        let below = values.iter().map(|it| -it.abs().max(1.0)).collect();
        found.push((below, Group::Normal, negative.map(|it| it.requirement)));
    }
    let ties = evidence.said.iter().find(|it| speaks_of_ties(it));
    let has_none = evidence.said.iter().any(|it| {
        it.line.has(pattern!("(?:are (?:all )?(?:distinct|different|unique)|no # [a-z]+ are|no (?:ties|duplicates)) "))
    });
    if ties.is_some() && !has_none && reading.selection.tests.is_empty() {
        for end in [order[last], order[0]] {
            let other = values.iter().rposition(|it| *it != order[0] && *it != order[last]).unwrap_or(last);
            found.push((put(other, end), Group::Boundary, ties.map(|it| it.requirement)));
        }
    }
    let inner = values.iter().position(|it| *it == order[last / 2 + 1]).filter(|&at| values[at] - 1.0 > order[0]);
    let divides = matches!(reading.summary, Summary::Mean | Summary::Median);
    found.extend(inner.filter(|_| divides).map(|at| (put(at, values[at] - 1.0), Group::Normal, None)));
    found
}

/// An example with the input that sets a limit moved to one of the values which it is compared with.
fn limit_at_a_value(evidence: &Evidence, reading: &ListReading, point: &Point) -> Option<Trial> {
    let ([test], values) = (&reading.selection.tests[..], reading.viewed(point)?) else { return None };
    let Bound::Input(input) = test.bound else { return None };
    let limit = number(*sorted(&values).get(values.len() / 2)?, &evidence.subject.inputs[input].ty)?;
    Some(Trial { point: with(point, input, &limit), group: Group::Boundary, requirement: Some(test.requirement) })
}

/// None unless the method takes one list of numbers.
pub fn cards(evidence: &Evidence) -> Option<Vec<Proposal>> {
    let inputs = &evidence.subject.inputs;
    let list = inputs.iter().position(|input| input.ty.element().is_some_and(Type::is_number))?;
    let readings = readings(evidence, list);
    let (first, mut examples) = (readings.first()?, Vec::new());
    examples.extend(
        evidence
            .examples(first)
            .into_iter()
            .filter_map(|point| Some((point, numbers(&point[list]).filter(|it| it.len() > 1)?))),
    );
    examples.sort_by_key(|(_, values)| std::cmp::Reverse(values.len()));

    let twists = twists(evidence, first);
    let is_ordered = |values: &Vec<f64>| values.is_sorted() || values.iter().rev().is_sorted();
    let may_need_order = examples.iter().all(|(_, values)| is_ordered(values))
        && evidence
            .cue(pattern!("(?:sorted|ascending|descending|increasing|never (?:go|goes|decrease)[a-z]*|cumulative) "))
            .is_some();
    let is_about_order = |said: &&Said| {
        said.line.has(pattern!("(?:first|last|final|stops?|until|after|before|end|row|consecutive|wraps?|circular) "))
    };
    if may_need_order || twists.iter().any(is_about_order) {
        return None;
    }
    let (mut fresh, mut turned) = (Vec::new(), Vec::new());
    for (point, values) in examples.iter().take(2) {
        let trial = |(values, group, requirement): (Vec<f64>, _, _)| {
            Some(Trial { point: with(point, list, &Answer::List(values).value(&inputs[list].ty)?), group, requirement })
        };
        if twists.is_empty() && fresh.is_empty() {
            fresh.extend(limit_at_a_value(evidence, first, point));
            fresh.extend(new_values(evidence, first, point, values).into_iter().filter_map(trial));
        }
        let (rising, last) = (sorted(values), values.len() - 1);
        let falling = rising.iter().rev().copied().collect();
        let orders =
            [rising, falling, [&values[last..], &values[..last]].concat(), [&values[1..], &values[..1]].concat()];
        turned.extend(orders.into_iter().filter_map(|values| trial((values, Group::Normal, None))));
    }
    fresh.truncate(6);
    fresh.extend(turned);
    Some(evidence.propose(&readings, fresh, first.requirement))
}

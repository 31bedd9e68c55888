//! Where the answer turns only at the sheet's limits, an example holds all the way to the nearest of them.

use super::{Evidence, Role};
use crate::Group;
use crate::draft::Proposal;
use crate::inputs::{edges, with};
use crate::pattern;
use crate::rules::Condition;
use crate::subject::{Expected, Kind, Point};
use crate::units::converted;
use hunch_case::Value;

/// The figures at which the answer may turn. None if the sheet works something out from the inputs.
fn figures(evidence: &Evidence) -> Option<Vec<f64>> {
    let works_out = pattern!(
        r"(?:sum|total|overall|average|mean|difference|product|ratio|combined|times|per|each|every|by #|even (?:and|or|numbers?)|odd|digits?|ends|ending|equals?|same|multiple|divisible|divisors?|squared?|plus|minus|remaining|remainder|prime|half|twice|double|than (?:the|their|its)|so on|%|\*|/|\+ [a-z#]) "
    );
    let mut all = Vec::new();
    for two in evidence.said.iter().flat_map(|it| it.line.tokens.windows(2)).filter(|two| !two[0].is_used) {
        let inputs = evidence.subject.inputs.iter();
        all.extend(
            two[0]
                .number
                .iter()
                .flat_map(|&it| inputs.clone().map(move |input| converted(it, &two[1].word, &input.name))),
        );
    }
    all.extend(evidence.said.iter().filter_map(|it| it.line.tokens.last()?.number));
    let is_answer = |value: &Value| match value.as_f64() {
        Some(amount) => amount == 0.0 || evidence.rules.clauses.iter().any(|it| it.amount() == Some(amount)),
        None => !value.plain().contains(|c: char| c.is_ascii_digit()),
    };
    let is_stepped =
        evidence.ordinary().all(|(_, card)| matches!(&card.expected, Expected::Value(value) if is_answer(value)));
    (is_stepped && !evidence.lines(Role::Rule).any(|said| said.line.has(works_out))).then_some(all)
}

pub fn cards(evidence: &Evidence) -> Option<Vec<Proposal>> {
    let (subject, clauses) = (evidence.subject, &evidence.rules.clauses);
    let atoms: Vec<_> = clauses.iter().flat_map(|it| it.condition.atoms()).collect();
    let is_read = |input: usize, figure: f64| {
        atoms
            .iter()
            .any(|atom| matches!(atom, Condition::Limit { input: on, limit, .. } if (*on, *limit) == (input, figure)))
    };
    let is_fixed = matches!(subject.kind, Kind::Function | Kind::Program) && !subject.has_more;
    let figures = figures(evidence).filter(|_| is_fixed)?;
    let sides = |point: &Point| atoms.iter().map(|atom| atom.holds(point)).collect::<Vec<_>>();
    let mut cards = Vec::new();
    for (point, example) in evidence.ordinary().filter(|(_, it)| it.is_example) {
        for edge in edges(subject, clauses, point) {
            let card = |side: &Value| {
                let (from, to, moved) = (point[edge.input].as_f64()?, side.as_f64()?, with(point, edge.input, side));
                let is_passed = |&figure: &f64| {
                    let is_an_end = figure == from || figure == to;
                    (from.min(to)..=from.max(to)).contains(&figure) && !(is_an_end && is_read(edge.input, figure))
                };
                (sides(&moved) == sides(point) && !figures.iter().any(is_passed)).then_some(())?;
                Some(Proposal {
                    case: subject.case(&moved, &example.expected)?,
                    point: Some(moved),
                    group: Group::Boundary,
                    requirements: vec![clauses[edge.clause].requirement, example.requirements[0]],
                    working: Some(format!("on the same side of every limit as the example {}", example.case.reading())),
                    is_example: false,
                    ..example.clone()
                })
            };
            cards.extend(edge.sides.iter().filter_map(card));
        }
    }
    Some(cards)
}

//! "`deposit` adds the amount to the balance": one call on a new object, where the sheet says nothing more of it.

use crate::Group;
use crate::draft::Proposal;
use crate::examples::Sheet;
use crate::line::Line;
use crate::pattern;
use crate::subject::{Expected, Kind, Point, Subject, number, stem};
use hunch_case::{Action, Step, Type};

/// `made` gives a subject's ordinary inputs, the constructor's first. `known` may tell what a new object holds.
pub fn cards(
    sheet: &Sheet,
    asked: &[usize],
    known: &[Proposal],
    made: impl Fn(usize) -> Option<Point>,
) -> Vec<Proposal> {
    let methods =
        || asked.iter().map(|&at| (at, &sheet.subjects[at])).filter(|(_, it)| matches!(it.kind, Kind::Method(_)));
    let mut cards = Vec::new();
    for (at, getter) in
        methods().filter(|(_, it)| it.member.params.is_empty() && it.gives().is_some_and(Type::is_number))
    {
        let Some((point, start)) = made(at).and_then(|point| Some((point.clone(), start(getter, &point, known, at)?)))
        else {
            continue;
        };
        for (index, method) in
            methods().filter(|(_, it)| matches!(&it.member.params[..], [only] if only.ty.is_number()))
        {
            let Some((requirement, sign, may_empty)) = change(sheet, index, method, getter) else { continue };
            let part = if sign > 0.0 { 3.0 } else { (start / 3.0).floor() };
            for (amount, group) in
                [(part, Group::Normal)].into_iter().chain(may_empty.then_some((start, Group::Boundary)))
            {
                let values = number(amount, &method.member.params[0].ty)
                    .zip(getter.gives().and_then(|ty| number(start + sign * amount, ty)));
                let Some((given, result)) = values.filter(|_| amount > 0.0) else { continue };
                let (mut steps, expected) = (getter.steps(&point), Expected::Value(result));
                steps.insert(
                    1,
                    Step::from(Action::Call { on: Some(0), method: method.member.clone(), args: vec![given] }),
                );
                let working = Some(format!("{start} {} {amount}", if sign > 0.0 { '+' } else { '-' }));
                let card = |case| Proposal {
                    subject: at,
                    point: None,
                    case,
                    expected: expected.clone(),
                    group,
                    requirements: vec![requirement],
                    working,
                    is_example: false,
                };
                cards.extend(getter.case_after(steps, &expected).map(card));
            }
        }
    }
    cards
}

/// From the constructor's input of the getter's name, or from what the sheet says of a new object.
fn start(getter: &Subject, point: &Point, known: &[Proposal], at: usize) -> Option<f64> {
    let is_its = |input: &crate::subject::Input| {
        input.named.last().is_some_and(|word| getter.words == [word.clone()])
            && !pattern!("(?i)m(?:ax|in)").is_match(&input.name)
    };
    let said = known.iter().find(|it| it.subject == at && it.is_example && it.point.as_ref() == Some(point));
    match said.map(|it| &it.expected) {
        Some(Expected::Value(value)) => value.as_f64(),
        _ => point[getter.inputs.iter().position(is_its)?].as_f64(),
    }
}

/// The sentence, whether it adds or takes away, and whether all that is there may be taken.
fn change(sheet: &Sheet, index: usize, method: &Subject, getter: &Subject) -> Option<(usize, f64, bool)> {
    let own = sheet
        .requirements
        .iter()
        .enumerate()
        .filter(|(_, it)| (it.about.contains(&index) || it.is_guessed) && !it.illustrates);
    let lines: Vec<_> = own.map(|(at, it)| (at, it.is_guessed, Line::new(&it.text, sheet.subjects))).collect();
    let has_figures = |line: &Line| line.tokens.iter().any(|token| token.is_figure() && token.number != Some(0.0));
    if lines.iter().any(|(.., line)| {
        has_figures(line) || line.has(pattern!("(?:fee|interest|half|twice|double|per|each|every|minimum) "))
    }) {
        return None;
    }
    let names_both = |line: &Line| {
        let given = method.inputs.last().is_some_and(|input| line.tokens.iter().any(|token| token.means(input)));
        given && line.tokens.iter().any(|token| getter.words.contains(&stem(&token.word)))
    };
    let (at, _, line) = lines
        .iter()
        .find(|(_, is_guessed, line)| !is_guessed && names_both(line) && !line.has(pattern!("(?:if|when|not) ")))?;
    let refuses_more =
        lines.iter().any(|(.., line)| line.has(pattern!("(?:(?:greater|more|larger) than|exceeds) the ")));
    match (
        line.has(pattern!("(?:adds?|increases?) ")),
        line.has(pattern!("(?:subtracts?|deducts?|removes?|decreases?|reduces?) ")),
    ) {
        (true, false) => Some((*at, 1.0, false)),
        (false, true) => Some((*at, -1.0, refuses_more)),
        _ => None,
    }
}

//! "The level never goes above 100": each method is used far too much, and the object must still be within its bounds.

use crate::Group;
use crate::draft::Proposal;
use crate::examples::Sheet;
use crate::line::Line;
use crate::pattern;
use crate::subject::{Expected, Kind, Point, Subject, number, stem};
use hunch_case::{Action, Check, Relation, Step, Type, Value};

const TOO_OFTEN: u32 = 40;
const TOO_MUCH: f64 = 1000.0;

/// `made` gives a subject's ordinary inputs, the constructor's first.
pub fn cards(sheet: &Sheet, asked: &[usize], made: impl Fn(usize) -> Option<Point>) -> Vec<Proposal> {
    let methods = || {
        asked
            .iter()
            .map(|&at| (at, &sheet.subjects[at]))
            .filter(|(_, it)| matches!(it.kind, Kind::Method(_)) && it.has_more)
    };
    let is_getter = |it: &Subject| it.member.params.is_empty() && it.gives().is_some_and(Type::is_number);
    let getters: Vec<_> = methods().filter(|(_, it)| is_getter(it)).collect();
    let may_throw = |at: usize| {
        sheet.requirements.iter().any(|it| it.text.contains("xception") && (it.about.contains(&at) || it.is_guessed))
    };
    let mut cards = Vec::new();
    for (requirement, said) in sheet.requirements.iter().enumerate().filter(|(_, said)| !said.illustrates) {
        let line = Line::new(&said.text, sheet.subjects);
        let is_named = |it: &Subject| line.tokens.iter().any(|token| it.words.contains(&stem(&token.word)));
        let named: Vec<_> = getters.iter().filter(|(_, it)| getters.len() == 1 || is_named(it)).collect();
        let ([(at, getter)], false) = (&named[..], line.has(pattern!("(?:if|when|assume) "))) else { continue };
        let Some(point) = made(*at) else { continue };
        let is_general = line.has(pattern!("never "));
        let changes = |(index, it): &(usize, &Subject)| {
            let acts = it.gives().is_none() || it.member.may(hunch_case::Effect::Mutates);
            acts && !may_throw(*index) && (is_general || said.about.contains(index) && !said.is_guessed)
        };
        for ((relation, limit), (_, method)) in limits(&line, getter, &point)
            .into_iter()
            .flat_map(|it| methods().filter(changes).map(move |method| (it.clone(), method)))
        {
            let Some(args) =
                method.member.params.iter().map(|param| number(TOO_MUCH, &param.ty)).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let (mut steps, times) = (getter.steps(&point), if args.is_empty() { TOO_OFTEN } else { 1 });
            steps.insert(1, Step { action: Action::Call { on: Some(0), method: method.member.clone(), args }, times });
            let expected = Expected::Value(limit);
            let Some(mut case) = getter.case_after(steps, &expected) else { continue };
            if let Check::Value { relation: is, .. } = &mut case.expect.check {
                *is = relation;
            }
            cards.push(Proposal {
                subject: *at,
                point: None,
                case,
                expected,
                group: Group::Boundary,
                requirements: vec![requirement],
                working: None,
                is_example: false,
            });
        }
    }
    cards
}

/// A limit is a number, or one of the constructor's inputs.
fn limits(line: &Line, getter: &Subject, point: &Point) -> Vec<(Relation, Value)> {
    let is_firm = line.has(pattern!("(?:never|cannot|can't|no further|maximum|minimum|capped) "));
    let bound = pattern!(
        "(?:above|over|exceeds?|more than|maximum of|capped at|below|under|less than|minimum of|down to) (?:the |its )?[#a-z]+ |(?:becomes?|goes|go|be) negative "
    );
    let limit = |span: std::ops::Range<usize>| {
        let last = &line.tokens[span.end - 1];
        let given = getter.inputs.iter().position(|input| last.means(input)).and_then(|at| point[at].as_f64());
        let amount = last.number.or(given).or((last.word == "negative").then_some(0.0))?;
        let relation = if line.says(span, "below under less minimum down negative") {
            Relation::AtLeast
        } else {
            Relation::AtMost
        };
        Some((relation, number(amount, getter.gives()?)?))
    };
    line.find(bound).into_iter().filter(|_| is_firm).filter_map(limit).collect()
}

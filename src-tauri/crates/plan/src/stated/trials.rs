//! What the model's statement is asked, once it has been checked. Every input stays near one that the sheet shows.

use crate::Group;
use crate::draft::Proposal;
use crate::examples::Sheet;
use crate::inputs::with;
use crate::line::Line;
use crate::pattern;
use crate::subject::{Kind, Point, Subject, number};
use hunch_case::{Action, Step, Value};

pub struct Trial {
    pub subject: usize,
    pub point: Option<Point>,
    pub steps: Vec<Step>,
    pub group: Group,
    pub requirement: usize,
}

fn figures(text: &str) -> Vec<f64> {
    Line::new(text, &[]).tokens.iter().filter(|it| it.is_figure()).filter_map(|it| it.number).collect()
}

/// The open cards' inputs, the numbers that the rules name, and the examples turned round or in capitals.
pub fn of_function(sheet: &Sheet, at: usize, rules: &[usize], known: &[&Proposal]) -> Vec<Trial> {
    let (subject, (settled, open)) =
        (&sheet.subjects[at], known.iter().partition::<Vec<&Proposal>, _>(|it| it.has_a_value()));
    let mut found: Vec<_> =
        open.iter().filter_map(|it| Some((it.point.clone()?, it.group, it.requirements[0]))).collect();
    let ordinary: Vec<_> =
        settled.iter().filter(|it| it.group != Group::Error).filter_map(|it| it.point.as_ref()).collect();
    for (&requirement, point) in rules.iter().flat_map(|rule| ordinary.iter().take(2).map(move |point| (rule, *point)))
    {
        let text = &sheet.requirements[requirement].text;
        for (input, value) in point.iter().enumerate() {
            let varied = match value {
                Value::Number { .. } if point.len() == 1 && !text.contains("assume") && !text.contains("will not") => {
                    figures(text).into_iter().filter_map(|it| number(it, &subject.inputs[0].ty)).collect()
                }
                Value::Text { text: given } if pattern!(r"(?i)capital|upper[- ]?case").is_match(text) => {
                    vec![Value::text(given.to_uppercase())]
                }
                Value::Items { items } if text.to_lowercase().contains("return") => {
                    vec![Value::Items { items: items.iter().rev().cloned().collect() }]
                }
                _ => Vec::new(),
            };
            found.extend(varied.iter().map(|value| (with(point, input, value), Group::Normal, requirement)));
        }
    }
    let mut seen: Vec<_> = settled.iter().filter_map(|it| it.point.clone()).collect();
    found.retain(|(point, ..)| (!seen.contains(point)).then(|| seen.push(point.clone())).is_some());
    let trial = |(point, group, requirement): (Point, _, _)| Trial {
        subject: at,
        steps: subject.steps(&point),
        point: Some(point),
        group,
        requirement,
    };
    found.into_iter().map(trial).collect()
}

/// An example's first call, then each method that takes a number: the same amount again, 1, and twice its rule's figure.
pub fn of_class(sheet: &Sheet, members: &[usize], rules: &[usize], known: &[&Proposal]) -> Vec<Trial> {
    let script =
        known.iter().filter(|it| it.group != Group::Error).map(|it| &it.case.steps).max_by_key(|steps| steps.len());
    let Some(start) = script.filter(|steps| steps.len() > 2).map(|steps| &steps[..2]) else { return Vec::new() };
    let given =
        if let Action::Call { args, .. } = &start[1].action { args.first().and_then(Value::as_f64) } else { None };
    let call = |subject: &Subject, args| Step::from(Action::Call { on: Some(0), method: subject.member.clone(), args });
    let methods =
        || members.iter().map(|&at| (at, &sheet.subjects[at])).filter(|(_, it)| matches!(it.kind, Kind::Method(_)));
    let getters: Vec<_> =
        methods().filter(|(_, it)| it.member.params.is_empty() && it.member.name.starts_with("get")).collect();
    let mut trials = Vec::new();
    for (at, method) in methods().filter(|(_, it)| it.member.params.len() == 1) {
        let own: Vec<_> = rules.iter().copied().filter(|&rule| sheet.requirements[rule].about.contains(&at)).collect();
        let Some(&requirement) = own.first() else { continue };
        let largest = own
            .iter()
            .flat_map(|&rule| figures(&sheet.requirements[rule].text))
            .filter(|it| *it > 1.0)
            .reduce(f64::max);
        for amount in [given, Some(1.0), largest.map(|it| it * 2.0)]
            .into_iter()
            .flatten()
            .filter_map(|it| number(it, &method.member.params[0].ty))
        {
            let steps = [start, &[call(method, vec![amount])]].concat();
            let looks =
                getters.iter().map(|(getter, it)| (*getter, [steps.clone(), vec![call(it, Vec::new())]].concat()));
            let all: Vec<_> = if method.gives().is_some() { vec![(at, steps.clone())] } else { looks.collect() };
            trials.extend(all.into_iter().map(|(subject, steps)| Trial {
                subject,
                point: None,
                steps,
                group: Group::Normal,
                requirement,
            }));
        }
    }
    trials.retain(|trial| known.iter().all(|it| it.case.steps != trial.steps));
    trials
}

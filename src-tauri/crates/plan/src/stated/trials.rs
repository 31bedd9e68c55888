//! What the model's statement is asked, once it has been checked. Every input stays near one that the sheet shows.

use crate::Group;
use crate::draft::Proposal;
use crate::examples::Sheet;
use crate::inputs::with;
use crate::line::Line;
use crate::pattern;
use crate::subject::{Point, number, stem};
use hunch_case::Value;

pub struct Trial {
    pub point: Point,
    pub group: Group,
    pub requirement: usize,
}

pub fn figures(text: &str) -> Vec<f64> {
    Line::new(text, &[]).tokens.iter().filter(|it| it.is_figure()).filter_map(|it| it.number).collect()
}

/// The open cards' inputs, the numbers that the rules name, and the examples turned round or in capitals.
pub fn choose(sheet: &Sheet, at: usize, rules: &[usize], known: &[&Proposal]) -> Vec<Trial> {
    let (subject, (settled, open)) =
        (&sheet.subjects[at], known.iter().partition::<Vec<&Proposal>, _>(|it| it.has_a_value()));
    let mut found: Vec<_> =
        open.iter().filter_map(|it| Some((it.point.clone()?, it.group, it.requirements[0]))).collect();
    let ordinary: Vec<_> =
        settled.iter().filter(|it| it.group != Group::Error).filter_map(|it| it.point.as_ref()).collect();
    let is_about = |text: &str, input: usize| {
        let is_limit = pattern!(r"(?i)\b(?:after|over|above|under|below|than|least|most|up to|first)\b").is_match(text);
        is_limit && hunch_syntax::split(text).iter().any(|word| subject.inputs[input].words.contains(&stem(word)))
    };
    for (&requirement, point) in rules.iter().flat_map(|rule| ordinary.iter().take(2).map(move |point| (rule, *point)))
    {
        let text = &sheet.requirements[requirement].text;
        for (input, value) in point.iter().enumerate() {
            let varied = match value {
                Value::Number { .. }
                    if is_about(text, input) && !text.contains("assume") && !text.contains("will not") =>
                {
                    let limits = figures(text).into_iter().flat_map(|it| [it, it + 2.0]);
                    limits.filter_map(|it| number(it, &subject.inputs[input].ty)).collect()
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
    let trial = |(point, group, requirement)| Trial { point, group, requirement };
    found.into_iter().map(trial).collect()
}

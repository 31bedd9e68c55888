//! Finds the value that a typed question is about. It reads no English: it only looks for the run's own names and values.

use crate::history::History;
use hunch_language::{Evaluation, SiteKind};

pub enum Named<'a> {
    Result,
    Value(&'a Evaluation),
    /// It has a number in it, which nothing in the run ever was.
    Absent,
    Nothing,
}

/// Of equally good values, the latest up to `step` wins.
pub fn named<'a>(history: &'a History, text: &str, step: Option<u32>) -> Named<'a> {
    let words = words(text);
    let has_value = |value: &str| match (value.parse::<f64>(), value.trim_matches(['"', '\''])) {
        (Ok(number), _) if number.is_finite() => words.iter().any(|word| word.parse() == Ok(number)),
        (_, "") => false,
        (_, bare) => words.contains(&bare) || bare.contains(' ') && text.contains(bare),
    };
    let fit = |node: &Evaluation| {
        let site = history.site(node);
        let name = match site.kind {
            SiteKind::Store | SiteKind::Parameter | SiteKind::Define => site.name.as_deref().unwrap_or(&site.text),
            SiteKind::Return => history.method_of(node),
            _ => "",
        };
        // `Till.total` and `total[i]` both go by `total`.
        let name = name.split('[').next().and_then(|name| name.rsplit('.').next()).unwrap_or_default();
        let is_named = words.iter().any(|word| *word == name || name.len() > 1 && word.eq_ignore_ascii_case(name));
        let is_valued = node.value.object.is_none()
            && !matches!(site.kind, SiteKind::Read | SiteKind::Literal)
            && has_value(&node.value.text);
        // A name of one or two letters may just be an English word.
        let strength = match (is_named, is_valued) {
            (true, true) => 4,
            (true, false) if name.len() > 2 => 3,
            (false, true) => 2,
            (true, false) => 1,
            (false, false) => 0,
        };
        (
            strength,
            if is_named { name.len() } else { 0 },
            step.is_none_or(|step| node.step <= step),
            history.stands_alone(node),
        )
    };
    let best = history.trace.nodes.iter().map(|node| (fit(node), node)).max_by_key(|(fit, _)| *fit);
    let names_result = history.trace.result.as_ref().is_some_and(|taken| has_value(&taken.value.text));
    match best {
        Some(((3.., ..), node)) => Named::Value(node),
        _ if names_result => Named::Result,
        Some(((1.., ..), node)) => Named::Value(node),
        _ if words.iter().any(|word| word.parse::<f64>().is_ok_and(f64::is_finite)) => Named::Absent,
        _ => Named::Nothing,
    }
}

fn words(text: &str) -> Vec<&str> {
    let stretches = text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '.' | '-'));
    let mut words = Vec::new();
    for stretch in stretches.map(|stretch| stretch.trim_end_matches(['.', '-'])) {
        match stretch.parse::<f64>() {
            Ok(_) => words.push(stretch),
            Err(_) => words.extend(stretch.split(['.', '-']).filter(|word| !word.is_empty())),
        }
    }
    words
}

//! What an input tells apart, going by the sheet alone: the sides of each limit, and the shapes that hide faults.

use super::candidate::Candidate;
use super::dialogue::Dialogue;
use super::domain::Domain;
use super::inputs::{Place, inputs, leaves};
use super::shapes::{list_doubts, sequence, text_marks};
use hunch_case::{Case, Value};
use std::cmp::Ordering;
use std::collections::BTreeMap;

pub struct Marker<'a> {
    pub domains: &'a BTreeMap<String, Domain>,
    pub dialogue: &'a Dialogue,
    pub examples: &'a [&'a Case],
}

/// A number, or the length of a list or a text.
fn size(value: &Value) -> Option<f64> {
    match value {
        Value::Items { items } | Value::Collection { items, .. } => Some(items.len() as f64),
        Value::Text { text } => Some(text.chars().count() as f64),
        other => other.as_f64(),
    }
}

fn order(a: &Value, b: &Value) -> Option<Ordering> {
    size(a)?.partial_cmp(&size(b)?)
}

impl Marker<'_> {
    pub fn mark(&self, it: &mut Candidate) {
        let all = inputs(&it.case, self.dialogue);
        let look = it.case.last().member().map(|member| member.name.clone()).unwrap_or_default();
        let mut by_place: BTreeMap<&str, (&Place, Vec<&Value>)> = BTreeMap::new();
        all.iter().for_each(|(place, value)| by_place.entry(&place.key).or_insert((place, Vec::new())).1.push(value));
        let mut regions = Vec::new();
        for (key, (place, values)) in &by_place {
            let Some(domain) = self.domains.get(*key) else { continue };
            let (name, items): (_, Vec<_>) =
                (format!("{look} {key}"), values.iter().flat_map(|it| leaves(it)).collect());
            let is_list = values.len() > 1 || place.ty.element().is_some() || key.starts_with("round");
            let scale = if is_list { 0.6 } else { 1.0 };
            let bands: Vec<_> = items.iter().map(|item| single(it, key, &name, domain, item, scale)).collect();
            it.doubt(key, if domain.is_unheard_of { 0.1 } else { 1.0 });
            regions.push((name.clone(), bands.last().cloned().unwrap_or_default()));
            if is_list {
                sequence(it, &name, &items, &bands);
            }
            if let [Value::Items { items } | Value::Collection { items, .. }] = values[..] {
                list_doubts(it, key, domain, items);
            }
        }
        let pairs = (regions.len() * regions.len().saturating_sub(1) / 2).max(1) as f32;
        for (at, first) in regions.iter().enumerate() {
            regions[at + 1..].iter().for_each(|second| it.tell(&format!("{first:?} {second:?}"), 0.6 / pairs.sqrt()));
        }
        it.tell(&format!("{look} {regions:?}"), 0.3);
        self.relations(it, &look, &all);
        self.history(it, &look);
    }

    fn relations(&self, it: &mut Candidate, look: &str, all: &[(Place, Value)]) {
        let shown: Vec<_> = self.examples.iter().map(|case| inputs(case, self.dialogue)).collect();
        let mut pattern = Vec::new();
        for (at, (a, first)) in all.iter().enumerate() {
            for (b, second) in all[at + 1..].iter().filter(|(b, _)| b.key != a.key) {
                let Some(now) = order(first, second) else { continue };
                let (name, are_lists) =
                    (format!("{} {}", a.key, b.key), a.ty.element().is_some() && b.ty.element().is_some());
                it.tell(&format!("{look} {name} {now:?}"), if a.ty == b.ty { 0.4 } else { 0.25 });
                pattern.push(now);
                if leaves(first).iter().any(|item| leaves(second).contains(item)) {
                    it.tell(&format!("{look} {name} share"), 0.3);
                }
                let find = |inputs: &[(Place, Value)], key: &str| {
                    inputs.iter().find(|(place, _)| place.key == key).map(|(_, it)| it.clone())
                };
                let seen: Vec<_> =
                    shown.iter().filter_map(|it| order(&find(it, &a.key)?, &find(it, &b.key)?)).collect();
                let words = |place: &Place| crate::subject::stems(&place.name);
                let ranges = [a, b].map(|place| self.domains.get(&place.key).and_then(|domain| domain.range));
                let are_kin = ranges[0] == ranges[1] && ranges[0].is_some()
                    || words(a).iter().any(|word| words(b).contains(word));
                if !seen.is_empty() && !seen.contains(&now) && a.ty == b.ty {
                    let are_parallel = are_lists && seen.iter().all(|it| it.is_eq());
                    it.doubt(
                        &format!("{name} {now:?}"),
                        match seen.len() {
                            _ if are_parallel => 0.25,
                            _ if are_lists || !are_kin => 0.92,
                            ..3 => 0.8,
                            _ => 0.6,
                        },
                    );
                }
            }
        }
        if (3..=6).contains(&pattern.len()) {
            it.tell(&format!("{look} {pattern:?}"), 0.3);
        }
    }

    /// Which calls or commands follow which.
    fn history(&self, it: &mut Candidate, look: &str) {
        let typed: Vec<_> = it.case.typed.iter().map(Value::plain).collect();
        it.doubt("unlike the samples", if self.dialogue.fits(&typed) { 1.0 } else { 0.3 });
        let mut calls = self.dialogue.commands(&typed);
        for step in &it.case.steps {
            calls.extend(
                step.action
                    .member()
                    .into_iter()
                    .flat_map(|member| vec![member.name.clone(); step.times.min(20) as usize]),
            );
        }
        for (length, weight) in [(2, 0.25), (3, 0.1)] {
            calls.windows(length).for_each(|run| it.tell(&format!("{look} {run:?}"), weight));
        }
        for call in calls.iter().filter(|_| calls.len() > 1) {
            it.tell(
                &format!("{look} {call} {} times", calls.iter().filter(|other| *other == call).count().min(8)),
                0.25,
            );
        }
    }
}

/// Marks one number, text or choice, and returns the band that it is in.
fn single(it: &mut Candidate, key: &str, name: &str, domain: &Domain, value: &Value, scale: f32) -> String {
    if let (Value::Text { text }, false) = (value, domain.is_listed()) {
        return text_marks(it, key, name, domain, text, scale);
    }
    let Some(number) = value.as_f64() else {
        if let Value::Text { text } | Value::Char { text } = value {
            domain.text_doubts(text).into_iter().for_each(|(why, chance)| it.doubt(&format!("{key} {why}"), chance));
        }
        it.tell(&format!("{name} is {value}"), 0.6 * scale);
        return value.to_string();
    };
    domain.doubt(number).into_iter().for_each(|(why, chance)| it.doubt(&format!("{key} {why}"), chance));
    for limit in &domain.limits {
        let (gap, weight) = (number - limit.value, limit.weight * scale);
        if gap.abs() <= domain.step() + 1e-9 {
            it.tell(
                &format!("{name} {:?} {}", gap.partial_cmp(&0.0), limit.value),
                weight * if gap == 0.0 { 1.0 } else { 0.35 },
            );
            it.limits.push((limit.passage, limit.weight * if gap == 0.0 { 1.0 } else { 0.9 }));
            it.is_edge = true;
        } else if gap > 0.0 && limit.value > 1.0 {
            let rest = number % limit.value;
            let part = if rest == 0.0 {
                "none"
            } else if rest < limit.value / 2.0 {
                "little"
            } else {
                "much"
            };
            it.tell(&format!("{name} leaves {part} of {}", limit.value), weight * if rest == 0.0 { 0.3 } else { 0.08 });
        }
    }
    let sure = || domain.limits.iter().filter(|limit| limit.weight > 0.4);
    let band = sure().filter(|limit| limit.value < number).count();
    it.bands.extend(sure().skip(band.saturating_sub(1)).take(2).map(|limit| limit.passage));
    let (low, high) = domain.range.unwrap_or((1.0, f64::NAN));
    let ends = [
        ("zero", number == 0.0, 0.5),
        ("negative", number < 0.0, 0.5),
        ("lowest", number == low, 0.4),
        ("highest", number == high, 0.5),
    ];
    for (end, _, weight) in ends.into_iter().filter(|(_, holds, _)| *holds) {
        it.tell(&format!("{name} {end}"), weight * scale);
        it.is_edge = true;
    }
    let (least, most) = domain.natural();
    let third = ((number - least) / (most - least) * 3.0).clamp(0.0, 2.0).floor();
    it.tell(&format!("{name} band {band}"), 0.5 * scale);
    it.tell(&format!("{name} third {third}"), 0.3 * scale);
    it.tell(&format!("{name} even {} whole {}", number % 2.0 == 0.0, number.fract() == 0.0), 0.2 * scale);
    format!("{band} {}", if sure().count() < 3 { third } else { 0.0 })
}

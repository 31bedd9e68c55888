//! What is known of the values that one input takes, from the examples and from the figures in the sheet.
//! It is only ever a guess at what is worth asking. It settles nothing.

use super::inputs::{Place, leaves};
use crate::sheet::figures::{Figure, Span, figures, quoted, spans};
use crate::sheet::passage::{Form, Sheet};
use crate::subject::stems;
use hunch_case::Value;
use hunch_language::identifiers::split;

#[derive(Clone, Debug)]
pub struct Limit {
    pub value: f64,
    pub passage: usize,
    /// How surely it is about this input.
    pub weight: f32,
}

#[derive(Default)]
pub struct Domain {
    /// In the examples.
    pub seen: Vec<Value>,
    pub numbers: Vec<f64>,
    pub texts: Vec<String>,
    /// The texts that the sheet quotes outside its examples.
    pub quoted: Vec<String>,
    /// In ascending order.
    pub limits: Vec<Limit>,
    pub range: Option<(f64, f64)>,
    pub is_whole: bool,
    /// A program is typed a word here, where it is otherwise typed numbers, or the reverse.
    pub is_unheard_of: bool,
    /// The sheet names an exception or a negative number, so it may say what happens outside the range.
    pub has_errors: bool,
    /// A sentence about this input names the number 0.
    pub has_zero: bool,
}

/// The passages that state rules, each with its place.
pub type Rules<'a> = [(usize, &'a str)];

fn names(place: &Place, text: &str) -> bool {
    let (said, words) = (stems(text), split(text));
    let is_unit = |word: &String| word.len() == 2 && words.contains(word) && split(&place.name).last() == Some(word);
    stems(&place.name).iter().any(|word| !["enter", "the"].contains(&&**word) && said.contains(word))
        || split(&place.name).iter().any(is_unit)
}

/// The word after a figure, which is often its unit.
fn unit<'a>(text: &'a str, figure: &Figure) -> &'a str {
    text[figure.place.end..].trim_start_matches([' ', '-', '`']).split([' ', ',', '.']).next().unwrap_or_default()
}

impl Domain {
    /// `others` are the other inputs. `code` is the student's, if there is any.
    pub fn of(
        sheet: Sheet,
        rules: &Rules,
        place: &Place,
        others: &[&Place],
        seen: Vec<Value>,
        code: Option<&str>,
    ) -> Domain {
        let all: Vec<_> = seen.iter().flat_map(leaves).collect();
        let numbers: Vec<_> = all.iter().filter_map(|it| it.as_f64()).filter(|it| it.is_finite()).collect();
        let texts = all
            .iter()
            .filter(|it| matches!(it, Value::Text { .. } | Value::Char { .. }))
            .map(|it| it.plain())
            .collect();
        let mut of = &place.ty;
        while let Some(element) = of.element() {
            of = element;
        }
        let is_typed = place.key.starts_with("line") || place.key.starts_with("round");
        let is_whole = of.is_whole() || !of.is_number() || is_typed && all.iter().all(|it| it.decimals() == 0);

        let is_for_other = |text: &str| !names(place, text) && others.iter().any(|other| names(other, text));
        let fits = |span: &Span| numbers.iter().all(|it| (span.low..=span.high).contains(it));
        let held: Vec<_> = rules.iter().flat_map(|(_, text)| spans(text)).filter(fits).collect();
        let is_named = |span: &&Span| names(place, &span.lead);
        let own: Vec<_> = match held.iter().any(|span| is_named(&span)) {
            true => held.iter().filter(is_named).collect(),
            false => held.iter().filter(|span| !is_for_other(&span.lead)).collect(),
        };
        // With no example to go by, a narrow span is as likely one band of many.
        let narrower = |a: (f64, f64), b: (f64, f64)| {
            if numbers.is_empty() { (a.0.min(b.0), a.1.max(b.1)) } else { (a.0.max(b.0), a.1.min(b.1)) }
        };
        let range = own.iter().map(|span| (span.low, span.high)).reduce(narrower);

        let in_code: Option<Vec<_>> = code.map(|code| figures(code).iter().map(|it| it.value.abs()).collect());
        let mut limits: Vec<Limit> = Vec::new();
        for &(passage, text) in rules {
            let ends: Vec<_> = spans(text)
                .iter()
                .filter(|it| held.iter().any(|held| held.lead == it.lead))
                .flat_map(|it| [it.low, it.high])
                .collect();
            for figure in figures(text).into_iter().filter(|it| it.value.abs() > 1.0 && !ends.contains(&it.value)) {
                let is_result = matches!(sheet.passages[passage].form, Form::Row { .. })
                    && !text[figure.place.end..].contains('|')
                    && sheet.language.declared(text).is_empty();
                let is_price =
                    text[..figure.place.start].ends_with(['$', '£', '€']) || unit(text, &figure).starts_with('%');
                let about = match () {
                    () if names(place, unit(text, &figure)) => 1.1,
                    () if is_for_other(unit(text, &figure)) => 0.1,
                    () if is_result => 0.2,
                    () if names(place, text) => {
                        if is_price {
                            0.55
                        } else {
                            0.9
                        }
                    }
                    () if is_for_other(text) => 0.3,
                    () => 0.55,
                };
                // A figure that the code lacks may be a rule that it lacks.
                let is_lacking = in_code.as_ref().is_some_and(|known| !known.contains(&figure.value.abs()));
                let is_far = !numbers.is_empty() && numbers.iter().all(|it| figure.value.abs() < it / 12.0);
                let scales = [(figure.is_spelt, 0.7), (is_lacking && !is_far, 1.2), (is_far && is_lacking, 0.3)];
                let weight = about * scales.iter().filter(|(holds, _)| *holds).map(|(_, scale)| scale).product::<f32>();
                limits.push(Limit { value: figure.value, passage, weight });
            }
        }
        limits.sort_by(|a, b| a.value.total_cmp(&b.value).then(b.weight.total_cmp(&a.weight)));
        limits.dedup_by_key(|limit| limit.value);
        let has = |wanted: &dyn Fn(f64) -> bool| {
            rules.iter().any(|(_, text)| !is_for_other(text) && figures(text).iter().any(|it| wanted(it.value)))
        };
        let names_exception = |text: &str| {
            text.split(|c: char| !c.is_alphanumeric())
                .any(|word| word.len() > 9 && word.ends_with("Exception") || word.len() > 5 && word.ends_with("Error"))
        };
        Domain {
            quoted: rules
                .iter()
                .flat_map(|(_, text)| quoted(text))
                .filter(|it| {
                    sheet.subjects.iter().all(|subject| {
                        subject.name() != it
                            && !subject.member.owner.ends_with(it.as_str())
                            && subject.member.params.iter().all(|param| param.name != *it)
                    })
                })
                .collect(),
            has_errors: rules.iter().any(|(_, text)| names_exception(text)) || !is_typed && has(&|it| it < 0.0),
            is_unheard_of: is_typed
                && place.ty.is_text()
                && seen.is_empty()
                && others.iter().any(|it| it.ty.is_number()),
            has_zero: has(&|it| it == 0.0),
            seen,
            numbers,
            texts,
            limits,
            range,
            is_whole,
        }
    }

    /// For an input of no known type: whether the sheet gives figures for it, and shows nothing else in its place.
    pub fn takes_numbers(&self) -> bool {
        let has_figures = self.range.is_some() || self.limits.iter().any(|limit| limit.weight > 0.8);
        if self.seen.is_empty() { has_figures } else { self.seen.iter().all(|it| it.as_f64().is_some()) }
    }

    fn hull(&self) -> Option<(f64, f64)> {
        self.numbers.iter().map(|&it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// Where everyday values lie.
    pub fn natural(&self) -> (f64, f64) {
        let (least, most) = self.hull().unwrap_or((1.0, 0.0));
        let near = self.limits.iter().filter(|it| it.weight > 0.45 && (most == 0.0 || it.value <= 10.0 * most));
        let top = (1.5 * near.map(|it| it.value).fold(most, f64::max)).max(10.0).ceil();
        let (low, high) = self.range.unwrap_or(((1.5 * least).min(1.0).floor(), top));
        (low, if top > low { high.min(3.0 * top) } else { high })
    }

    /// The smallest difference that a person would try.
    pub fn step(&self) -> f64 {
        match self.seen.iter().map(Value::decimals).max() {
            _ if self.is_whole => 1.0,
            Some(2..) => 0.01,
            _ => 0.5,
        }
    }

    /// Why the sheet may rule this number out, and the chance that it does not.
    pub fn doubt(&self, number: f64) -> Option<(&'static str, f32)> {
        let (least, most) = self.hull().unwrap_or((1.0, f64::MAX));
        let outside = if self.has_errors { 0.55 } else { 0.2 };
        match self.range {
            Some((low, _)) if number < low => Some(("under", outside)),
            Some((_, high)) if number > high => Some(("over", outside)),
            Some(_) => None,
            None if number < 0.0 && least >= 0.0 => Some(("negative", outside)),
            None if number == 0.0 && least > 0.0 => {
                Some(("zero", if self.has_zero || self.has_errors { 0.8 } else { 0.5 }))
            }
            None if number < least => Some(("smaller", if number < least / 20.0 { 0.85 } else { 0.95 })),
            None if number > most && self.limits.iter().any(|it| it.value >= number) => Some(("larger", 0.95)),
            None if number > 3.0 * most => Some(("huge", 0.7)),
            None if number > most => Some(("largest", 0.88)),
            None => None,
        }
    }
}

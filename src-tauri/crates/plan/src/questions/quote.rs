//! The sentence to show beside a question.

use super::candidate::Candidate;
use super::domain::Rules;
use super::inputs::leaves;
use crate::sheet::figures::{figures, quoted};
use crate::sheet::passage::Sheet;
use crate::subject::stems;
use hunch_case::Value;

/// Less than this, and a figure may be near the input by chance.
const SURE: f32 = 0.85;

/// The likeliest passage, and whether the input is at a limit of it. `code` is the lines that only few inputs run.
pub fn quote(sheet: Sheet, rules: &Rules, it: &Candidate, code: &str) -> Option<(usize, bool)> {
    let last = it.case.last().member()?;
    let subject = sheet.subjects.iter().position(|subject| subject.member.signature() == last.signature());
    let values: Vec<_> = it.case.slots().into_iter().filter(|slot| !slot.is_expected).collect();
    let names: Vec<_> = values
        .iter()
        .flat_map(|slot| stems(&slot.name).into_iter().map(|word| (word, slot.value == Value::Bool { value: true })))
        .collect();
    let is_empty = values.iter().any(|slot| leaves(&slot.value).is_empty() || slot.value.plain().is_empty());
    let (constants, texts) = (figures(code), quoted(code));
    let near = |at: usize| {
        it.limits.iter().filter(|(passage, _)| *passage == at).map(|(_, weight)| *weight).fold(0.0, f32::max)
    };
    let score = |&(at, text): &(usize, &str)| {
        let (said, passage, numbers) = (stems(text), &sheet.passages[at], figures(text));
        let has_value =
            |piece: &String| !piece.is_empty() && values.iter().any(|slot| slot.value.plain().contains(piece));
        let points = [
            (true, 4.0 * near(at)),
            (it.bands.contains(&at), 1.0),
            (subject.is_some_and(|subject| !passage.may_be_about(subject)), -2.0),
            (!sheet.language.declared(text).is_empty(), -0.5),
            (stems(&last.name).iter().any(|word| said.contains(word)), 0.4),
            (names.iter().any(|(word, _)| said.contains(word)), 0.5),
            (names.iter().any(|(word, is_on)| *is_on && said.contains(word)), 1.0),
            (is_empty && said.iter().any(|word| word == "empty"), 4.0),
            (quoted(text).iter().any(has_value), 1.0),
            (quoted(text).iter().any(|piece| !piece.is_empty() && texts.contains(piece)), 2.0),
            (
                numbers.iter().any(|said| {
                    constants.iter().any(|it| it.value == said.value && it.value != 0.0 && it.value != 1.0)
                }),
                1.5,
            ),
            (stems(code).iter().any(|word| word.len() > 4 && word != "retur" && said.contains(word)), 0.6),
            (true, (said.len().min(20) as f32) / 40.0),
        ];
        points.into_iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum::<f32>()
    };
    let (at, _) = rules.iter().map(|rule| (rule.0, score(rule))).rev().max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some((at, near(at) >= SURE || near(at) > 0.5 && values.len() == 1))
}

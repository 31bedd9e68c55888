//! Words that show a well-typed reading to be the wrong one.

use super::claim::Claim;
use super::context::Rules;
use crate::text::{Bits, Mask, Role, Span, parts};
use hunch_case::{Case, Check, Value};

/// Each line is one dimension. A slash separates its units, and a space the names of one unit.
const UNITS: &str = "mm millimetres / cm centimetres centimeters / m metres meters / km kilometres kilometers / miles / feet foot ft / inches inch
g grams / kg kilos kilograms / lb lbs pounds / oz ounces / stone
ml millilitres / l litres liters / gallons
ms millis milliseconds / s sec secs second seconds / min mins minute minutes / h hr hrs hour hours / day days / week weeks / month months / year years
c celsius / f fahrenheit / kelvin
cents pence p / dollars euros";

impl Rules<'_> {
    /// In "gives a multiple of 10" and "prints 2 lines", the value is not the result but says something about it.
    pub(super) fn describing(&self, case: &Case, claim: Claim, focus: Option<Span>) -> Mask {
        let sentence = &self.sentence;
        let Some(focus) = focus else { return 0 };
        let is_ours = |span: &Span| {
            span.mask() & (claim.used | claim.explained & self.code_words | sentence.mask(Role::Not)) == 0
        };
        let is_beside = |span: &Span| span.gap(focus).len() <= 1 && !sentence.has_between(Role::Break, *span, focus);
        let is_text = matches!(case.expect.check, Check::Value { value: Value::Text { .. }, .. });
        let is_the_text = |span: &Span| is_text && span.mask() & focus.mask() != 0 && !sentence.is_capital(span.start);
        let properties = sentence.all(Role::Property).filter(is_ours).filter(is_beside);
        let found = properties
            .chain(sentence.all(Role::Description).filter(is_the_text))
            .fold(0, |mask, span| mask | span.mask());
        // "more than 4 does" compares with another call, and "prints 3 numbers" counts them.
        let is_printed = matches!(case.expect.check, Check::Prints { .. });
        let goes_on = sentence.is_one_of(focus.end, &["does", "would", "gives"]) && sentence.ends_at(focus.end + 1)
            || is_printed && sentence.is_one_of(focus.end, &["numbers", "times", "stars"]);
        found | if goes_on && sentence.is_literal(focus.end - 1) { Span::at(focus.end).mask() } else { 0 }
    }

    /// "175cm" for a parameter named `heightM`.
    pub(super) fn other_units(&self, case: &Case, claim: Claim, result: Option<Span>) -> Mask {
        let members = case.steps.iter().filter_map(|step| step.action.member());
        let names = members.flat_map(|member| {
            member.params.iter().map(|param| &param.name).filter(|name| name.len() > 1).chain([&member.name])
        });
        let words: Vec<_> = names.flat_map(|name| parts(name)).collect();
        let is_among = |unit: &str, word: &str| unit.split_whitespace().any(|name| name == word);
        let is_wanted = |unit: &str| words.iter().any(|word| is_among(unit, word));
        self.tokens_that(|at| {
            let is_said = |unit: &&str| is_among(unit, self.sentence.word(at));
            let clashes = |dimension: &str| {
                dimension.split('/').find(is_said).is_some_and(|said| !is_wanted(said))
                    && dimension.split('/').any(is_wanted)
            };
            let follows_input =
                self.sentence.number(at.wrapping_sub(1)).is_some() && result.is_none_or(|result| result.end != at);
            follows_input && !claim.explained.has(at) && UNITS.lines().any(clashes)
        })
    }
}

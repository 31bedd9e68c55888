//! A finished reading: its Case, its score, and what it leaves unexplained.

mod doubts;
mod negation;

use super::claim::{Claim, when};
use super::context::Rules;
use super::expectation::Expectation;
use crate::text::{Bits, Mask, Span, parts};
use hunch_case::{Action, Case, Check, Expect, Manner, ReadKind, Relation, Step, Value};

const DOUBT: f32 = 1.5;
/// For each word of a negation that applies to nothing.
const STRAY_NEGATION: f32 = 5.0;
/// For each word that looks like a step or a typed line, and is left out.
const SKIPPED_WORD: f32 = 2.0;

/// A reading before its negations and its unexplained words are counted.
pub struct Draft {
    pub steps: Vec<Step>,
    pub typed: Vec<Value>,
    pub expectation: Expectation,
    pub claim: Claim,
    pub chosen: Vec<Value>,
    pub is_named: bool,
    /// Each clause may be a step, so none may be skipped.
    pub is_story: bool,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub case: Case,
    pub score: f32,
    /// Values, negations or steps that it makes no use of, as they were typed.
    pub leftover: Vec<String>,
    /// Other words that it does not explain.
    pub loose: Vec<String>,
    /// The sentence has a word for every method that is called.
    pub is_named: bool,
    /// Loose words that name some other method.
    pub names_another: bool,
    /// It gives a property of the result, such as "a multiple of 10", and not the result.
    pub describes_result: bool,
    pub doubtful: bool,
}

impl Reading {
    /// The same for two readings that differ only in which overload takes the values.
    pub fn gist(&self) -> String {
        let values: Vec<_> = self.case.slots().into_iter().map(|slot| slot.value.to_string()).collect();
        let steps = self
            .case
            .steps
            .iter()
            .map(|step| (step.action.member().map(|member| (&member.name, member.params.len())), step.times));
        let reading = self.case.reading();
        let objects = reading
            .split(", then ")
            .map(|step| step.split_once('.').map(|(object, _)| object).filter(|object| !object.contains('(')));
        format!(
            "{:?}{values:?}{:?}{}",
            steps.collect::<Vec<_>>(),
            objects.collect::<Vec<_>>(),
            &reading[self.case.action().len()..]
        )
    }
}

impl Rules<'_> {
    pub(super) fn finish(&self, draft: Draft) -> Reading {
        let sentence = &self.sentence;
        let Draft { expectation: Expectation { check, focus, doubtful, .. }, claim, .. } = draft;
        let check = self.loosened(check, claim, focus);
        let (negated, stray) = self.negation(claim, focus);
        let blank = Case::new(draft.steps, Check::PrintsNothing);
        let mut case = Case { typed: draft.typed, expect: expect(check, negated), ..blank };
        case.chosen = places_of(&case, &draft.chosen);

        if let Check::Prints { text, about: false } = &case.expect.check
            && focus.is_some_and(|focus| ["exactly", "only"].contains(&sentence.word_before(focus.start)))
            && text.plain().parse::<f64>().is_err()
        {
            case.expect.check = Check::PrintsAs { text: text.clone(), manner: Manner::Exactly };
        }
        let label = super::printed::tie_to_label(&mut case, sentence).unwrap_or_default();
        let label = self.tokens_that(|at| sentence.word(at) == label);
        let unexplained = Span::new(0, sentence.len()).mask() & !claim.explained;
        let loose = self.tokens_that(|at| unexplained.has(at) && self.is_content(at) && self.weights[at] > 0.0);
        let is_step = |at: usize| draft.is_story && self.clause_around(Span::at(at)) & claim.explained == 0;
        let skipped = self.tokens_that(|at| loose.has(at) && (self.is_typed_word(at, &case, focus) || is_step(at)));
        let describing = self.describing(&case, claim, focus);
        let leftover = (unexplained & self.hard) | stray | skipped | describing | self.other_units(&case, claim, focus);
        let doubtful = doubtful
            || self.is_open_question()
            || !draft.is_named && takes_own_name(&case)
            || self.offers_alternatives(claim)
            || self.may_miscut_text(&case, claim, loose, draft.is_named);
        let words = |mask: Mask| {
            (0..sentence.len()).filter(|&at| mask.has(at)).map(|at| sentence.raw(Span::at(at)).to_owned()).collect()
        };
        Reading {
            case,
            score: claim.bonus
                - when(doubtful, DOUBT)
                - self.weight(unexplained)
                - STRAY_NEGATION * stray.count_ones() as f32
                - SKIPPED_WORD * skipped.count_ones() as f32,
            leftover: words(leftover),
            loose: words(loose & !label),
            is_named: draft.is_named,
            describes_result: describing != 0,
            names_another: loose & self.member_words != 0,
            doubtful,
        }
    }

    /// A "roughly" that comes later in the clause than the number still applies to it: "2.9 per game roughly".
    fn loosened(&self, mut check: Check, claim: Claim, focus: Option<Span>) -> Check {
        let is_rough = |at: usize| {
            self.sentence.is_one_of(at, &["roughly", "approx", "approximately", "ish", "rounded"])
                && !claim.used.has(at)
                && !self.code_words.has(at)
        };
        if focus.is_some_and(|focus| (focus.end..self.sentence.len()).any(is_rough)) {
            match &mut check {
                Check::Value { relation: relation @ Relation::Is, value: Value::Number { .. }, .. } => {
                    *relation = Relation::About
                }
                Check::Prints { text, about } => *about |= text.plain().parse::<f64>().is_ok(),
                _ => {}
            }
        }
        check
    }

    /// "stop" in "type 4 then stop", where the code takes any number of words.
    fn is_typed_word(&self, at: usize, case: &Case, focus: Option<Span>) -> bool {
        const LEAD_INS: [&str; 9] =
            ["type", "typing", "enter", "say", "then", "passing", "args", "arguments", "argument"];
        let reads_words = case.last().member().is_some_and(|member| {
            member.reads.iter().any(|read| read.repeats && matches!(read.kind, ReadKind::Word | ReadKind::Line))
        });
        let takes_words = reads_words || matches!(case.last(), Action::Run { main, .. } if main.reads.is_empty());
        takes_words
            && (at.saturating_sub(2)..at).any(|before| self.sentence.is_one_of(before, &LEAD_INS))
            && focus.is_some_and(|focus| at < focus.start)
    }
}

/// Puts a negation into the check itself where that reads better: "not true" is false.
fn expect(mut check: Check, mut negated: bool) -> Expect {
    match &mut check {
        Check::Value { value: Value::Bool { value }, relation: Relation::Is, .. } => {
            *value ^= std::mem::take(&mut negated)
        }
        // "does not print anything"
        Check::Prints { text, .. } if *text == Value::text("") => (check, negated) = (Check::PrintsNothing, !negated),
        Check::Prints { about, .. } if negated => *about = false,
        _ => {}
    }
    Expect { negated, check }
}

/// "vowels should be 3" names the method, and gives it no text.
fn takes_own_name(case: &Case) -> bool {
    let name = parts(case.last().member().map_or("", |member| &member.name));
    case.slots()
        .iter()
        .any(|slot| !slot.is_expected && matches!(&slot.value, Value::Text { text } if name.contains(text)))
}

/// The slots of the inputs that hold any of these values.
fn places_of(case: &Case, values: &[Value]) -> Vec<usize> {
    let slots = case.slots().into_iter().enumerate();
    slots.filter(|(_, slot)| !slot.is_expected && values.contains(&slot.value)).map(|(at, _)| at).collect()
}

//! A finished reading: its Case, its score, and what it leaves unexplained.

use super::Grammar;
use super::claim::Claim;
use super::expectation::Expectation;
use crate::text::{Mask, Role, Span};
use hunch_case::{Action, Case, Check, Expect, ReadKind, Relation, Step, Value};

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
    /// Loose words that stand where a method's name would: "the variance of".
    pub has_other_topic: bool,
    /// The sentence has a word for every method that is called.
    pub is_named: bool,
    /// Loose words that name some other method.
    pub names_another: bool,
    /// It gives a property of the result, such as "a multiple of 10", and not the result.
    pub describes_result: bool,
    pub doubtful: bool,
}

impl Reading {
    pub fn is_complete(&self) -> bool {
        self.case.slots().iter().all(|slot| slot.value != Value::Unknown)
    }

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

impl Grammar<'_> {
    pub(super) fn finish(&self, draft: Draft) -> Option<Reading> {
        let sentence = &self.sentence;
        let Draft { expectation: Expectation { mut check, focus, doubtful, .. }, claim, .. } = draft;
        let (mut negated, stray) = self.negation(claim, focus);
        match &mut check {
            Check::Value { value: Value::Bool { value }, relation: Relation::Is, .. } => {
                *value ^= std::mem::take(&mut negated)
            }
            // "does not print anything"
            Check::Prints { text, .. } if *text == Value::text("") => {
                (check, negated) = (Check::PrintsNothing, !negated);
            }
            Check::Prints { about, .. } if negated => *about = false,
            _ => {}
        }
        let mut case =
            Case { typed: draft.typed, steps: draft.steps, expect: Expect { negated, check }, chosen: Vec::new() };
        case.chosen = case
            .slots()
            .iter()
            .enumerate()
            .filter(|(_, slot)| !slot.is_expected && draft.chosen.contains(&slot.value))
            .map(|(at, _)| at)
            .collect();

        let all = Span::new(0, sentence.len()).mask();
        let unexplained = all & !claim.explained;
        let is_loose = |at: &usize| unexplained >> at & 1 == 1 && self.is_content(*at) && self.weights[*at] > 0.0;
        let reads_words = case.last().member().is_some_and(|member| {
            member.reads.iter().any(|read| read.repeats && matches!(read.kind, ReadKind::Word | ReadKind::Line))
        });
        let takes_words = reads_words || matches!(case.last(), Action::Run { main, .. } if main.reads.is_empty());
        let is_typed = |at: usize| {
            takes_words
                && (at.saturating_sub(2)..at).any(|before| {
                    ["type", "typing", "enter", "say", "then", "passing", "args", "arguments", "argument"]
                        .contains(&sentence.word(before))
                })
                && focus.is_some_and(|focus| at < focus.start)
        };
        let skipped = (0..sentence.len())
            .filter(is_loose)
            .filter(|&at| is_typed(at) || draft.is_story && self.clause_around(Span::at(at)) & claim.explained == 0);
        let skipped = skipped.fold(0, |mask, at| mask | Span::at(at).mask());
        let describing = self.describing(&case, claim, focus);
        let leftover = unexplained & self.hard | stray | skipped | describing | self.other_units(&case, claim, focus);
        let words = |keep: &dyn Fn(&usize) -> bool| {
            (0..sentence.len()).filter(keep).map(|at| sentence.raw(Span::at(at)).to_owned()).collect()
        };
        let is_topic = |at: usize| sentence.word(at + 1) == "of";
        // A word that touches a text without quotes may well be a part of it.
        let is_bare_text = |at: usize| {
            at < sentence.len() && claim.used >> at & 1 == 1 && sentence.is_word(at) && case.slots().iter().any(|slot| matches!(&slot.value, Value::Text { text } if text.split(' ').any(|word| word == sentence.raw(Span::at(at)))))
        };
        let is_cut_off = |at: usize| {
            [at.wrapping_sub(1), at + 1].into_iter().any(|next| {
                is_bare_text(next)
                    && sentence.is_capital(next) == sentence.is_capital(at)
                    && (next < at || !sentence.word(at).ends_with(['s', 'g', 'd']))
            })
        };
        let is_tail = |at: usize| {
            ["you", "me", "up", "out", "off", "on"].contains(&sentence.word(at))
                && is_bare_text(at.wrapping_sub(1))
                && unexplained >> at & 1 == 1
                && (sentence.is(Role::Break, at + 1) || sentence.ends_at(at + 1))
        };
        // In "stir red with blue", the first word may be the student's name for the method.
        let hides_verb = !draft.is_named && is_bare_text(0) && is_bare_text(1) && !sentence.is_capital(1);
        let is_alternative = |at: usize| {
            sentence.is_literal(at)
                && claim.used >> at & 1 == 1
                && (sentence.word_before(at) == "or"
                    || sentence.word_before(at) == "maybe" && sentence.word_before(at - 1) == "or")
        };
        let is_question = sentence.word(0) == "why"
            || sentence.word(0) == "how"
                && !(0..sentence.len()).any(|at| sentence.word(at) == "?" && !sentence.ends_at(at));
        let doubtful = doubtful
            || hides_verb
            || is_question
            || (0..sentence.len()).any(is_alternative)
            || (0..sentence.len()).any(|at| is_loose(&at) && is_cut_off(at) || is_tail(at));
        Some(Reading {
            case,
            score: claim.bonus
                - if doubtful { 1.5 } else { 0.0 }
                - self.weight(unexplained)
                - 5.0 * stray.count_ones() as f32
                - 2.0 * skipped.count_ones() as f32,
            leftover: words(&|at| leftover >> at & 1 == 1),
            loose: words(&is_loose),
            has_other_topic: (0..sentence.len()).filter(is_loose).any(is_topic),
            is_named: draft.is_named,
            describes_result: describing != 0,
            names_another: (0..sentence.len()).filter(is_loose).any(|at| self.member_words >> at & 1 == 1),
            doubtful,
        })
    }

    /// Whether the expectation is negated, and any negation that belongs to some other part of the sentence.
    fn negation(&self, claim: Claim, focus: Option<Span>) -> (bool, Mask) {
        let sentence = &self.sentence;
        let corrections =
            (0..sentence.len()).filter(|&at| self.is_correction(at)).filter_map(|at| self.correction_before(at));
        let mut seen = corrections.fold(claim.used | self.undone, |mask, span| mask | span.mask());
        let (mut negated, mut stray) = (false, 0);
        for span in sentence.all(Role::Denial).chain(sentence.all(Role::Not)) {
            // "without" may be the student's word for `remove`, and "not" a part of `isNotEmpty`.
            let is_a_name = span.mask() & claim.explained & self.code_words != 0
                && ["without", "not", "non"].contains(&sentence.word(span.start));
            if span.mask() & seen != 0 || is_a_name {
                continue;
            }
            seen |= span.mask();
            let is_near = |focus: Span| {
                let gap = span.gap(focus);
                let breaks = sentence.mask(Role::Break) & gap.mask() & !claim.used;
                let is_inside_values = |at: usize| {
                    claim.used >> (at - 1) & 1 == 1
                        && (at + 1..(at + 3).min(focus.start)).any(|next| claim.used >> next & 1 == 1)
                };
                let is_determiner = ["no", "without", "non"].contains(&sentence.word(span.start)) && span.len() == 1;
                gap.tokens().all(|at| breaks >> at & 1 == 0 || is_inside_values(at))
                    && (!is_determiner || gap.len() <= 1 && span.start < focus.start)
            };
            match focus {
                Some(focus) if sentence.is(Role::Denial, span.start) || is_near(focus) => negated = !negated,
                // "with no books on the shelf" describes a new object.
                Some(_)
                    if sentence.word(span.start) == "no"
                        && sentence.word_before(span.start) == "with"
                        && self.class_words >> span.end & 1 == 1 => {}
                Some(_) => stray |= span.mask(),
                None => {}
            }
        }
        (negated, stray)
    }
}

//! Beliefs about a whole program: what is typed or passed to it, and what it prints.

mod inputs;
mod lines;
mod menu;

use super::claim::{Claim, when};
use super::context::Rules;
use super::reading::Draft;
use super::reading::Reading;
use super::slots::Fill;
use crate::text::{Kind, Mask, Role, SYNONYM, Span, parts};
use hunch_case::{Action, Check, Class, Program, Read, Value, simple_name};

/// A value as the line that is typed for it.
pub fn as_line(value: &Value) -> Value {
    if *value == Value::Unknown { Value::Unknown } else { Value::text(value.plain()) }
}

/// Those of `main` itself, then those behind each entry of its menu.
pub fn all_reads(program: &Program) -> impl Iterator<Item = &Read> {
    program.main.reads.iter().chain(program.menu.iter().flat_map(|item| &item.reads))
}

impl Rules<'_> {
    pub(super) fn program_readings(&self) -> Vec<Reading> {
        let programs = self.api.targets().filter_map(|class| Some((class, class.program.as_ref()?)));
        programs.flat_map(|(class, program)| self.runs_of(class, program)).collect()
    }

    fn runs_of(&self, class: &Class, program: &Program) -> Vec<Reading> {
        let reads = &program.main.reads;
        let (own, base) = (self.program_words(class, program), self.program_prior(program));
        let mut readings = Vec::new();
        for expectation in self.printed(&[]).into_iter().chain(self.exceptions()) {
            let Some(claim) = base.join(expectation.claim) else { continue };
            let crashes = matches!(expectation.check, Check::Throws { .. });
            let as_args = program.uses_args && reads.is_empty();
            let mut fills = self.named_inputs(program, as_args, claim.used, crashes);
            if reads.iter().any(|read| read.repeats || read.optional) || as_args || !program.menu.is_empty() {
                fills.extend(self.listed_inputs(program, claim.used, crashes));
            }
            for fill in fills {
                let Some(claim) = claim.join(fill.claim) else { continue };
                let lines: Vec<_> = fill.args.iter().map(as_line).collect();
                let (args, typed) = if as_args { (lines, Vec::new()) } else { (Vec::new(), lines) };
                let placing = self.arrangement(&fill, expectation.focus) + self.afterthought(&fill, expectation.focus);
                readings.push(self.finish(Draft {
                    steps: vec![Action::Run { main: program.main.clone(), args }.into()],
                    typed,
                    claim: claim.plus(placing).explaining(own),
                    expectation: expectation.clone(),
                    chosen: fill.chosen.iter().map(as_line).collect(),
                    is_named: true,
                    is_story: !program.menu.is_empty(),
                }));
            }
        }
        readings
    }

    /// The words that any run accounts for: the class's name, "type", and the words of its prompts.
    fn program_words(&self, class: &Class, program: &Program) -> Mask {
        let sentence = &self.sentence;
        let texts = all_reads(program).flat_map(|read| [&read.prompt, &read.variable]).chain(&program.arg_names);
        let hits = texts.flat_map(|text| parts(text)).flat_map(|part| sentence.hits(&part).to_vec());
        let said = hits.filter(|hit| hit.strength >= SYNONYM).fold(0, |mask, hit| mask | hit.span.mask());
        ((said | sentence.mask(Role::Typing)) & !self.hard) | sentence.spelt(simple_name(&class.name))
    }

    /// How likely it is that the belief is about a run, and not about one of the methods.
    fn program_prior(&self, program: &Program) -> Claim {
        let sentence = &self.sentence;
        // "no arguments" and "without typing anything" are not negations of the belief.
        let is_input =
            |at: usize| sentence.is_one_of(at, &["arguments", "argument", "args", "input", "inputs", "parameters"]);
        let no_input = sentence
            .all(Role::Not)
            .find(|not| (not.end..not.end + 4).take_while(|&at| !sentence.is(Role::Print, at)).any(is_input));
        let says_typing =
            sentence.all(Role::Typing).any(|span| !matches!(sentence.kind(span.start), Some(Kind::Ordinal(_))));
        let has_methods = self.api.targets().any(|class| !class.methods.is_empty());
        let prior = match (says_typing, sentence.mask(Role::Print) != 0) {
            _ if !has_methods => 0.0,
            (true, _) if !program.main.reads.is_empty() => 3.0,
            (_, true) => 0.5,
            _ => -3.5,
        };
        no_input.map_or(Claim::default(), |not| Claim::of(not, 3.0)).plus(prior)
    }

    /// An input that is told after the output needs a word such as "when" to mark it.
    fn afterthought(&self, fill: &Fill, expected: Option<Span>) -> f32 {
        let Some(expected) = expected else { return 0.0 };
        let marks = [Role::Condition, Role::Typing, Role::Break];
        let is_unmarked = |input: Span| {
            input.start >= expected.end && !marks.iter().any(|&role| self.sentence.has_between(role, expected, input))
        };
        // Nor does an input stand between "prints" and what is printed.
        let cue = self
            .sentence
            .all(Role::Print)
            .chain(self.sentence.all(Role::Result))
            .filter(|cue| cue.end <= expected.start && !self.sentence.has_between(Role::Break, *cue, expected))
            .max_by_key(|cue| cue.end);
        let is_inside = |input: Span| {
            cue.is_some_and(|cue| {
                input.start >= cue.start && input.end <= expected.start && input.gap(expected).len() <= 1
            })
        };
        when(fill.places.iter().flatten().any(|(input, _)| is_unmarked(*input) || is_inside(*input)), -5.0)
    }
}

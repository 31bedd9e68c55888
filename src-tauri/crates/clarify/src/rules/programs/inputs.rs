//! All the lines or arguments of one run.

use super::all_reads;
use crate::rules::claim::{keep_best, when};
use crate::rules::context::{Mention, Rules};
use crate::rules::slots::{Fill, MISSING};
use crate::text::{Bits, Mask, Role, parts};
use hunch_case::{Program, Read, ReadKind, Value};
use std::collections::HashSet;

impl Rules<'_> {
    /// One value for each read, as if they were parameters. The run itself shows whether the last ones are needed.
    pub(super) fn named_inputs(&self, program: &Program, as_args: bool, taken: Mask, crashes: bool) -> Vec<Fill> {
        let args = program.arg_names.iter().map(|name| Read {
            variable: name.clone(),
            kind: ReadKind::Word,
            ..Read::default()
        });
        let reads: Vec<_> = if as_args { args.collect() } else { program.main.reads.clone() };
        if reads.iter().any(|read| read.repeats) || as_args && reads.is_empty() {
            return Vec::new();
        }
        let mut wants: Vec<_> = reads.iter().map(|read| self.wanted_line(read, crashes)).collect();
        for (place, want) in ["first", "second", "third", "fourth"].iter().zip(&mut wants) {
            if !reads.iter().any(|read| parts(&read.prompt).iter().any(|word| word == place)) {
                want.labels.push(place.to_string());
            }
        }
        let mut fills = self.fill(&wants, taken, 0, 40);
        for fill in &mut fills {
            // Lines are typed in order whatever their kind.
            let unlabelled: Vec<_> = fill.places.iter().flatten().filter(|(_, label)| *label < 0.4).collect();
            fill.claim.bonus -=
                2.5 * unlabelled.windows(2).filter(|pair| pair[0].0.start > pair[1].0.start).count() as f32;
            while fill.args.last() == Some(&Value::Unknown) {
                fill.args.pop();
                fill.claim.bonus += -MISSING - if reads[fill.args.len()].optional || crashes { 0.3 } else { 2.5 };
            }
        }
        keep_best(&mut fills, 12, |fill| self.gain(fill.claim));
        fills
    }

    /// Any number of values, in the order in which they are told.
    pub(super) fn listed_inputs(&self, program: &Program, taken: Mask, crashes: bool) -> Vec<Fill> {
        let mut fills = self.sequences(&self.possible_lines(program, taken, crashes));
        for fill in &mut fills {
            fill.claim.bonus += self.follow_menu(program, fill)
                - if program.main.reads.iter().any(|read| read.repeats) { 0.0 } else { 1.0 };
        }
        keep_best(&mut fills, 12, |fill| self.gain(fill.claim));
        fills
    }

    /// Everything that may be a typed line or an argument, from left to right.
    fn possible_lines(&self, program: &Program, taken: Mask, crashes: bool) -> Vec<Mention> {
        let unnamed = [Read { kind: ReadKind::Word, ..Read::default() }];
        let reads: Vec<_> = all_reads(program).collect();
        let as_args = reads.is_empty();
        let mut options = self.menu_choices(program);
        for read in if as_args { unnamed.iter().collect() } else { reads } {
            let want = self.wanted_line(read, crashes);
            options.extend(
                self.mentions(&want.ty)
                    .iter()
                    .chain(&want.also)
                    .filter(|line| line.value != Value::Null && !self.is_roundabout(line))
                    .cloned(),
            );
        }
        for option in &mut options {
            option.claim.bonus += self.lone_word_bonus(option, as_args);
        }
        // The shell splits words that have no quotes.
        options.retain(|option| !as_args || option.span.len() == 1 || !option.value.plain().contains(' '));
        options.retain(|option| option.claim.used & taken == 0 && self.gain(option.claim) > -1.5);
        keep_best(&mut options, 60, |option| self.gain(option.claim));
        options.sort_by_key(|option| option.span.start);

        options
    }

    /// A word is more likely a typed line where it stands alone in a list.
    fn lone_word_bonus(&self, line: &Mention, as_args: bool) -> f32 {
        let (sentence, at) = (&self.sentence, line.span.start);
        if line.span.len() != 1 || !sentence.is_word(at) || !matches!(line.value, Value::Text { .. }) {
            return 0.0;
        }
        let is_edge = |at: usize| {
            [Role::Break, Role::Typing, Role::Throw].iter().any(|&role| sentence.is(role, at))
                || sentence.is_literal(at)
                || sentence.word(at) == ":"
                || as_args && self.is_content(at)
        };
        let opens = at == 0
            || is_edge(at - 1)
            || sentence.follows(at, &["say", "with", "by", "are", "is", "just", "only", "passing"])
            || as_args && self.class_words.has(at - 1);
        let closes = is_edge(at + 1) || self.is_cue(at + 1) || sentence.ends_at(at + 1);
        if !opens || !closes || self.is_cue(at) {
            return -2.5;
        }
        2.5 - when(as_args && !self.code_words.has(at), line.claim.bonus.min(0.0))
    }

    /// The best ways to pick some of the options and keep their order.
    fn sequences(&self, options: &[Mention]) -> Vec<Fill> {
        let mut fills = vec![Fill::default()];
        for option in options {
            let follows = |fill: &&Fill| {
                fill.places.last().copied().flatten().is_none_or(|(last, _)| last.end <= option.span.start)
            };
            let grow = |fill: &Fill| {
                let mut grown = Fill { claim: fill.claim.join(option.claim)?, ..fill.clone() };
                grown.args.push(option.value.clone());
                grown.places.push(Some((option.span, 0.0)));
                grown.chosen.extend(option.chosen.clone());
                Some(grown)
            };
            let grown: Vec<_> = fills.iter().filter(follows).filter_map(grow).collect();
            fills.extend(grown);
            keep_best(&mut fills, 200, |fill| self.gain(fill.claim));
            let mut seen = HashSet::new();
            fills.retain(|fill| seen.insert((fill.claim.used, fill.args.iter().map(Value::plain).collect::<Vec<_>>())));
            fills.truncate(40);
        }
        fills
    }
}

//! Beliefs about a whole program: what is typed or passed to it, and what it prints.

mod menu;

use super::claim::{Claim, keep_best};
use super::mentions::Mention;
use super::reading::Draft;
use super::slots::{Fill, MISSING, Want};
use super::{Grammar, Reading};
use crate::text::{Kind, Mask, Role, Span, parts};
use hunch_case::{Action, Check, Class, Program, Read, ReadKind, Type, Value};

/// A value as the line that is typed for it.
pub fn as_line(value: &Value) -> Value {
    if *value == Value::Unknown { Value::Unknown } else { Value::text(value.plain()) }
}

impl Grammar<'_> {
    pub(super) fn program_readings(&self) -> Vec<Reading> {
        let programs = self.api.targets().filter_map(|class| Some((class, class.program.as_ref()?)));
        programs.flat_map(|(class, program)| self.runs_of(class, program)).collect()
    }

    fn runs_of(&self, class: &Class, program: &Program) -> Vec<Reading> {
        let sentence = &self.sentence;
        let reads = &program.main.reads;
        let texts = reads
            .iter()
            .chain(program.menu.iter().flat_map(|item| &item.reads))
            .flat_map(|read| [&read.prompt, &read.variable]);
        let hits =
            texts.chain(&program.arg_names).flat_map(|text| parts(text)).flat_map(|part| sentence.hits(&part).to_vec());
        let mut own = hits
            .filter(|hit| hit.strength >= 0.7)
            .fold(sentence.mask(Role::Typing), |mask, hit| mask | hit.span.mask())
            & !self.hard;
        own |= sentence.spelt(hunch_case::simple_name(&class.name));
        // "no arguments" and "without typing anything" are not negations of the belief.
        let is_input =
            |at: usize| ["arguments", "argument", "args", "input", "inputs", "parameters"].contains(&sentence.word(at));
        let no_input = sentence
            .all(Role::Not)
            .find(|not| (not.end..not.end + 4).any(is_input) && ["no", "without"].contains(&sentence.word(not.start)));
        let says_typing =
            sentence.all(Role::Typing).any(|span| !matches!(sentence.kind(span.start), Some(Kind::Ordinal(_))));
        let has_methods = self.api.targets().any(|class| !class.methods.is_empty());
        let prior = match (says_typing, sentence.mask(Role::Print) != 0) {
            _ if !has_methods => 0.0,
            (true, _) if !reads.is_empty() => 3.0,
            (_, true) => 0.5,
            _ => -3.5,
        };
        let base = no_input.map_or(Claim::default(), |not| Claim::of(not, 3.0)).plus(prior);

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
                readings.extend(
                    self.finish(Draft {
                        steps: vec![Action::Run { main: program.main.clone(), args }.into()],
                        typed,
                        claim: claim
                            .plus(
                                self.arrangement(&fill, expectation.focus)
                                    + self.afterthought(&fill, expectation.focus),
                            )
                            .explaining(own),
                        expectation: expectation.clone(),
                        chosen: fill.chosen.iter().map(as_line).collect(),
                        is_named: true,
                        is_story: !program.menu.is_empty(),
                    }),
                );
            }
        }
        readings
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
        if fill.places.iter().flatten().any(|(input, _)| is_unmarked(*input) || is_inside(*input)) { -5.0 } else { 0.0 }
    }

    /// A line that the code reads. Students also type the wrong kind of thing, to see what happens.
    pub(super) fn wanted_line(&self, read: &Read, crashes: bool) -> Want {
        let prompt = parts(read.prompt.split('(').next().unwrap_or_default());
        let is_instruction = |word: &String| {
            [
                "enter", "your", "what", "how", "many", "much", "you", "please", "type", "did", "give", "me", "number",
                "does", "have", "s",
            ]
            .contains(&word.as_str())
        };
        let labels =
            parts(&read.variable).into_iter().chain(prompt.into_iter().filter(|word| !is_instruction(word))).collect();
        let penalised = |ty: &Type, cost: f32| {
            self.mentions(ty)
                .iter()
                .map(|mention| Mention { claim: mention.claim.plus(cost), ..mention.clone() })
                .collect::<Vec<_>>()
        };
        let (ty, mut also) = match read.kind {
            ReadKind::Int => (Type::Long, penalised(&Type::Double, if crashes { -0.5 } else { -6.0 })),
            ReadKind::Decimal => (Type::Double, Vec::new()),
            ReadKind::Bool => (Type::Boolean, Vec::new()),
            ReadKind::Word | ReadKind::Line => (Type::String, self.keystrokes(read)),
        };
        if !ty.is_text() {
            let is_quoted = |mention: &Mention| matches!(self.sentence.kind(mention.span.start), Some(Kind::Quoted(_)));
            let is_told = |word: &Mention| {
                (self.sentence.is(Role::Typing, word.span.start.wrapping_sub(1))
                    || ["then", "word"].contains(&self.sentence.word_before(word.span.start)))
                    && !self.sentence.is_literal(word.span.end)
            };
            let is_word = |mention: &Mention| mention.span.len() == 1 && self.sentence.is_word(mention.span.start);
            also.extend(penalised(&Type::String, if crashes { 0.5 } else { -2.5 }).into_iter().filter(|text| {
                is_quoted(text)
                    || is_word(text)
                        && text.claim.bonus >= if crashes { 0.0 } else { -2.5 }
                        && (crashes || is_told(text))
            }));
        }
        // "typing twenty crashes" may mean the word.
        let is_spelt = |at: usize| {
            crashes && !ty.is_text() && matches!(self.sentence.kind(at), Some(Kind::Number { spelt: true, .. }))
        };
        also.extend(self.each(|at| is_spelt(at).then(|| (Value::text(self.sentence.raw(Span::at(at))), 0.0))));
        Want { ty, labels, also }
    }

    /// Lines that ordinary text would not be: numbers, an operator, "y", or a word that the prompt offers.
    fn keystrokes(&self, read: &Read) -> Vec<Mention> {
        let sentence = &self.sentence;
        let offered = parts(
            read.prompt
                .split_once(['(', '['])
                .map_or(if read.prompt.contains(" or ") { &read.prompt } else { "" }, |(_, choices)| choices),
        );
        self.each(|at| {
            let raw = sentence.raw(Span::at(at));
            let between_numbers = sentence.number(at.wrapping_sub(1)).is_some() && sentence.number(at + 1).is_some();
            let bonus = match sentence.kind(at)? {
                Kind::Number { text, .. } => return Some((Value::text(text), -1.0)),
                Kind::Symbol if "+-*/^%".contains(raw) && (!sentence.tokens[at].glued || between_numbers) => 2.5,
                Kind::Word
                    if between_numbers
                        && !sentence.is(Role::Print, at)
                        && !sentence.is(Role::Result, at)
                        && !sentence.is(Role::Break, at)
                        && !sentence.is(Role::Condition, at) =>
                {
                    3.0
                }
                Kind::Word
                    if ["y", "n", "yes", "q"].contains(&sentence.word(at))
                        || sentence.word(at) == "no" && !self.is_content(at + 1) =>
                {
                    3.5
                }
                Kind::Word
                    if raw.len() == 1
                        && raw != "i"
                        && (raw != "a" || self.is_cue(at + 1) && sentence.is(Role::Break, at.wrapping_sub(1))) =>
                {
                    2.0
                }
                Kind::Word
                    if read.repeats
                        && ["done", "stop", "quit", "exit", "end"].contains(&sentence.word(at))
                        && sentence.word_before(at) != "to"
                        && !sentence.is(Role::Result, at) =>
                {
                    3.0
                }
                Kind::Word if offered.iter().any(|choice| choice == sentence.word(at)) && sentence.word(at) != "or" => {
                    0.5
                }
                _ => return None,
            };
            Some((Value::text(raw), bonus))
        })
    }

    /// One value for each read, as if they were parameters. The run itself shows whether the last ones are needed.
    fn named_inputs(&self, program: &Program, as_args: bool, taken: Mask, crashes: bool) -> Vec<Fill> {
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
    fn listed_inputs(&self, program: &Program, taken: Mask, crashes: bool) -> Vec<Fill> {
        let unnamed = [Read { kind: ReadKind::Word, ..Read::default() }];
        let reads: Vec<_> = program.main.reads.iter().chain(program.menu.iter().flat_map(|item| &item.reads)).collect();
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
        for option in options.iter_mut().filter(|option| {
            option.span.len() == 1
                && self.sentence.is_word(option.span.start)
                && matches!(option.value, Value::Text { .. })
        }) {
            // A word is more likely a typed line where it stands alone in a list.
            let is_edge = |at: usize| {
                self.sentence.is(Role::Break, at)
                    || self.sentence.is(Role::Typing, at)
                    || self.sentence.is(Role::Throw, at)
                    || self.sentence.is_literal(at)
                    || self.sentence.word(at) == ":"
            };
            let (before, after) = (option.span.start.wrapping_sub(1), option.span.end);
            let stands_alone = (option.span.start == 0
                || is_edge(before)
                || ["say", "with", "by", "are", "is", "just", "only", "passing"].contains(&self.sentence.word(before))
                || as_args && (self.is_content(before) || self.class_words >> before.min(127) & 1 == 1))
                && (is_edge(after)
                    || as_args && self.is_content(after)
                    || self.is_cue(after)
                    || self.sentence.ends_at(after));
            option.claim.bonus += if stands_alone && !self.is_cue(option.span.start) {
                if as_args && self.code_words >> option.span.start & 1 == 0 {
                    2.5 - option.claim.bonus.min(0.0)
                } else {
                    2.5
                }
            } else {
                -2.5
            };
        }
        // The shell splits words that have no quotes.
        options.retain(|option| !as_args || option.span.len() == 1 || !option.value.plain().contains(' '));
        options.retain(|option| option.claim.used & taken == 0 && self.gain(option.claim) > -1.5);
        keep_best(&mut options, 60, |option| self.gain(option.claim));
        options.sort_by_key(|option| option.span.start);

        let mut fills = vec![Fill::default()];
        for option in &options {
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
            let mut seen = std::collections::HashSet::new();
            fills.retain(|fill| seen.insert((fill.claim.used, fill.args.iter().map(Value::plain).collect::<Vec<_>>())));
            fills.truncate(40);
        }
        for fill in &mut fills {
            fill.claim.bonus += self.follow_menu(program, fill)
                - if program.main.reads.iter().any(|read| read.repeats) { 0.0 } else { 1.0 };
        }
        keep_best(&mut fills, 12, |fill| self.gain(fill.claim));
        fills
    }
}

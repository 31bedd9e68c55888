//! What may be typed for one read.

use crate::rules::context::{Mention, Rules};
use crate::rules::slots::Want;
use crate::text::{Kind, Role, Span, parts};
use hunch_case::{Read, ReadKind, Type, Value};

impl Rules<'_> {
    /// A line that the code reads. Students also type the wrong kind of thing, to see what happens.
    pub(in crate::rules) fn wanted_line(&self, read: &Read, crashes: bool) -> Want {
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
            let is_quoted = |mention: &Mention| self.sentence.is_quoted(mention.span.start);
            let is_told = |word: &Mention| {
                (self.sentence.is_after(Role::Typing, word.span.start)
                    || self.sentence.follows(word.span.start, &["then", "word"]))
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
                    if sentence.is_one_of(at, &["y", "n", "yes", "q"])
                        || sentence.word(at) == "no" && !self.is_content(at + 1) =>
                {
                    3.5
                }
                Kind::Word
                    if raw.len() == 1
                        && raw != "i"
                        && (raw != "a" || self.is_cue(at + 1) && sentence.is_after(Role::Break, at)) =>
                {
                    2.0
                }
                Kind::Word
                    if read.repeats
                        && sentence.is_one_of(at, &["done", "stop", "quit", "exit", "end"])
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
}

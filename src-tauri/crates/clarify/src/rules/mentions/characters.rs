//! Single characters, with or without quotes.

use crate::rules::context::{Mention, Rules};
use crate::text::{Kind, Role, Span};
use hunch_case::Value;

impl Rules<'_> {
    pub(super) fn characters(&self) -> Vec<Mention> {
        let sentence = &self.sentence;
        self.each(|at| {
            let raw = sentence.raw(Span::at(at));
            let is_named = sentence.is_after(Role::Naming, at);
            let (text, bonus) = match sentence.kind(at)? {
                Kind::Quoted(text) => (text.as_str(), 0.5),
                Kind::Number { .. } => (raw, -3.5),
                Kind::Symbol
                    if sentence.is(Role::Break, at) || sentence.is(Role::Result, at) || sentence.tokens[at].glued =>
                {
                    return None;
                }
                Kind::Symbol => (raw, -0.5),
                _ if sentence.word(at) == "space" => (" ", -1.0),
                _ if !sentence.is_filler(at) => (raw, 2.5),
                // "a" and "I" are usually words, but not at the end, or before a verb.
                _ if sentence.ends_at(at + 1) || is_named || raw == "A" && at > 0 => (raw, 2.0),
                _ if sentence.is(Role::Result, at + 1)
                    || sentence.is(Role::Connector, at + 1)
                    || sentence.word(at + 1) == "should" =>
                {
                    (raw, 1.5)
                }
                _ => (raw, -4.5),
            };
            let is_longer = sentence.is_word(at)
                && sentence.is_one_of(at + 1, &["+", "-", "*"])
                && sentence.tokens[at + 1].glued
                && !sentence.is_literal(at + 2);
            (text.encode_utf16().count() == 1 && !is_longer).then(|| (Value::Char { text: text.into() }, bonus))
        })
    }
}

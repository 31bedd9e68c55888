//! Text, with or without quotes.

use crate::rules::claim::when;
use crate::rules::context::{Mention, Rules};
use crate::text::{Bits, Kind, Role, Span};
use hunch_case::Value;

/// A stretch without quotes that scores this or less is not offered as a text.
const HOPELESS: f32 = -16.0;
/// The most tokens in a text without quotes.
const LONGEST: usize = 10;

impl Rules<'_> {
    pub(super) fn texts(&self) -> Vec<Mention> {
        let sentence = &self.sentence;
        let mut found = self.each(|at| match sentence.kind(at)? {
            Kind::Quoted(text) => Some((Value::text(text), 0.5)),
            Kind::Group => Some((Value::text(sentence.raw(Span::at(at))), -4.0)),
            _ => None,
        });
        for empty in sentence.all(Role::Empty).filter(|empty| !self.is_fresh_object(empty.start)) {
            let names_it = sentence.is(Role::Naming, empty.end);
            found.push(Mention::new(
                Span::new(empty.start, empty.end + usize::from(names_it)),
                Value::text(""),
                if names_it { 3.0 } else { 0.5 },
            ));
        }
        for start in 0..sentence.len() {
            for end in start + 1..=sentence.len().min(start + LONGEST) {
                let span = Span::new(start, end);
                if let Some(bonus) = self.bare_text(span) {
                    found.push(Mention::new(span, Value::text(sentence.raw(span)), bonus));
                }
            }
        }
        found
    }

    /// How much a stretch without quotes looks like a text value.
    fn bare_text(&self, span: Span) -> Option<f32> {
        let sentence = &self.sentence;
        if self.has_bad_edge(span) || self.holds_something_else(span) {
            return None;
        }
        let mut bonus =
            when(self.is_cut_from_word(span), -6.0) + when(sentence.is_after(Role::Naming, span.start), 1.0);
        let words: Vec<_> = span.tokens().filter(|&at| at == span.start || !sentence.tokens[at].glued).collect();
        if words.len() == 1 && span.len() > 1 {
            let is_list = span.tokens().any(|at| sentence.is_one_of(at, &[",", "(", "="]));
            return Some(bonus - if is_list { 9.0 } else { 1.0 });
        }
        for &at in &words {
            bonus += self.word_as_text(at, words.len() == 1);
        }
        bonus -= self.neighbours_cost(span);
        let capitals = words.iter().filter(|&&at| sentence.is_capital(at)).count();
        let per_join = match capitals {
            all if all == words.len() => 0.0,
            0 => 1.8,
            _ => 3.0,
        };
        let has_break = span.tokens().any(|at| sentence.is(Role::Break, at));
        Some(bonus - per_join * (words.len() - 1) as f32 - when(has_break, 2.5)).filter(|bonus| *bonus > HOPELESS)
    }

    /// It starts or ends with the sentence's own punctuation.
    fn has_bad_edge(&self, span: Span) -> bool {
        let sentence = &self.sentence;
        let (first, last) = (span.start, span.end - 1);
        let is_punctuation = |at: usize| sentence.is_one_of(at, &[".", ",", "?", ")", ";", "(", "=", ":"]);
        let ends_a_word = sentence.tokens[first].glued && sentence.is_word(first.wrapping_sub(1));
        let opens_badly = sentence.is_symbol(first)
            && (sentence.is(Role::Break, first)
                || sentence.is(Role::Result, first)
                || is_punctuation(first)
                || ends_a_word);
        opens_badly
            || is_punctuation(last)
            || sentence.is_symbol(last) && span.len() > 1 && !sentence.tokens[last].glued
    }

    /// A value of another kind, a method's name, or just the sign of a price.
    fn holds_something_else(&self, span: Span) -> bool {
        let sentence = &self.sentence;
        let is_method = self.api.classes.iter().flat_map(|class| &class.methods).any(|method| {
            method.name.len() > 1 && self.is_identifier(span.start) && sentence.spelt(&method.name) & span.mask() != 0
        });
        is_method
            || span.tokens().any(|at| sentence.is_enclosed(at) || sentence.word(at) == "null")
            || span.tokens().all(|at| sentence.is_currency(at)) && sentence.is_literal(span.end)
    }

    /// "ann" in "ann@example.org".
    fn is_cut_from_word(&self, span: Span) -> bool {
        let sentence = &self.sentence;
        let is_glued = |at: usize| sentence.tokens.get(at).is_some_and(|token| token.glued);
        let is_glued_mark = |at: usize| is_glued(at) && sentence.is_symbol(at);
        let is_inner = |at: usize| {
            is_glued(at)
                && !sentence.is_symbol(at)
                && !sentence.follows(at, &["(", ",", "=", ":"])
                && !sentence.is_currency(at.wrapping_sub(1))
        };
        is_inner(span.start)
            || is_glued_mark(span.start)
            || is_inner(span.end)
            || is_glued_mark(span.end) && is_inner(span.end + 1)
    }

    /// How well one word suits a text. `is_alone`: it would be the whole text.
    fn word_as_text(&self, at: usize, is_alone: bool) -> f32 {
        let sentence = &self.sentence;
        let is_name = sentence.is_capital(at) && (!sentence.starts_sentence(at) || !self.is_cue(at));
        let is_code = self.code_words.has(at);
        let is_class = self.class_words.has(at) && !self.member_words.has(at);
        let is_lone_noun = is_alone && sentence.is(Role::Noun, at);
        let is_listed = sentence.word_before(at) == ","
            && self.is_content(at.wrapping_sub(2))
            && (self.is_cue(at + 1) || sentence.ends_at(at + 1));
        let leads_to_value = self.is_content(at + 1) && !self.member_words.has(at + 1) || sentence.is_literal(at + 1);
        let is_mid_sentence = is_alone && !sentence.is_after(Role::Naming, at) && !sentence.ends_at(at + 1);
        match sentence.tokens[at].kind {
            Kind::Number { .. } if sentence.word(at) == "one" && self.is_pronoun(at) => -8.0,
            Kind::Number { .. } if is_alone => -3.5,
            Kind::Number { .. } => -5.0,
            Kind::Symbol => -2.0,
            _ if self.hard.has(at) && (is_code || sentence.is(Role::Throw, at)) => -5.0,
            _ if is_class && is_name && sentence.is_after(Role::Result, at) => -1.0,
            _ if is_class => -4.0,
            _ if is_name && is_code => -0.5,
            _ if is_name && sentence.starts_sentence(at) => 1.5,
            _ if is_name || is_lone_noun && is_listed => 0.5,
            _ if is_lone_noun && !leads_to_value => -2.5,
            _ if sentence.is(Role::Unchanged, at) => -6.0,
            _ if self.is_cue(at) && is_mid_sentence => -8.0,
            _ if self.is_cue(at) => -4.0,
            _ => when(is_code, -2.0),
        }
    }

    /// How much the words on either side speak against it.
    fn neighbours_cost(&self, span: Span) -> f32 {
        let sentence = &self.sentence;
        let first = span.start;
        // "hello" is unlikely to be the whole text in "hello world".
        let is_plain = |at: usize| self.is_content(at) && !self.code_words.has(at) && !sentence.is_capital(at);
        let joined = |outer: usize, inner: usize| when(is_plain(outer) && is_plain(inner), 2.5);
        let is_name = sentence.is_capital(first) && !sentence.starts_sentence(first) && !self.class_words.has(first);
        let is_remark =
            sentence.word_before(first) == "(" && !sentence.tokens[first - 1].glued && sentence.word(span.end) == ")";
        joined(first.wrapping_sub(1), first)
            + joined(span.end, span.end - 1)
            + when(sentence.follows(first, &["the", "my", "a"]) && !is_name, 1.5)
            + when(is_remark && !sentence.is_capital(first), 5.0)
    }
}

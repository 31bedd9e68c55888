//! What a token is doing in this sentence: a cue, a name, a pronoun, a correction.

use super::context::Rules;
use super::steps::changes_state;
use crate::text::{Bits, Kind, Role, Span};

impl Rules<'_> {
    pub(super) fn is_cue(&self, at: usize) -> bool {
        self.cues.has(at)
    }

    /// A word that may be a value, or may say what the belief is about.
    pub(super) fn is_content(&self, at: usize) -> bool {
        self.sentence.is_word(at) && !self.is_cue(at)
    }

    /// Written like a name in code, as `getAngle` is.
    pub(super) fn is_identifier(&self, at: usize) -> bool {
        let raw = self.sentence.raw(Span::at(at));
        let has_hump = raw.chars().zip(raw.chars().skip(1)).any(|(a, b)| a.is_lowercase() && b.is_uppercase());
        let is_called = self.sentence.word(at + 1) == "(" && self.sentence.tokens[at + 1].glued;
        self.sentence.is_word(at) && (has_hump || is_called) && !self.is_cue(at) && !self.sentence.is(Role::True, at)
    }

    /// "empty" in "an empty playlist", where `Playlist` is a class that holds things.
    pub(super) fn is_fresh_object(&self, at: usize) -> bool {
        let has_state = self.api.targets().flat_map(|class| &class.methods).any(changes_state);
        let is_described = self.class_words.has(at + 1)
            || self.sentence.follows(at, &["a", "an"]) && self.sentence.word(at + 1) != "string";
        self.sentence.word(at) == "empty" && has_state && is_described
    }

    /// "one" as in "make one with 8" or "the first one".
    pub(super) fn is_pronoun(&self, at: usize) -> bool {
        let before = at.wrapping_sub(1);
        let pointing =
            self.sentence.is_one_of(before, &["the", "this", "that", "which", "other", "another", "last", "same"]);
        let counts_objects = self.class_words.has(at + 1)
            || self.sentence.is_word(before) && self.sentence.word_before(before) == "the" && !self.is_content(at + 1);
        let is_described = self.is_content(before)
            && !self.step_words.has(before)
            && self.is_cue(at + 1)
            && (2..=4).any(|back| self.sentence.is_one_of(at.wrapping_sub(back), &["a", "an"]));
        let made = self.sentence.is(Role::Making, before) && !self.sentence.ends_at(at + 1);
        let is_followed = self.sentence.word(at + 1) == "with" && !self.sentence.is(Role::Result, before);
        pointing
            || made
            || is_followed
            || matches!(self.sentence.kind(before), Some(Kind::Ordinal(_)))
            || counts_objects
            || is_described
            || self.sentence.number(before).is_some() && (self.sentence.ends_at(at + 1) || self.is_cue(at + 1))
    }

    /// The second number in "100, not 120".
    pub(super) fn is_correction(&self, at: usize) -> bool {
        (self.sentence.is_literal(at) || self.sentence.is(Role::Throw, at)) && self.correction_before(at).is_some()
    }

    pub(super) fn correction_before(&self, at: usize) -> Option<Span> {
        self.sentence.ending_at(Role::Instead, at).filter(|instead| {
            let value =
                instead.start.wrapping_sub(if self.sentence.follows(instead.start, &[",", "("]) { 2 } else { 1 });
            self.sentence.is_literal(value) && self.sentence.ends_at(at + 1)
        })
    }

    /// The last word of "more than" or the like before a number. "2 over 3" is not one.
    pub(super) fn is_comparison(&self, at: usize) -> bool {
        let number = at + 1 + usize::from(self.sentence.is_currency(at + 1));
        let roles = [Role::Above, Role::Below, Role::AtLeast, Role::AtMost];
        let phrase = roles.iter().find_map(|&role| self.sentence.ending_at(role, at + 1));
        let is_fraction = self.sentence.word(at) == "over" && self.sentence.number(at.wrapping_sub(1)).is_some();
        phrase.is_some() && self.sentence.number(number).is_some() && !is_fraction
    }

    /// The "two" of "the two angles are 60 and 50". A program may well ask for that count, so there it is a value.
    pub(super) fn announces_values(&self, at: usize) -> bool {
        let sentence = &self.sentence;
        let Some(count) =
            sentence.number(at).and_then(|count| count.parse::<usize>().ok()).filter(|count| (2..10).contains(count))
        else {
            return false;
        };
        let first = (at + 2..at + 5).find(|&next| sentence.is_literal(next)).unwrap_or(sentence.len());
        let listed = (first..sentence.len()).take_while(|&next| {
            sentence.is_literal(next)
                || sentence.is_symbol(next) && !sentence.is(Role::Result, next)
                || sentence.word(next) == "and"
        });
        let is_plural = sentence.is_word(at + 1)
            && sentence.word(at + 1).ends_with('s')
            && (!self.is_cue(at + 1)
                || sentence.is_one_of(at + 1, &["numbers", "values", "words", "inputs", "strings"]));
        let is_pointed_at = matches!(sentence.kind(at), Some(Kind::Number { spelt: true, .. }))
            || sentence.follows(at, &["the", "these", "those"]);
        is_plural
            && is_pointed_at
            && self.step_words == 0
            && self.api.program().is_none_or(|(_, program)| program.main.reads.is_empty())
            && listed.filter(|&next| sentence.is_literal(next)).count() == count
    }
}

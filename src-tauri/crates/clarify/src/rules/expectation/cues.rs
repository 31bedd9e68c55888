//! The words that mark a value as the result, and not as an input.

use crate::rules::context::Rules;
use crate::text::{Bits, Role, SYNONYM, Span};

impl Rules<'_> {
    /// How much the words around a value say that it is the result. Below 0, they say that it is an input.
    pub(in crate::rules) fn result_cue(&self, value: Span, labels: &[String]) -> f32 {
        let sentence = &self.sentence;
        let at = self.phrase_start(value);
        let before = at.wrapping_sub(1);
        let verb = value.end + usize::from(self.is_content(value.end));
        let in_assertion = sentence.word(before) == "(" && sentence.word_before(before).starts_with("assert");
        let opens_list =
            sentence.is_literal(value.start) && sentence.word(value.end) == "," && sentence.is_literal(value.end + 1);
        let follows_verb = self.is_content(before)
            && (!self.code_words.has(before)
                || self.member_words.has(before) && (before >= 2 || (0..before).any(|at| sentence.is_literal(at))));
        if self.is_argument(value) {
            -12.0
        } else if self.is_count(value) || self.concludes(at, value) {
            3.5
        } else if sentence.word(verb) == "is" && sentence.word(verb + 1) == "what" {
            6.0
        } else if self.follows_cue(at, value)
            || self.follows_change(at, value)
            || self.is_subject(value, labels)
            || in_assertion
        {
            3.0
        } else if opens_list {
            -5.0
        } else if self.follows_noun(at, value, labels) {
            2.0
        } else if sentence.ending_at(Role::WeakResult, at).is_some() || sentence.word(before) == "back" {
            0.5
        } else if sentence.word(before) == "," && !sentence.is_literal(before.wrapping_sub(1)) {
            -3.0
        } else if at == 0 || sentence.is(Role::Connector, before) || sentence.is_literal(before) {
            -7.0
        } else if follows_verb || at < value.start && sentence.is(Role::Not, at) {
            0.0
        } else {
            -2.0
        }
    }

    /// Steps back over articles, negations and the `Colour.` of `Colour.RED`.
    fn phrase_start(&self, value: Span) -> usize {
        let sentence = &self.sentence;
        let is_qualified =
            sentence.word_before(value.start) == "." && sentence.tokens[value.start].glued && value.start >= 2;
        let mut at = self.skip_articles(value.start - if is_qualified { 2 } else { 0 });
        while sentence.is_after(Role::Not, at) && !sentence.is_after(Role::Result, at) {
            at = self.skip_articles(at - 1);
        }
        at
    }

    /// A phrase such as "gives" or "prints" ends at `at`.
    fn follows_cue(&self, at: usize, value: Span) -> bool {
        self.sentence.ending_at(Role::Result, at).is_some_and(|cue| !self.is_false_cue(cue.start, value))
            || self.sentence.ending_at(Role::Print, at).is_some()
    }

    fn is_false_cue(&self, cue: usize, value: Span) -> bool {
        let sentence = &self.sentence;
        // "make an account" is an order, where "2 and 3 make 5" is a result.
        let is_order = sentence.is_one_of(cue, &["make", "leave", "equal"])
            && (cue == 0 || sentence.is_after(Role::Break, cue) || sentence.word_before(cue) == "i");
        let is_purpose =
            sentence.word(cue) == "get" && sentence.word_before(cue) == "to" && self.is_content(cue.wrapping_sub(2));
        let lists_inputs = sentence.follows(cue, &["input", "inputs", "argument", "arguments"])
            && sentence.is_one_of(cue, &["is", "are"]);
        // In "makes this into that", the result is that.
        let is_changed =
            sentence.word(cue).starts_with("make") && (value.end..sentence.len()).any(|at| sentence.word(at) == "into");
        is_order || is_purpose || lists_inputs || is_changed
    }

    /// "turns 5 into 25".
    fn follows_change(&self, at: usize, value: Span) -> bool {
        let sentence = &self.sentence;
        let is_change = |at: usize| {
            ["make", "turn", "chang", "convert", "transform"].iter().any(|verb| sentence.word(at).starts_with(verb))
        };
        sentence.follows(at, &["into", "to"])
            && (0..at).any(is_change)
            && (0..at).any(|at| sentence.is_literal(at) || self.is_content(at) && !self.code_words.has(at))
            && sentence.ends_at(value.end)
    }

    /// "gives a total of 5", "should get price 4.5", but not "is the root of 9".
    fn follows_noun(&self, at: usize, value: Span, labels: &[String]) -> bool {
        let sentence = &self.sentence;
        let has_of = sentence.word_before(at) == "of";
        let noun = at.wrapping_sub(if has_of { 2 } else { 1 });
        let is_topic = has_of && (1..=2).any(|back| sentence.word(noun.wrapping_sub(back)) == "the");
        if !sentence.is_word(noun) || sentence.is(Role::Connector, noun) || is_topic {
            return false;
        }
        let is_labelled = || self.label(labels, value).is_some();
        let has_adjective = self.is_content(noun.wrapping_sub(1)) && !self.follows_cue(noun, value);
        let start = self.skip_articles(noun - usize::from(has_adjective));
        let start = start - usize::from(sentence.follows(start, &["in", "at", "on"]) && is_labelled());
        self.follows_cue(start, value) || sentence.follows(start, &["has", "have"]) && is_labelled()
    }

    /// "9 is the largest".
    fn is_subject(&self, value: Span, labels: &[String]) -> bool {
        let sentence = &self.sentence;
        let mut hits = labels.iter().flat_map(|label| sentence.hits(label).to_vec());
        sentence.is_one_of(value.end, &["is", "are", "should", "will", "was"])
            && hits.any(|hit| {
                hit.strength >= SYNONYM
                    && (value.end + 1..=value.end + 4).contains(&hit.span.start)
                    && sentence.follows(hit.span.start, &["the", "its"])
            })
    }

    /// The 9 of `root(9)`.
    fn is_argument(&self, value: Span) -> bool {
        self.sentence.tuples().any(|tuple| {
            tuple.mask() & value.mask() == value.mask()
                && self.member_words.has(tuple.start.saturating_sub(2))
                && self.sentence.tokens[tuple.start - 1].glued
        })
    }

    /// A closing "2 are even".
    fn is_count(&self, value: Span) -> bool {
        let sentence = &self.sentence;
        sentence.number(value.start).is_some()
            && sentence.is_one_of(value.end, &["is", "are"])
            && self.member_words.has(value.end + 1)
            && sentence.ends_at(value.end + 2)
    }

    /// "so 12", with no other result after it.
    fn concludes(&self, at: usize, value: Span) -> bool {
        let sentence = &self.sentence;
        let goes_on =
            |at: usize| sentence.is_literal(at) || sentence.is(Role::Result, at) && sentence.word(at) != "left";
        sentence.word_before(at) == "so" && !(value.end..sentence.len()).any(goes_on)
    }
}

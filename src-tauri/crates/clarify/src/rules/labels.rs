//! Words that say which value is which.

use super::context::Rules;
use crate::text::{Bits, Hit, Span, is_weak};

/// Words that may stand between a label and the value after it.
/// "each home uses 4".
const HAVING: [&str; 7] = ["uses", "costs", "takes", "needs", "holds", "weighs", "lasts"];
const BEFORE: [&str; 20] = [
    "name", "of", "is", "=", ":", "a", "an", "the", "be", "was", "are", "as", "at", "to", "for", "number", "(",
    "being", "should", "set",
];
/// The same for a label that follows its value.
const AFTER: [&str; 14] = ["%", "°", "-", "for", "as", "the", "a", "an", "my", "in", "of", "more", "per", "is"];
/// For a label that is likelier to belong to the value on its other side.
const CONTESTED: f32 = 0.3;

impl Rules<'_> {
    /// The label that stands closest to a value: "height 1.8", "rate of 11", "5 hours", "2m tall".
    pub(super) fn label(&self, labels: &[String], value: Span) -> Option<Hit> {
        let near = self
            .label_hits(labels)
            .into_iter()
            .map(|hit| Hit { strength: hit.strength * self.tie(labels, hit.span, value), ..hit });
        near.filter(|hit| hit.strength > 0.0).max_by(|a, b| a.strength.total_cmp(&b.strength))
    }

    /// Everywhere that the sentence says one of the labels.
    fn label_hits(&self, labels: &[String]) -> Vec<Hit> {
        let sentence = &self.sentence;
        let is_telling = |label: &&String| {
            !is_weak(label)
                || label.len() == 1
                || labels.len() == 1 && ["of", "from", "to", "by"].contains(&label.as_str())
        };
        let mut hits = Vec::new();
        for label in labels.iter().filter(is_telling) {
            let is_meant =
                |word: Span| label.len() > 1 || !sentence.is_filler(word.start) || sentence.word(word.end) == "=";
            hits.extend(sentence.hits(label).iter().filter(|hit| !hit.opposite && is_meant(hit.span)));
            // `w` may be short for "width", but `n` is short for nothing.
            if labels.iter().all(|label| label.len() == 1) && !["a", "b", "n", "x", "i", "j"].contains(&label.as_str())
            {
                let begins = |at: &usize| self.is_content(*at) && sentence.word(*at).starts_with(label.as_str());
                let hit = |at| Hit { span: Span::at(at), strength: 0.5, opposite: false };
                hits.extend((0..sentence.len()).filter(begins).map(hit));
            }
        }
        hits
    }

    /// How surely a label belongs to this value, from 0 to 1.
    fn tie(&self, labels: &[String], label: Span, value: Span) -> f32 {
        let word = self.sentence.word(label.start);
        let is_another_name = self.is_identifier(label.start) && !labels.concat().eq_ignore_ascii_case(word);
        let is_operator = "+-*/^".contains(word);
        // In "cat chasing mouse", the `chaser` is the one before the verb.
        let is_agent =
            |name: &String| (name.ends_with("er") || name.ends_with("or")) && !word.starts_with(name.as_str());
        let is_deed = labels.iter().all(is_agent)
            && (word.ends_with("ing") || word.ends_with('s'))
            && labels.iter().all(|name| word.starts_with(&name[..name.len() - 2]));
        if label.mask() & value.mask() != 0 || label.gap(value).len() > 3 || is_another_name || is_operator {
            0.0
        } else if is_deed {
            f32::from(value.end == label.start)
        } else if label.start < value.start {
            self.tie_before(label, value)
        } else {
            self.tie_after(labels, label, value)
        }
    }

    fn tie_before(&self, label: Span, value: Span) -> f32 {
        let sentence = &self.sentence;
        let gap = label.gap(value);
        if !gap
            .tokens()
            .all(|at| sentence.is_one_of(at, &BEFORE) || sentence.is_one_of(at, &HAVING) || sentence.is_currency(at))
        {
            return 0.0;
        }
        // In "5 hours 20 rate" and "$5", a word or sign belongs to the number that it touches.
        let back = if self.class_words & (label.mask() >> 1) != 0 { 2 } else { 1 };
        let is_unit_of_other = sentence.number(label.start.wrapping_sub(back)).is_some()
            && (sentence.tokens[label.start].glued || !gap.is_empty() || sentence.word(label.start).ends_with('s'));
        if is_unit_of_other { CONTESTED } else { 1.0 - 0.05 * gap.len() as f32 }
    }

    fn tie_after(&self, labels: &[String], label: Span, value: Span) -> f32 {
        let sentence = &self.sentence;
        let (gap, word) = (label.gap(value), sentence.word(label.start));
        let is_unit = |at: usize| {
            at == value.end
                && self.is_content(at)
                && (sentence.tokens[at].glued || self.code_words.has(at) && gap.len() == 1)
        };
        let is_linked = gap.tokens().all(|at| sentence.is_one_of(at, &AFTER) || is_unit(at));
        let labels_next =
            gap.is_empty() && (sentence.is_one_of(label.end, &["=", ":"]) || sentence.is_currency(label.start));
        // "12 an hour" is not a number of hours.
        let is_rate = gap.len() == 1
            && sentence.is_one_of(gap.start, &["a", "an", "per"])
            && !labels.iter().any(|label| label == "per");
        let follows_word = gap.is_empty() && !sentence.is_literal(value.end - 1);
        if !is_linked || labels_next || is_rate || follows_word || is_weak(word) {
            return 0.0;
        }
        // In "5 width 3", a singular between two numbers labels the second.
        let leads_on = sentence.is_literal(label.end)
            || sentence.word(label.end) == "of" && sentence.is_literal(label.end + 1) && !gap.is_empty();
        let is_singular = word.len() > 3
            && !word.ends_with('s')
            && !sentence.tokens[label.start].glued
            && sentence.number(value.start) != Some("1");
        if leads_on && (!gap.is_empty() || is_singular) { CONTESTED } else { 0.9 - 0.1 * gap.len() as f32 }
    }
}

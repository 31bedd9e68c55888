//! How clearly a sentence names a member.

use super::context::Rules;
use crate::text::{Bits, Hit, Mask, NEAR_EXACT, Role, SYNONYM, Span, is_weak, parts};
use hunch_case::Member;

#[derive(Clone, Copy, Debug, Default)]
pub struct Naming {
    /// 0 if nothing names it, 1 if every word of its name is there, more for the identifier itself.
    pub strength: f32,
    /// The word that names it best.
    pub anchor: Option<Span>,
    pub said: Mask,
    /// It is named by its opposite: "odd" for `isEven`.
    pub opposite: bool,
    pub is_identifier: bool,
}

/// The strengths of an identifier that is typed in full.
const IDENTIFIER: f32 = 1.6;
const MISSPELT_IDENTIFIER: f32 = 1.1;
/// The share of a word such as "get" in a name, where a telling word has 1.
const MINOR_WORD: f32 = 0.12;

/// How much a place in the sentence counts, from 0 to 1.
type Nearness<'n> = &'n dyn Fn(Span) -> f32;

impl Rules<'_> {
    /// Uses only the tokens in `within`. Words near `focus` count for more, and across a clause only `far` as much.
    pub(super) fn naming(&self, name: &str, within: Mask, focus: Option<Span>, far: f32) -> Naming {
        let sentence = &self.sentence;
        let nearness = |span: Span| match focus {
            Some(focus) => {
                (1.0 - 0.004 * span.gap(focus).len() as f32)
                    * if sentence.has_between(Role::Break, span, focus) { far } else { 1.0 }
            }
            None => 1.0,
        };
        let words = parts(name);
        let spelt = sentence
            .spelling(name)
            .filter(|(at, _)| within.has(*at))
            .filter(|&(at, _)| words.len() > 1 || self.is_identifier(at));
        let spelt = spelt.map(|(at, is_exact)| {
            (Span::at(at), nearness(Span::at(at)) * if is_exact { IDENTIFIER } else { MISSPELT_IDENTIFIER })
        });
        if let Some((span, strength)) = spelt.max_by(|a, b| a.1.total_cmp(&b.1)) {
            return Naming { strength, anchor: Some(span), said: span.mask(), opposite: false, is_identifier: true };
        }

        let (mut naming, places) = self.word_by_word(&words, within, &nearness);
        // "adds" stands for the whole of `topUp`.
        let whole = sentence.hits(&words.join(" "));
        if let Some(hit) = whole.iter().find(|hit| {
            words.len() > 1 && hit.span.mask() & !within == 0 && hit.strength * nearness(hit.span) > naming.strength
        }) {
            return Naming {
                strength: hit.strength * nearness(hit.span),
                anchor: Some(hit.span),
                said: hit.span.mask() | naming.said,
                opposite: hit.opposite,
                is_identifier: false,
            };
        }
        if naming.anchor.is_none() {
            return Naming::default();
        }
        naming.strength += self.direction(&words, &places);
        naming
    }

    /// The average strength of the words of a name, and where each is said.
    fn word_by_word(&self, words: &[String], within: Mask, nearness: Nearness) -> (Naming, Vec<Option<usize>>) {
        let sentence = &self.sentence;
        let has_strong = words.iter().any(|word| !is_weak(word));
        let has_long = words.iter().any(|word| !is_weak(word) && word.len() > 1);
        let (mut naming, mut total, mut best) = (Naming::default(), 0.0, 0.0);
        let mut places = Vec::new();
        for word in words {
            let is_minor = has_strong && is_weak(word) || has_long && word.len() == 1;
            let weight = if is_minor { MINOR_WORD } else { 1.0 };
            total += weight;
            let hits = sentence.hits(word);
            let usable = |hit: &&Hit| {
                hit.span.mask() & !within == 0
                    && (hit.span.mask() & naming.said == 0
                        || self.is_identifier(hit.span.start)
                        || hit.strength == SYNONYM)
            };
            let worth = |hit: &Hit| {
                hit.strength * nearness(hit.span) * if hit.span.mask() & naming.said == 0 { 1.0 } else { 0.5 }
            };
            let hit = hits.iter().filter(usable).max_by(|a, b| worth(a).total_cmp(&worth(b)));
            places.push(hit.map(|hit| hit.span.start));
            let Some(hit) = hit else { continue };
            let worth = worth(hit);
            naming.strength += weight * worth;
            // Part of another identifier does not account for it.
            if !self.is_identifier(hit.span.start)
                || parts(sentence.raw(hit.span)).iter().all(|part| is_weak(part) || words.contains(part))
            {
                naming.said |= hit.span.mask();
            }
            naming.opposite ^= hit.opposite;
            if !is_minor && worth > best + 0.05 {
                (best, naming.anchor) = (worth, Some(hit.span));
            }
        }
        naming.strength /= total;
        (naming, places)
    }

    /// `milesToKm` and `kmToMiles` differ only in order.
    fn direction(&self, words: &[String], places: &[Option<usize>]) -> f32 {
        let to = words.iter().position(|word| word == "to").filter(|to| (1..words.len() - 1).contains(to));
        let Some((from, into)) = to.and_then(|to| places[to - 1].zip(places[to + 1])) else { return 0.0 };
        let follows_to = |at: usize| self.sentence.follows(at, &["to", "into", "in"]);
        let is_forwards = if follows_to(from) != follows_to(into) { follows_to(into) } else { from < into };
        if is_forwards { 0.2 } else { -0.2 }
    }

    /// The words that a member accounts for, beyond those that name it, and the bonus for those from its comment.
    pub(super) fn vocabulary(&self, member: &Member, within: Mask, with_name: bool) -> (Mask, f32) {
        let said = |text: &str, least: f32| {
            let hits = parts(text).into_iter().flat_map(|part| self.sentence.hits(&part).to_vec());
            hits.filter(|hit| hit.strength >= least && !self.is_identifier(hit.span.start))
                .fold(0, |mask, hit| mask | hit.span.mask())
                & within
        };
        let spelt = |name: &str| self.sentence.spelt(name);
        let params = member
            .params
            .iter()
            .fold(0, |mask, param| mask | said(&param.name, SYNONYM) & !self.hard | spelt(&param.name));
        let name = if with_name { said(&member.name, SYNONYM) | spelt(&member.name) } else { 0 };
        let content = self.tokens_that(|at| self.is_content(at));
        let comment = said(&member.doc, NEAR_EXACT) & content & !self.code_words;
        (params | name | comment, comment.count_ones().min(2) as f32)
    }
}

/// The words for what a member takes, and for what it gives: `celsiusToFahrenheit` takes celsius.
pub fn sides(member: &Member) -> (Vec<String>, Vec<String>) {
    let words = parts(&member.name);
    match words.iter().position(|word| ["to", "for", "from", "of", "in"].contains(&word.as_str())) {
        Some(at) if words[at] == "to" => (words[..at].to_vec(), words[at + 1..].to_vec()),
        Some(at) => (words[at + 1..].to_vec(), words[..at].to_vec()),
        None => (Vec::new(), words),
    }
}

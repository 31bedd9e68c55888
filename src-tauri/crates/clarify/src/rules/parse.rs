//! One belief with all its readings, under each meaning that its commas may have.

use super::context::Rules;
use super::reading::Reading;
use crate::text::{Commas, MAX_TOKENS, Role, Sentence, Span, is_weak, parts};
use anyhow::{Context, Result};
use hunch_case::Api;

pub struct Parse {
    pub text: String,
    pub sentence: Sentence,
    /// Best first.
    pub readings: Vec<Reading>,
}

impl Parse {
    /// A closing remark, such as "because downhill doesnt count", is left out if the rest is a whole belief.
    pub fn new(api: &Api, text: &str) -> Result<Parse> {
        let whole = Parse::exactly(api, text)?;
        let sentence = &whole.sentence;
        let last_value = (0..sentence.len()).rfind(|&at| is_value(sentence, at)).unwrap_or(0);
        for at in (last_value + 1..sentence.len()).filter(|&at| whole.starts_remark(at)) {
            let shorter = Parse::exactly(api, sentence.raw(Span::new(0, at)))?;
            if shorter.clean().is_some() && !remark_names_method(api, sentence, at) {
                return Ok(shorter);
            }
        }
        Ok(whole)
    }

    /// A mere comma counts only if the whole sentence has no clean reading.
    fn starts_remark(&self, at: usize) -> bool {
        let sentence = &self.sentence;
        sentence.starting_at(Role::Reason, at).is_some()
            || sentence.word(at) == "(" && !sentence.tokens[at].glued
            || sentence.word(at) == "," && self.clean().is_none()
    }

    fn exactly(api: &Api, text: &str) -> Result<Parse> {
        let members = api.classes.iter().flat_map(|class| &class.methods);
        let words: Vec<_> = members.flat_map(|method| parts(&method.name)).collect();
        let cut = |commas| Sentence::new(text, commas, &words, api.accent());
        let too_long =
            || format!("A belief can have at most {MAX_TOKENS} words and values. Put long lists in [brackets].");
        let usual = Rules::new(api, cut(Commas::Thousands).with_context(too_long)?);
        let mut readings = usual.readings();
        for commas in [Commas::Separators, Commas::Decimal] {
            let differs = |other: &Sentence| {
                other.tokens.iter().map(|token| &token.kind).ne(usual.sentence.tokens.iter().map(|token| &token.kind))
            };
            let Some(other) = cut(commas).filter(differs) else { continue };
            // Nobody writes a list as "1,000", and a decimal comma is never assumed.
            let is_padded = |at: usize| {
                other.word_before(at) == ","
                    && other.tokens[at].glued
                    && other.number(at).is_some_and(|digits| digits.len() == 3 && digits.starts_with('0'))
            };
            let is_decimal = commas == Commas::Decimal;
            if !(0..other.len()).any(is_padded) && (!is_decimal || other.len() < usual.sentence.len()) {
                let theirs = Rules::new(api, other).readings().into_iter();
                readings.extend(theirs.map(|reading| Reading {
                    doubtful: reading.doubtful || is_decimal,
                    score: reading.score + if is_decimal && !text.contains('(') { 1.0 } else { -1.0 },
                    ..reading
                }));
            }
        }
        readings.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut seen = std::collections::HashSet::new();
        // Of two overloads that take the same values, the compiler itself picks the closer fit.
        readings.retain(|reading| seen.insert(reading.gist()));
        Ok(Parse { text: text.into(), sentence: usual.sentence, readings })
    }

    /// The best reading, if it has all that it needs and uses all that it must.
    pub fn clean(&self) -> Option<&Reading> {
        self.readings.first().filter(|best| best.case.is_complete() && best.leftover.is_empty() && !best.doubtful)
    }
}

fn is_value(sentence: &Sentence, at: usize) -> bool {
    sentence.is_literal(at) && sentence.word(at) != "one"
        || sentence.is_capital(at)
        || sentence.is(Role::True, at)
        || sentence.is(Role::Throw, at)
        || sentence.is_one_of(at, &["false", "null"])
}

/// Such a remark may be a step, or may say which method is meant, so it has to stay.
fn remark_names_method(api: &Api, sentence: &Sentence, start: usize) -> bool {
    let remark = Span::new(start, sentence.len()).mask();
    let is_said = |part: &String| !is_weak(part) && sentence.hits(part).iter().any(|hit| hit.span.mask() & remark != 0);
    api.targets().flat_map(|class| &class.methods).any(|method| match sentence.word(start) {
        "," => parts(&method.name).iter().any(is_said),
        "(" => sentence.spelt(&method.name) & remark != 0,
        _ => false,
    })
}

//! Numbers in digits, in words, or described.

use crate::rules::claim::when;
use crate::rules::context::{Mention, Rules};
use crate::text::{Bits, Kind, Role, Span};
use hunch_case::{Type, Value};

impl Rules<'_> {
    pub(super) fn numbers(&self, ty: &Type) -> Vec<Mention> {
        let sentence = &self.sentence;
        let mut found = self.each(|at| {
            let (text, bonus) = match (sentence.kind(at)?, sentence.word(at)) {
                (Kind::Number { .. }, "one") if self.is_pronoun(at) => ("1".into(), -3.0),
                (Kind::Number { text, .. }, _) => (text.clone(), 0.0),
                (Kind::Ordinal(place), _) => {
                    (place.to_string(), if *place > 3 || sentence.word(at).len() == 3 { -1.0 } else { -2.5 })
                }
                (Kind::Quoted(text), _) if text.starts_with(|first: char| first.is_ascii_digit() || first == '-') => {
                    (text.clone(), -3.0)
                }
                (_, "half") => ("0.5".into(), -1.0),
                (_, "no")
                    if sentence.is_word(at + 1) && !sentence.is(Role::Denial, at) && !sentence.is(Role::AtMost, at) =>
                {
                    ("0".into(), -1.0)
                }
                (_, "none" | "nothing" | "nil" | "nobody") => ("0".into(), -1.0),
                (_, "free") if sentence.ends_at(at + 1) && !self.code_words.has(at) => ("0".into(), -2.0),
                (_, "once") => ("1".into(), -2.0),
                (_, "twice") => ("2".into(), -2.0),
                (_, "infinity") => ("Infinity".into(), 0.0),
                (_, "nan") => ("NaN".into(), 0.0),
                _ => return None,
            };
            // "$5.00" is a whole number too.
            let whole =
                text.split_once('.').filter(|(_, cents)| ty.is_whole() && cents.bytes().all(|digit| digit == b'0'));
            let (value, bonus) =
                whole.map_or((Value::number(&text), bonus), |(whole, _)| (Value::number(whole), bonus - 1.0));
            let widened = *ty != Type::Int && value.fits(&Type::Int, self.api);
            value.fits(ty, self.api).then_some((value, bonus - when(widened, 0.05)))
        });
        found.extend(self.described_numbers(ty));
        found
    }

    /// "a negative number", "anything over 100".
    fn described_numbers(&self, ty: &Type) -> Vec<Mention> {
        let sentence = &self.sentence;
        let mut found = Vec::new();
        for at in 0..sentence.len() {
            let is_number = sentence.is_one_of(at + 1, &["number", "numbers", "value", "integer", "one", "input"]);
            let example = match sentence.word(at) {
                "negative" | "negatives" => Some(-5),
                "positive" if is_number => Some(5),
                "even" if is_number => Some(4),
                "odd" if is_number => Some(7),
                _ => None,
            };
            found.extend(example.map(|example| {
                Mention::picked(Span::new(at, at + 1 + usize::from(is_number)), Value::number(example), -1.5)
            }));
            for (role, step) in [(Role::Above, 1), (Role::Below, -1), (Role::AtLeast, 0), (Role::AtMost, 0)] {
                let bound = sentence.number(at).and_then(|bound| bound.parse::<i32>().ok());
                if let (Some(phrase), Some(bound)) = (sentence.ending_at(role, at), bound) {
                    found.push(Mention::picked(
                        Span::new(phrase.start, at + 1),
                        Value::number(i64::from(bound) + step),
                        -3.0,
                    ));
                }
            }
        }
        found.retain(|mention| mention.value.fits(ty, self.api));
        found
    }
}

//! Parts of a result: its size, an element, or the value for a key.

use crate::rules::claim::Claim;
use crate::rules::context::Rules;
use crate::text::{Kind, Role, Span};
use hunch_case::{Select, Type, Value};

impl Rules<'_> {
    /// The parts of a `ty` that the sentence may be speaking of.
    pub(super) fn selections(&self, ty: &Type) -> Vec<(Select, Claim)> {
        let sentence = &self.sentence;
        let mut found = Vec::new();
        if let Type::Map { key, .. } = ty {
            let keys = self.mentions(key);
            found.extend(keys.iter().filter(|key| key.claim.bonus > -3.0).map(|key| {
                (
                    Select::Key(key.value.clone()),
                    key.claim.plus(if key.value.plain().contains(' ') { -2.5 } else { -0.5 }),
                )
            }));
        }
        if Select::Size.of(ty).is_some() {
            let is_size = |span: &Span| {
                *ty != Type::String
                    || sentence.is_one_of(span.start, &["length", "long", "characters", "letters", "chars"])
            };
            let is_counted = |span: &Span| {
                sentence.number(span.start.wrapping_sub(1)).is_some()
                    || sentence.is_one_of(span.start, &["size", "length"])
            };
            found.extend(
                sentence
                    .all(Role::Size)
                    .filter(is_size)
                    .filter(is_counted)
                    .map(|span| (Select::Size, Claim::of(span, 1.5))),
            );
        }
        for at in (0..sentence.len()).filter(|_| ty.element().is_some()) {
            match sentence.kind(at) {
                Some(Kind::Ordinal(place @ 1..)) => {
                    found.push((Select::Element(Value::number(place - 1)), Claim::of(Span::at(at), 2.0)))
                }
                Some(Kind::Number { text, .. })
                    if sentence.is_after(Role::Index, at) && text.parse::<u16>().is_ok() =>
                {
                    found.push((Select::Element(Value::number(text)), Claim::of(Span::new(at - 1, at + 1), 0.0)));
                }
                _ => {}
            }
        }
        found
    }
}

//! The values of a given type that a sentence holds.

mod characters;
mod numbers;
mod objects;
mod text;

use super::claim::{Claim, keep_best};
use super::context::{Mention, Rules};
use crate::text::{Kind, Role, Span};
use hunch_case::{Type, Value};
use std::rc::Rc;

impl Mention {
    pub fn new(span: Span, value: Value, bonus: f32) -> Mention {
        Mention { span, value, claim: Claim::of(span, bonus), chosen: Vec::new() }
    }

    fn picked(span: Span, value: Value, bonus: f32) -> Mention {
        Mention { chosen: vec![value.clone()], ..Mention::new(span, value, bonus) }
    }
}

/// Constructors that take objects are followed this far.
const DEEPEST_OBJECT: usize = 2;

impl Rules<'_> {
    pub(super) fn mentions(&self, ty: &Type) -> Rc<[Mention]> {
        self.mentions_at(ty, 0)
    }

    pub(super) fn mentions_at(&self, ty: &Type, depth: usize) -> Rc<[Mention]> {
        let key = format!("{ty:?}{}", if ty.is_primitive() || ty.is_text() { 0 } else { depth });
        if let Some(known) = self.mentions.borrow().get(&key) {
            return known.clone();
        }
        let mut found = match ty.unboxed() {
            Type::Boolean => self.truths(),
            Type::Char => self.characters(),
            Type::Enum { name } => self.constants(name),
            Type::Array { of } | Type::Collection { of, .. } => self.lists(ty, of, depth),
            Type::Map { key, value, .. } => self.maps(ty, key, value),
            number if number.is_number() => self.numbers(number),
            text if text.is_text() => self.texts(),
            open if open.is_open() => {
                let texts = self.texts().into_iter().filter(|text| self.sentence.number(text.span.start).is_none());
                let mut found: Vec<_> = self.numbers(&Type::Double).into_iter().chain(texts).collect();
                if *ty == Type::Any {
                    found.extend(
                        self.truths().into_iter().chain(self.bracketed(ty, Value::Items { items: Vec::new() })),
                    );
                }
                found
            }
            _ => Vec::new(),
        };
        if matches!(ty, Type::Class { .. }) && depth < DEEPEST_OBJECT {
            found.extend(self.objects(ty, depth));
        }
        if !ty.is_primitive() || self.api.accent().is_hinted {
            found.extend(self.each(|at| (self.sentence.word(at) == "null").then_some((Value::Null, 0.0))));
        }
        keep_best(&mut found, 60, |mention| self.gain(mention.claim));
        let found: Rc<[Mention]> = found.into();
        self.mentions.borrow_mut().insert(key, found.clone());
        found
    }

    /// Mentions of one token each.
    pub(super) fn each(&self, read: impl Fn(usize) -> Option<(Value, f32)>) -> Vec<Mention> {
        let mention = |at| read(at).map(|(value, bonus)| Mention::new(Span::at(at), value, bonus));
        (0..self.sentence.len()).filter_map(mention).collect()
    }

    fn truths(&self) -> Vec<Mention> {
        self.each(|at| {
            let value = self.sentence.is(Role::True, at);
            let is_determiner = self.sentence.word(at) == "no"
                && self.sentence.is_word(at + 1)
                && !self.sentence.is(Role::Condition, at + 1);
            match self.sentence.kind(at)? {
                Kind::Quoted(text) => text.parse().ok().map(|value| (Value::Bool { value }, -2.0)),
                _ => (value || self.sentence.is(Role::False, at) && !is_determiner)
                    .then_some((Value::Bool { value }, 0.5)),
            }
        })
    }
}

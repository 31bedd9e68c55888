//! The values of a given type that a sentence holds.

use super::Grammar;
use super::claim::{Claim, keep_best};
use crate::text::{Kind, Role, Span, parts};
use hunch_case::{Type, Value};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Mention {
    pub span: Span,
    pub value: Value,
    pub claim: Claim,
    /// Values in it that Hunch picked to fit a description.
    pub chosen: Vec<Value>,
}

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

impl Grammar<'_> {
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
                self.numbers(&Type::Double).into_iter().chain(texts).collect()
            }
            _ => Vec::new(),
        };
        if matches!(ty, Type::Class { .. }) && depth < DEEPEST_OBJECT {
            found.extend(self.objects(ty, depth));
        }
        if !ty.is_primitive() {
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

    fn numbers(&self, ty: &Type) -> Vec<Mention> {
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
                (_, "free") if sentence.ends_at(at + 1) && self.code_words >> at & 1 == 0 => ("0".into(), -2.0),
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
            value.fits(ty, self.api).then_some((value, bonus - if widened { 0.05 } else { 0.0 }))
        });
        found.extend(self.described_numbers(ty));
        found
    }

    /// "a negative number", "anything over 100".
    fn described_numbers(&self, ty: &Type) -> Vec<Mention> {
        let sentence = &self.sentence;
        let mut found = Vec::new();
        for at in 0..sentence.len() {
            let is_number = ["number", "numbers", "value", "integer", "one", "input"].contains(&sentence.word(at + 1));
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

    fn characters(&self) -> Vec<Mention> {
        let sentence = &self.sentence;
        self.each(|at| {
            let raw = sentence.raw(Span::at(at));
            let is_named = sentence.is(Role::Naming, at.wrapping_sub(1));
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
                && ["+", "-", "*"].contains(&sentence.word(at + 1))
                && sentence.tokens[at + 1].glued
                && !sentence.is_literal(at + 2);
            (text.encode_utf16().count() == 1 && !is_longer).then(|| (Value::Char { text: text.into() }, bonus))
        })
    }

    pub(super) fn constants(&self, class: &str) -> Vec<Mention> {
        let mut found = Vec::new();
        for name in self.api.class(class).iter().flat_map(|class| &class.constants) {
            let value = || Value::Constant { name: name.clone() };
            let words = parts(name);
            let says = |at: usize, part: &str| {
                self.sentence
                    .hits(part)
                    .iter()
                    .any(|hit| hit.span == Span::at(at) && hit.strength >= 0.75 && !hit.opposite)
            };
            for at in 0..self.sentence.len() {
                let is_quoted = matches!(self.sentence.kind(at), Some(Kind::Quoted(text)) if parts(text) == words);
                if is_quoted || self.sentence.word(at) == name.to_lowercase() {
                    let is_plain_word =
                        self.sentence.is_filler(at) && !self.sentence.is_capital(at) && !self.sentence.ends_at(at + 1);
                    found.push(Mention::new(Span::at(at), value(), if is_plain_word { -2.0 } else { 1.0 }));
                } else if !words.is_empty() && words.iter().enumerate().all(|(offset, part)| says(at + offset, part)) {
                    found.push(Mention::new(Span::new(at, at + words.len()), value(), words.len() as f32 - 1.0));
                }
            }
        }
        found
    }

    fn texts(&self) -> Vec<Mention> {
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
            for end in start + 1..=sentence.len().min(start + 10) {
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
        let is_mark = |at: usize| sentence.kind(at) == Some(&Kind::Symbol);
        let is_inner = |at: usize| {
            at < sentence.len()
                && sentence.tokens[at].glued
                && !is_mark(at)
                && !["(", ",", "=", ":", "$", "£", "€"].contains(&sentence.word_before(at))
        };
        let is_trailing = |at: usize| [".", ",", "?", ")", ";", "(", "=", ":"].contains(&sentence.word(at));
        let holds_literal = span.tokens().any(|at| matches!(sentence.kind(at), Some(Kind::Quoted(_) | Kind::Group)));
        let opens_badly = is_mark(span.start)
            && (sentence.is(Role::Break, span.start)
                || sentence.is(Role::Result, span.start)
                || is_trailing(span.start));
        let closes_badly = is_trailing(span.end - 1)
            || is_mark(span.end - 1) && span.len() > 1 && !sentence.tokens[span.end - 1].glued;
        if holds_literal || opens_badly || closes_badly || span.tokens().any(|at| sentence.word(at) == "null") {
            return None;
        }
        let is_cut = is_inner(span.start)
            || is_mark(span.start) && sentence.tokens[span.start].glued
            || is_inner(span.end)
            || is_mark(span.end) && sentence.tokens[span.end].glued && is_inner(span.end + 1);
        let is_method = self.api.classes.iter().flat_map(|class| &class.methods).any(|method| {
            method.name.len() > 1 && self.is_identifier(span.start) && sentence.spelt(&method.name) & span.mask() != 0
        });
        let starts_in_a_word =
            is_mark(span.start) && sentence.tokens[span.start].glued && sentence.is_word(span.start - 1);
        if is_method
            || starts_in_a_word
            || span.tokens().all(|at| ["$", "£", "€"].contains(&sentence.word(at))) && sentence.is_literal(span.end)
        {
            return None;
        }
        let mut bonus = if is_cut { -6.0 } else { 0.0 };
        let is_named = sentence.is(Role::Naming, span.start.wrapping_sub(1));
        bonus += if is_named { 1.0 } else { 0.0 };
        let words: Vec<_> = span.tokens().filter(|&at| at == span.start || !sentence.tokens[at].glued).collect();
        if words.len() == 1 && span.len() > 1 {
            let is_list = span.tokens().any(|at| [",", "(", "="].contains(&sentence.word(at)));
            return Some(bonus - if is_list { 9.0 } else { 1.0 });
        }
        for &at in &words {
            let is_name = sentence.is_capital(at) && (!sentence.starts_sentence(at) || !self.is_cue(at));
            bonus += match sentence.kind(at)? {
                Kind::Number { .. } if sentence.word(at) == "one" && self.is_pronoun(at) => -8.0,
                Kind::Number { .. } => {
                    if words.len() == 1 {
                        -3.5
                    } else {
                        -5.0
                    }
                }
                Kind::Symbol => -2.0,
                _ if self.hard >> at & 1 == 1 && (self.code_words >> at & 1 == 1 || sentence.is(Role::Throw, at)) => {
                    -5.0
                }
                _ if self.class_words >> at & 1 == 1 && self.member_words >> at & 1 == 0 => {
                    if is_name && sentence.is(Role::Result, at.wrapping_sub(1)) {
                        -1.0
                    } else {
                        -4.0
                    }
                }
                _ if is_name && self.code_words >> at & 1 == 0 => {
                    if sentence.starts_sentence(at) {
                        1.5
                    } else {
                        0.5
                    }
                }
                _ if is_name => -0.5,
                _ if sentence.is(Role::Noun, at)
                    && words.len() == 1
                    && sentence.word_before(at) == ","
                    && self.is_content(at.wrapping_sub(2))
                    && (self.is_cue(at + 1) || sentence.ends_at(at + 1)) =>
                {
                    0.5
                }
                _ if sentence.is(Role::Noun, at)
                    && words.len() == 1
                    && (!self.is_content(at + 1) || self.member_words >> (at + 1) & 1 == 1)
                    && !sentence.is_literal(at + 1) =>
                {
                    -2.5
                }
                _ if sentence.is(Role::Unchanged, at) => -6.0,
                _ if self.is_cue(at) => {
                    if words.len() == 1 && !is_named && !sentence.ends_at(span.end) {
                        -8.0
                    } else {
                        -4.0
                    }
                }
                _ if self.code_words >> at & 1 == 1 => -2.0,
                _ => 0.0,
            };
        }
        // "hello" is unlikely to be the whole text in "hello world".
        let is_plain = |at: usize| self.is_content(at) && self.code_words >> at & 1 == 0 && !sentence.is_capital(at);
        let is_joined = |outer: usize, inner: usize| is_plain(outer) && is_plain(inner);
        bonus -= 2.5
            * f32::from(
                u8::from(is_joined(span.start.wrapping_sub(1), span.start))
                    + u8::from(is_joined(span.end, span.end - 1)),
            );
        let is_name_part =
            |at: usize| sentence.is_capital(at) && !sentence.starts_sentence(at) && self.class_words >> at & 1 == 0;
        bonus -= if ["the", "my", "a"].contains(&sentence.word_before(span.start)) && !is_name_part(span.start) {
            1.5
        } else {
            0.0
        };
        let is_remark = sentence.word_before(span.start) == "("
            && !sentence.tokens[span.start - 1].glued
            && sentence.word(span.end) == ")";
        bonus -= if is_remark && !sentence.is_capital(span.start) { 5.0 } else { 0.0 };
        let has_comma = span.tokens().any(|at| sentence.is(Role::Break, at));
        let joins = if words.iter().all(|&at| sentence.is_capital(at)) {
            0.0
        } else if words.iter().any(|&at| sentence.is_capital(at)) {
            3.0
        } else {
            1.8
        };
        Some(bonus - joins * (words.len() - 1) as f32 - if has_comma { 2.5 } else { 0.0 })
            .filter(|bonus| *bonus > -16.0)
    }

    /// Objects that the sentence describes, of any class that fits `ty`.
    fn objects(&self, ty: &Type, depth: usize) -> Vec<Mention> {
        let fitting = self
            .api
            .classes
            .iter()
            .filter(|class| class.can_be_made() && (ty.is_open() || self.api.is_a(&class.name, ty)));
        let constructors = fitting
            .flat_map(|class| &class.constructors)
            .filter(|constructor| !constructor.hidden || ty.name() == Some(&constructor.owner));
        let mut found = Vec::new();
        for constructor in constructors {
            for made in self.made(constructor, depth + 1) {
                let is_whole = !made.args.contains(&Value::Unknown);
                let Some(span) = made.hull.filter(|_| is_whole || made.strength > 0.0) else { continue };
                let name = made.anchor.filter(|name| name.gap(span).len() <= 2 && name.start < span.start);
                let span = Span::new(name.map_or(span.start, |name| name.start), span.end);
                let value = Value::New { constructor: Box::new(constructor.clone()), args: made.args };
                found.push(Mention { span, value, claim: made.claim.plus(-1.0), chosen: made.chosen });
            }
        }
        found
    }
}

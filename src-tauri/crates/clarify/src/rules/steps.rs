//! The things that a sentence says are done before the call that it is about.

mod called;

use super::claim::{Claim, keep_best, when};
use super::context::{Mention, Rules};
use super::slots::{Fill, MISSING, Want};
use crate::text::{Bits, Kind, Mask, Role, Span, parts};
use hunch_case::{Effect, Member, Type, Value, simple_name};

/// The most repeats of one step.
const MOST_TIMES: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Make,
    Call,
    Field,
}

/// One use of a member. An object that is referred to is `Earlier`, holding the token that refers to it.
#[derive(Clone, Debug)]
pub struct Event<'a> {
    pub member: &'a Member,
    pub deed: Deed,
    pub args: Vec<Value>,
    pub chosen: Vec<Value>,
    pub times: u32,
    /// See [`Fill::order`].
    pub order: Vec<bool>,
    /// From its first word to its last.
    pub hull: Option<Span>,
    /// From its first value to its last.
    pub values: Option<Span>,
    /// The word that names it.
    pub anchor: Option<Span>,
    /// How clearly it is named.
    pub strength: f32,
    pub claim: Claim,
}

impl<'a> Event<'a> {
    /// Done once, with only its values placed in the sentence.
    pub fn new(member: &'a Member, deed: Deed, fill: &Fill) -> Event<'a> {
        let values = Span::around(fill.mask());
        Event {
            member,
            deed,
            args: fill.args.clone(),
            chosen: fill.chosen.clone(),
            times: 1,
            order: fill.order(),
            hull: values,
            values,
            anchor: None,
            strength: 0.0,
            claim: fill.claim,
        }
    }
}

/// A `void` method that does nothing at all counts too: a setter with `x = x` was meant to change something.
pub fn changes_state(method: &Member) -> bool {
    let is_idle = method.returns == Type::Void
        && !method.may(Effect::Prints)
        && !method.may(Effect::Dialogs)
        && method.changes.is_empty();
    method.may(Effect::Mutates) || is_idle && !method.is_static
}

impl Rules<'_> {
    /// The places where the sentence makes an object with this constructor.
    pub(super) fn made<'m>(&self, constructor: &'m Member, depth: usize) -> Vec<Event<'m>> {
        let sentence = &self.sentence;
        let class = simple_name(&constructor.owner);
        let mut wants: Vec<_> = constructor.params.iter().map(Want::param).collect();
        // "a discount of 10" and "a 10 discount" say whose value it is.
        if let [only] = &mut wants[..] {
            only.labels.extend(parts(class));
        }
        let mut found = Vec::new();
        for mut fill in self.fill(&wants, 0, depth, 80) {
            // Whose account it is seldom matters, so a name that is not given is picked, and shown as picked.
            for (param, arg) in constructor.params.iter().zip(&mut fill.args) {
                let is_name = parts(&param.name)
                    .iter()
                    .any(|part| ["name", "owner", "title", "holder", "author"].contains(&part.as_str()));
                if *arg == Value::Unknown && param.ty == Type::String && is_name {
                    *arg = Value::text("Example");
                    fill.chosen.push(arg.clone());
                    fill.claim.bonus += -MISSING - 2.5;
                }
            }
            // "two wallets" are not one wallet that holds 2.
            let counts_them = |place: &(Span, f32)| {
                sentence.word(place.0.end).strip_suffix('s').is_some_and(|noun| noun.eq_ignore_ascii_case(class))
                    && sentence.number(place.0.start).is_some()
            };
            if fill.places.iter().flatten().any(counts_them) {
                continue;
            }
            let values = Span::around(fill.mask());
            let within = values.map_or(Mask::MAX, |values| {
                Span::new(values.start.saturating_sub(5), (values.end + 3).min(sentence.len())).mask()
            });
            let naming = self.naming(class, within & !fill.claim.used, values, 0.6);
            let making = values.is_some_and(|values| {
                sentence.mask(Role::Making) & Span::new(values.start.saturating_sub(4), values.end).mask() != 0
            });
            let (vocabulary, _) = self.vocabulary(constructor, within, false);
            let bonus = 2.0 * naming.strength
                + naming.anchor.zip(values).map_or(0.0, |(name, values)| -0.15 * name.gap(values).len() as f32)
                + when(making, 2.0)
                + self.spread(fill.mask());
            let claim = fill.claim.plus(bonus).explaining(naming.said | vocabulary);
            let hull = values.or(naming.anchor);
            let event = Event::new(constructor, Deed::Make, &fill);
            found.push(Event { hull, anchor: naming.anchor, strength: naming.strength, claim, ..event });
        }
        keep_best(&mut found, 40, |event| self.gain(event.claim));
        found
    }

    /// The same event done "twice", "3 times" or as "three deposits".
    pub(super) fn repeated<'m>(&self, event: &Event<'m>) -> Vec<Event<'m>> {
        let sentence = &self.sentence;
        let Some(hull) = event.hull else { return Vec::new() };
        let mut found = Vec::new();
        for at in hull.start.saturating_sub(3)..sentence.len().min(hull.end + 5) {
            let count = sentence
                .number(at)
                .and_then(|count| count.parse::<u32>().ok())
                .filter(|count| (1..=MOST_TIMES).contains(count));
            let times_at = (at + 1..=at + 2).find(|&next| {
                sentence.is_one_of(next, &["times", "time", "x"]) && (next == at + 1 || sentence.word(at + 1) == "more")
            });
            let leads = event.anchor.is_some_and(|anchor| {
                at < anchor.start && anchor.start - at <= if event.args.is_empty() { 3 } else { 1 }
            });
            let (times, span, bonus) = match (sentence.word(at), count, times_at) {
                ("once", ..) if at >= hull.start => (1, Span::at(at), 0.5),
                ("twice", ..) => (2, Span::at(at), 1.0),
                ("thrice", ..) => (3, Span::at(at), 1.0),
                (_, Some(count), Some(last)) => (count, Span::new(at, last + 1), 1.0),
                (_, Some(count), _) if leads => {
                    (count, Span::at(at), if count == 1 || sentence.word(at + 1).ends_with('s') { 1.0 } else { -2.0 })
                }
                (_, Some(count), _) if event.args.is_empty() && at >= hull.end => (count, Span::at(at), -3.0),
                _ => continue,
            };
            let distance = -0.3 * span.gap(hull).len() as f32 - when(at < hull.start && !leads, 1.5);
            if let Some(claim) = event
                .claim
                .join(Claim::of(span, bonus + distance))
                .filter(|_| !sentence.has_between(Role::Break, span, hull))
            {
                found.push(Event { times, claim, hull: Span::around(hull.mask() | span.mask()), ..event.clone() });
            }
        }
        found
    }

    /// Words that may stand for an object made elsewhere in the sentence.
    pub(super) fn references(&self) -> Vec<Mention> {
        self.each(|at| {
            let word = self.sentence.word(at);
            let is_repeated = (0..at).any(|earlier| self.sentence.word(earlier) == word);
            let is_name = self.sentence.is_word(at)
                && is_repeated
                && (self.sentence.is_capital(at)
                    || word.len() <= 2 && !self.is_cue(at)
                    || word == "a"
                        && !self.class_words.has(at + 1)
                        && (!self.is_content(at + 1) || self.step_words.has(at + 1)));
            let is_pointer = matches!(self.sentence.kind(at), Some(Kind::Ordinal(1 | 2))) && !self.member_words.has(at)
                || ["other", "itself"].contains(&word);
            (is_name || is_pointer).then_some((Value::Earlier { step: at }, 1.5))
        })
    }

    /// What it costs for the words of one step to lie apart.
    pub(super) fn spread(&self, words: Mask) -> f32 {
        let between = Span::around(words).map_or(0, Span::mask) & !words;
        let count = |mask: Mask| (mask & between).count_ones() as f32;
        -0.1 * count(between)
            - 0.5 * count(self.sentence.mask(Role::Break))
            - 3.0 * count(self.sentence.mask(Role::StrongBreak))
            - 2.0 * count(self.hard)
    }

    pub(super) fn clause_around(&self, span: Span) -> Mask {
        let is_break = |at: &usize| self.sentence.is(Role::Break, *at);
        let start = (0..span.start).rev().find(is_break).map_or(0, |at| at + 1);
        Span::new(start, (span.end..self.sentence.len()).find(is_break).unwrap_or(self.sentence.len())).mask()
    }
}

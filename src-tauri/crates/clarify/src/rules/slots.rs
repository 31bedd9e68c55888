//! Gives the sentence's values to a list of parameters.

use super::claim::{Claim, keep_best, when};
use super::context::{Mention, Rules};
use super::naming::sides;
use crate::text::{ARTICLES, Mask, Role, SYNONYM, Span, is_weak, parts};
use hunch_case::{Member, Param, Type, Value};

/// The cost of a value that the sentence does not give, and that Hunch would have to ask for.
pub const MISSING: f32 = -5.0;
const LABEL: f32 = 3.0;
const OUT_OF_ORDER: f32 = -3.0;

/// A parameter, or a line that a program reads.
#[derive(Clone)]
pub struct Want {
    pub ty: Type,
    /// Words that may stand beside its value.
    pub labels: Vec<String>,
    /// Values beyond those of its type.
    pub also: Vec<Mention>,
}

impl Want {
    pub fn param(param: &Param) -> Want {
        Want { ty: param.ty.clone(), labels: parts(&param.name), also: Vec::new() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Fill {
    pub args: Vec<Value>,
    pub claim: Claim,
    pub chosen: Vec<Value>,
    /// Where each value is, and how surely a label ties it to its parameter.
    pub places: Vec<Option<(Span, f32)>>,
}

impl Fill {
    /// For each value after the first, whether it is told after the one before it.
    pub fn order(&self) -> Vec<bool> {
        self.places
            .windows(2)
            .map(|pair| pair[0].map(|(span, _)| span.start) < pair[1].map(|(span, _)| span.start))
            .collect()
    }

    pub fn mask(&self) -> Mask {
        self.places.iter().flatten().fold(0, |mask, (span, _)| mask | span.mask())
    }
}

impl Rules<'_> {
    /// The best ways to fill `wants` from the tokens that are not `taken`. A value not found is `Unknown`.
    pub(super) fn fill(&self, wants: &[Want], taken: Mask, depth: usize, most: usize) -> Vec<Fill> {
        let mut fills = vec![Fill::default()];
        for (at, want) in wants.iter().enumerate() {
            let options = self.options(want, wants, depth);
            let mut grown = Vec::new();
            for (from, fill) in fills.iter().enumerate() {
                grown.push((from, None, fill.claim.plus(MISSING)));
                for option in options.iter().filter(|(mention, _)| mention.claim.used & taken == 0) {
                    let (mention, label) = option;
                    let Some(claim) = fill.claim.join(mention.claim) else { continue };
                    let earlier = fill.places.iter().zip(wants).filter_map(|(place, want)| Some(((*place)?, want)));
                    let order = earlier.filter(|((span, _), _)| span.start > mention.span.start).map(
                        |((_, its_label), other)| {
                            let could_swap = are_alike(&other.ty, &wants[at].ty);
                            if could_swap { OUT_OF_ORDER * (1.0 - label.max(its_label)).max(0.15) } else { -0.3 }
                        },
                    );
                    grown.push((from, Some(option), claim.plus(order.sum())));
                }
            }
            keep_best(&mut grown, most, |(_, _, claim)| self.gain(*claim));
            let extend = |(from, option, claim): (usize, Option<&(Mention, f32)>, Claim)| {
                let mut fill = Fill { claim, ..fills[from].clone() };
                fill.args.push(option.map_or(Value::Unknown, |(mention, _)| mention.value.clone()));
                fill.places.push(option.map(|(mention, label)| (mention.span, *label)));
                fill.chosen.extend(option.iter().flat_map(|(mention, _)| mention.chosen.clone()));
                fill
            };
            fills = grown.into_iter().map(extend).collect();
        }
        for tuple in self.sentence.tuples() {
            let values = tuple.mask() & self.hard;
            for fill in fills.iter_mut().filter(|fill| fill.mask() & values != 0 && values & !fill.claim.explained != 0)
            {
                fill.claim.bonus -= 4.0;
            }
        }
        fills
    }

    /// A method's parameters, then the lines that it reads.
    pub(super) fn wants(&self, member: &Member) -> Vec<Want> {
        let mut wants: Vec<_> = member.params.iter().map(Want::param).collect();
        if let [only] = &mut wants[..] {
            only.labels.extend(sides(member).0);
            if member.name == member.accent().equality {
                only.ty = Type::class(&member.owner);
            }
        }
        for want in wants.iter_mut().filter(|want| {
            want.ty.is_open()
                || want
                    .ty
                    .name()
                    .is_some_and(|name| self.api.class(name).is_some_and(|class| class.constants.is_empty()))
        }) {
            want.also = self.references();
        }
        wants.extend(member.reads.iter().map(|read| self.wanted_line(read, false)));
        wants
    }

    fn options(&self, want: &Want, all: &[Want], depth: usize) -> Vec<(Mention, f32)> {
        // A word that every parameter has, as in `firstName` and `lastName`, tells none of them apart.
        let is_alike = |a: &str, b: &str| {
            a == b || a.len().min(b.len()) > 3 && a.trim_end_matches('s').starts_with(b.trim_end_matches('s'))
        };
        let is_own = |label: &String| want.labels.iter().all(|other| other == label);
        let others = || all.iter().filter(|other| !std::ptr::eq(*other, want)).flat_map(|other| &other.labels);
        let is_shared = |label: &&String| !is_own(label) && others().any(|other| is_alike(label, other));
        let labels: Vec<_> = want.labels.iter().filter(|label| !is_shared(label)).cloned().collect();
        let mut mentions = self.mentions_at(&want.ty, depth).to_vec();
        mentions.extend(want.also.iter().cloned());
        if *want.ty.unboxed() == Type::Boolean {
            mentions.extend(self.flags(&labels));
        }
        let option = |mut mention: Mention| {
            let label = self.label(&labels, mention.span);
            let strength = label.map_or(0.0, |hit| hit.strength);
            mention.claim = mention.claim.plus(LABEL * strength).explaining(label.map_or(0, |hit| hit.span.mask()));
            mention.claim.bonus -= when(self.is_roundabout(&mention) && strength < 0.5, 4.0);
            // What follows "should give" is hardly an input.
            let cue = self.sentence.ending_at(Role::Result, self.skip_articles(mention.span.start));
            if cue.is_some_and(|cue| {
                cue.start > 0
                    && label
                        .is_none_or(|hit| hit.span.start >= cue.end || self.sentence.word_before(cue.start) == "should")
                    && self.sentence.word(cue.start) != "thats"
            }) {
                let is_firm = cue.is_some_and(|cue| self.sentence.word_before(cue.start) == "should");
                mention.claim.bonus -= if is_firm { 4.0 } else { 1.5 };
            }
            // Nor is what follows "so".
            mention.claim.bonus -= when(
                self.sentence.word_before(mention.span.start) == "so" && self.sentence.is_literal(mention.span.start),
                4.0,
            );
            (mention, strength)
        };
        mentions.into_iter().map(option).collect()
    }

    /// "no" and "nothing" are 0 as a result, but as an input only beside its name.
    pub(super) fn is_roundabout(&self, mention: &Mention) -> bool {
        mention.value.as_f64().is_some() && self.sentence.is_word(mention.span.start) && mention.chosen.is_empty()
    }

    /// A boolean that is given by naming it: "express", "no oat milk".
    fn flags(&self, labels: &[String]) -> Vec<Mention> {
        let mut found = Vec::new();
        let hits: Vec<_> = labels
            .iter()
            .filter(|label| !is_weak(label))
            .flat_map(|label| self.sentence.hits(label).to_vec())
            .filter(|hit| hit.strength >= SYNONYM)
            .collect();
        let said = hits.iter().fold(0, |mask, hit| mask | hit.span.mask());
        for hit in hits.iter().filter(|hit| (said << 1) & Span::at(hit.span.start).mask() == 0) {
            let reach = (hit.span.start.saturating_sub(3)..hit.span.start)
                .rev()
                .take_while(|&at| !self.sentence.is(Role::Break, at) && !self.sentence.is_literal(at));
            let negation = reach.into_iter().find(|&at| self.sentence.is(Role::Not, at));
            let span = Span::new(negation.unwrap_or(hit.span.start), hit.span.end);
            let claim = Claim::of(span, 2.0).explaining(said);
            found.push(Mention {
                claim,
                ..Mention::new(span, Value::Bool { value: negation.is_none() != hit.opposite }, 0.0)
            });
        }
        found
    }

    /// The position before any "a", "the", "just" or currency sign that ends at `at`.
    pub(super) fn skip_articles(&self, mut at: usize) -> usize {
        const ADVERBS: [&str; 6] = ["just", "only", "exactly", "still", "now", "definitely"];
        let sentence = &self.sentence;
        while sentence.follows(at, &ARTICLES)
            || sentence.follows(at, &ADVERBS)
            || sentence.is_currency(at.wrapping_sub(1))
        {
            at -= 1;
        }
        at
    }
}

/// Whether one's value could be mistaken for the other's.
fn are_alike(a: &Type, b: &Type) -> bool {
    a.unboxed() == b.unboxed() || a.is_number() && b.is_number()
}

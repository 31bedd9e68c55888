//! Enum constants, and objects that are given as values.

use crate::rules::context::{Mention, Rules};
use crate::text::{Kind, Span, parts};
use hunch_case::{Type, Value};

impl Rules<'_> {
    pub(in crate::rules) fn constants(&self, class: &str) -> Vec<Mention> {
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

    /// Objects that the sentence describes, of any class that fits `ty`.
    pub(super) fn objects(&self, ty: &Type, depth: usize) -> Vec<Mention> {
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

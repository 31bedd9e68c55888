//! Arrays, lists, grids and maps, in brackets or spelt out.

use super::claim::Claim;
use super::context::{Mention, Rules};
use crate::text::{Kind, Role, Span};
use hunch_case::{Type, Value};

const CONTAINERS: [&str; 9] = ["array", "list", "arraylist", "set", "map", "hashmap", "grid", "matrix", "one"];

impl Rules<'_> {
    pub(super) fn lists(&self, ty: &Type, of: &Type, depth: usize) -> Vec<Mention> {
        let mut found = self.bracketed(ty, Value::Items { items: Vec::new() });
        let is_grid = of.element().is_some();
        let is_item = |item: &&Mention| {
            let is_plain = item.span.len() == 1
                || item.span.tokens().all(|at| self.sentence.is_capital(at))
                || of.name().is_some();
            let is_row = matches!(&item.value, Value::Items { items } if items.len() > 1);
            let is_described = !item.chosen.is_empty() && of.is_number();
            item.claim.bonus > -3.1 && !is_described && if is_grid { is_row } else { is_plain }
        };
        let items: Vec<_> = self.mentions_at(of, depth).iter().filter(is_item).take(40).cloned().collect();
        found.extend(self.runs(&items, is_grid, |items| Value::Items {
            items: items.iter().map(|item| item.value.clone()).collect(),
        }));
        for at in (0..self.sentence.len())
            .filter(|&at| of.is_number() && self.sentence.is_one_of(at + 1, &["to", "through", "..."]))
        {
            let bound = |at| self.sentence.number(at).and_then(|bound| bound.parse::<i32>().ok());
            if let (Some(from), Some(to)) = (bound(at), bound(at + 2))
                && (2..50).contains(&(i64::from(to) - i64::from(from)))
            {
                found.push(Mention::new(
                    Span::new(at, at + 3),
                    Value::Items { items: (from..=to).map(Value::number).collect() },
                    -1.0,
                ));
            }
        }
        found
    }

    pub(super) fn maps(&self, ty: &Type, key: &Type, value: &Type) -> Vec<Mention> {
        const LINKS: [&str; 15] =
            ["=", ":", "->", "=>", "is", "has", "at", "with", "on", "got", "to", "maps", "$", "(", "-"];
        let mut pairs = Vec::new();
        for k in self.mentions(key).iter().filter(|k| k.claim.bonus > -2.1 && k.span.len() <= 2) {
            for v in self.mentions(value).iter().filter(|v| v.claim.bonus > -2.1 && v.chosen.is_empty()) {
                let gap = k.span.gap(v.span);
                let is_link = |at: usize| self.sentence.is_one_of(at, &LINKS) || self.is_content(at) && gap.len() == 1;
                let forwards = k.span.start < v.span.start;
                let is_pair = if forwards { gap.len() <= 2 && gap.tokens().all(is_link) } else { gap.is_empty() };
                if let Some((claim, span)) =
                    k.claim.join(v.claim).zip(Span::around(k.span.mask() | v.span.mask())).filter(|_| is_pair)
                {
                    let value = Value::Entries { entries: vec![(k.value.clone(), v.value.clone())] };
                    pairs.push(Mention { span, value, claim: claim.explaining(gap.mask()), chosen: Vec::new() });
                }
            }
        }
        let mut found = self.bracketed(ty, Value::Entries { entries: Vec::new() });
        found.extend(self.runs(&pairs, false, |pairs| {
            let entries = pairs.iter().flat_map(|pair| {
                if let Value::Entries { entries } = &pair.value { entries.clone() } else { Vec::new() }
            });
            Value::Entries { entries: entries.collect() }
        }));
        found
    }

    /// Collections in brackets, and the ways of saying that one is empty.
    pub(super) fn bracketed(&self, ty: &Type, empty: Value) -> Vec<Mention> {
        let sentence = &self.sentence;
        let mut found = self.each(|at| {
            let text = match sentence.kind(at)? {
                Kind::Group => sentence.raw(Span::at(at)).replace(['“', '”'], "\"").replace(['$', '£', '€'], ""),
                _ => return None,
            };
            let numbers_as_text = ty.element().is_some_and(Type::is_text)
                && text.contains(char::is_numeric)
                && !text.contains(|c: char| c.is_alphabetic() || c == '"');
            Value::parse(&text, ty, self.api).ok().map(|value| (value, if numbers_as_text { -3.0 } else { 1.0 }))
        });
        for said in sentence.all(Role::Empty).filter(|empty| !self.is_fresh_object(empty.start)) {
            let names_it = sentence.is_one_of(said.end, &CONTAINERS);
            let bonus = if names_it {
                2.0
            } else if sentence.word(said.end) == "string" {
                -4.0
            } else {
                0.5
            };
            found.push(Mention::new(Span::new(said.start, said.end + usize::from(names_it)), empty.clone(), bonus));
        }
        let has_none =
            |at: &usize| sentence.word(*at) == "no" && sentence.is_word(at + 1) && !sentence.is(Role::Denial, *at);
        for at in (0..sentence.len()).filter(has_none) {
            found.push(Mention {
                claim: Claim::of(Span::at(at), 1.0).explaining(Span::at(at + 1).mask()),
                ..Mention::new(Span::new(at, at + 2), empty.clone(), 0.0)
            });
        }
        found
    }

    /// Every run of neighbouring items. One that stops short of its neighbours scores less.
    fn runs(&self, items: &[Mention], is_grid: bool, build: impl Fn(&[&Mention]) -> Value) -> Vec<Mention> {
        let mut items: Vec<_> = items.iter().collect();
        items.sort_by_key(|item| (item.span.start, std::cmp::Reverse(item.span.len())));
        let mut found = Vec::new();
        let mut open: Vec<(Vec<&Mention>, Claim)> = Vec::new();
        for &item in &items {
            let cut = |links: &mut dyn Iterator<Item = f32>| links.fold(0.0, f32::max);
            let cut_before = cut(&mut items.iter().filter_map(|other| self.link(other, item)).map(|(_, cost)| cost));
            let cut_after = cut(&mut items.iter().filter_map(|other| self.link(item, other)).map(|(_, cost)| cost));
            let mut grown = vec![(vec![item], item.claim.plus(-cut_before))];
            for (run, claim) in &open {
                let last = run[run.len() - 1];
                let is_ragged = is_grid && width(&last.value) != width(&item.value);
                if let Some(((bonus, _), claim)) =
                    self.link(last, item).zip(claim.join(item.claim)).filter(|_| !is_ragged)
                {
                    let between = last.span.gap(item.span).mask();
                    grown.push(([&run[..], &[item]].concat(), claim.plus(bonus).explaining(between)));
                }
            }
            grown.truncate(24);
            for (run, claim) in &grown {
                let span = Span::new(run[0].span.start, item.span.end);
                let claim = Claim {
                    used: claim.used | span.mask(),
                    ..claim.plus(
                        -cut_after
                            - if run.len() > 1 {
                                0.0
                            } else if is_grid {
                                5.0
                            } else {
                                2.0
                            },
                    )
                };
                found.push(Mention {
                    span,
                    value: build(run),
                    claim,
                    chosen: run.iter().flat_map(|item| item.chosen.clone()).collect(),
                });
            }
            open.extend(grown);
        }
        found
    }

    /// If `b` can follow `a` in a list: the bonus for joining them, and the cost of parting them.
    fn link(&self, a: &Mention, b: &Mention) -> Option<(f32, f32)> {
        let sentence = &self.sentence;
        if a.span.end > b.span.start {
            return None;
        }
        let is_unit = |at: usize| {
            sentence.tokens[at].glued
                && !sentence.is_literal(at)
                && !sentence.is(Role::Break, at)
                && sentence.word(at) != "("
                || sentence.is_currency(at)
                || sentence.is_one_of(at, &["a", "an"])
        };
        let words: Vec<_> =
            a.span.gap(b.span).tokens().filter(|&at| !is_unit(at)).map(|at| sentence.word(at)).collect();
        let are_literals = sentence.is_literal(a.span.end - 1) && sentence.is_literal(b.span.start);
        let doubt = a.claim.bonus.min(b.claim.bonus) < -0.5;
        let (bonus, cost) = match words[..] {
            [] if are_literals => (0.0, 3.0),
            [] if a.span.gap(b.span).is_empty() => (1.8, 0.0),
            [","] => (0.3, if are_literals { 3.0 } else { 1.0 }),
            ["and" | "&"] | [",", "and"] => (0.2, 1.0),
            ["then" | "+" | "/" | ";" | "plus"] | ["," | "and", "then"] => (-0.3, 0.0),
            _ => return None,
        };
        Some((bonus, if doubt { 0.0 } else { cost }))
    }
}

fn width(row: &Value) -> usize {
    if let Value::Items { items } = row { items.len() } else { 0 }
}

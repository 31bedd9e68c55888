//! Choices from a menu that the program prints: "add 50 coins, show savings, quit".

use crate::rules::claim::Claim;
use crate::rules::context::{Mention, Rules};
use crate::rules::slots::Fill;
use crate::text::{Hit, NEAR_EXACT, Role, SYNONYM, Span, parts};
use hunch_case::{Program, ReadKind, Value};

impl Rules<'_> {
    /// The key of each entry whose label the sentence says. It is a `Constant`, to tell it from a typed value.
    pub(super) fn menu_choices(&self, program: &Program) -> Vec<Mention> {
        let sentence = &self.sentence;
        // "shows" in "it shows 5" does not choose "View".
        let is_cue = |hit: &Hit| {
            hit.strength < NEAR_EXACT
                && (sentence.is(Role::Result, hit.span.start)
                    || sentence.is(Role::Print, hit.span.start) && sentence.word(hit.span.start).ends_with('s'))
        };
        let mut found = Vec::new();
        for item in &program.menu {
            let words: Vec<_> = parts(&item.label)
                .into_iter()
                .filter(|word| !["a", "an", "the", "to", "it", "my", "your", "of"].contains(&word.as_str()))
                .collect();
            let hits: Vec<_> = words.iter().map(|word| sentence.hits(word)).collect();
            for hit in hits
                .iter()
                .flat_map(|hits| hits.iter())
                .filter(|hit| hit.strength >= SYNONYM && !hit.opposite && !is_cue(hit))
            {
                let clause = self.clause_around(hit.span);
                let best: Vec<_> = hits
                    .iter()
                    .filter_map(|hits| hits.iter().find(|hit| hit.span.mask() & clause != 0 && hit.strength >= SYNONYM))
                    .collect();
                let said = best.iter().fold(0, |mask, hit| mask | hit.span.mask());
                if Span::around(said).is_some_and(|all| all.start == hit.span.start) {
                    let strength = best.iter().map(|hit| hit.strength).sum::<f32>() / words.len() as f32;
                    let value = Value::Constant { name: item.key.clone() };
                    found.push(Mention {
                        claim: Claim { used: said, explained: said, bonus: 1.0 + 3.0 * strength },
                        ..Mention::new(hit.span, value, 0.0)
                    });
                }
            }
        }
        found
    }

    /// Puts each choice before its own values, and scores how well the lines follow the menu.
    pub(super) fn follow_menu(&self, program: &Program, fill: &mut Fill) -> f32 {
        let Some(choice) = program.main.reads.iter().position(|read| read.choice) else { return 0.0 };
        let (opening, common) = (&program.main.reads[..choice], &program.main.reads[choice + 1..]);
        let is_label = |value: &Value| matches!(value, Value::Constant { .. });
        let is_joined = |fill: &Fill, a: usize, b: usize| match (fill.places[a], fill.places[b]) {
            (Some((a, _)), Some((b, _))) => {
                !self.sentence.has_between(Role::Break, a, b)
                    || a.gap(b).len() == 1 && self.sentence.word(a.gap(b).start) == "("
            }
            _ => false,
        };
        let entry = |value: &Value| program.menu.iter().find(|item| item.key.eq_ignore_ascii_case(&value.plain()));
        let mut score = 0.0;
        let mut at = opening.len();
        while at < fill.args.len() {
            let next_is_label = at + 1 < fill.args.len() && is_label(&fill.args[at + 1]) && is_joined(fill, at, at + 1);
            if next_is_label && !is_label(&fill.args[at]) {
                let is_same = fill.args[at].plain() == fill.args[at + 1].plain();
                if is_same {
                    // "1 to add" is one choice.
                    fill.args.remove(at + 1);
                    fill.places.remove(at + 1);
                } else if entry(&fill.args[at + 1]).is_some_and(|item| item.reads.len() + common.len() > 0) {
                    fill.args.swap(at, at + 1);
                    fill.places.swap(at, at + 1);
                    score -= 1.0;
                }
            }
            let Some(item) = entry(&fill.args[at]) else {
                // A key that is not on the menu is a fair thing to try, though seldom in the middle of other steps.
                score -= 2.0;
                at += 1;
                continue;
            };
            at += 1;
            for read in item.reads.iter().chain(common) {
                let is_number = matches!(read.kind, ReadKind::Int | ReadKind::Decimal);
                match fill.args.get(at) {
                    Some(value) if !is_label(value) => {
                        score += if is_number && value.plain().parse::<f64>().is_err() { -3.0 } else { 0.5 };
                        at += 1;
                    }
                    Some(_) if !read.optional => {
                        fill.args.insert(at, Value::Unknown);
                        fill.places.insert(at, None);
                        score -= 4.0;
                        at += 1;
                    }
                    _ => score -= if read.optional { 0.0 } else { 3.0 },
                }
            }
        }
        if fill.args.iter().take(opening.len()).any(is_label) {
            fill.args.insert(0, Value::Unknown);
            fill.places.insert(0, None);
        }
        score
    }
}

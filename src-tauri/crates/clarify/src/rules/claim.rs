//! The arithmetic of scores: what a part of a reading takes, and what it is worth.

use crate::text::{Mask, Span};

/// What one part of a reading takes from the sentence.
#[derive(Clone, Copy, Debug, Default)]
pub struct Claim {
    /// Tokens that no other part may use.
    pub used: Mask,
    /// Tokens that are accounted for, including those used.
    pub explained: Mask,
    pub bonus: f32,
}

impl Claim {
    pub fn of(span: Span, bonus: f32) -> Claim {
        Claim { used: span.mask(), explained: span.mask(), bonus }
    }

    pub fn join(self, other: Claim) -> Option<Claim> {
        (self.used & other.used == 0).then_some(Claim {
            used: self.used | other.used,
            explained: self.explained | other.explained,
            bonus: self.bonus + other.bonus,
        })
    }

    pub fn plus(self, bonus: f32) -> Claim {
        Claim { bonus: self.bonus + bonus, ..self }
    }

    pub fn using(self, span: Span) -> Claim {
        Claim { used: self.used | span.mask(), ..self.explaining(span.mask()) }
    }

    pub fn explaining(self, mask: Mask) -> Claim {
        Claim { explained: self.explained | mask, ..self }
    }
}

/// Sorts the highest first and drops the rest.
pub fn keep_best<T>(items: &mut Vec<T>, most: usize, score: impl Fn(&T) -> f32) {
    items.sort_by_cached_key(|item| (-score(item) * 1000.0) as i64);
    items.truncate(most);
}

/// A term of a score that counts only if the condition holds.
pub fn when(holds: bool, amount: f32) -> f32 {
    if holds { amount } else { 0.0 }
}

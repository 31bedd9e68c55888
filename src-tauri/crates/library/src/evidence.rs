//! Whether what was seen of a program shows that it solves a known problem.

use crate::kinds;
use hunch_case::Case;
use serde::Serialize;

/// So many ordinary cases must pass beyond those that a constant answer would.
const FEWEST_TELLING: usize = 3;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Evidence {
    pub cosine: f32,
    /// How many of the entry's cases pass on the student's code, from 0 for no more than a constant answer would
    /// pass to 1 for all. None if they cannot be put to it.
    pub agreement: Option<f32>,
    /// It passes every ordinary case, so it differs at most at the edges, which is where beginners' bugs are.
    pub is_right_inside: bool,
}

fn by_luck(cases: &[&Case]) -> usize {
    cases.iter().map(|case| cases.iter().filter(|other| other.expect == case.expect).count()).max().unwrap_or(0)
}

impl Evidence {
    pub(crate) fn of_looks(cosine: f32) -> Evidence {
        Evidence { cosine, agreement: None, is_right_inside: false }
    }

    /// `passed` is about the first of the `cases`. The rest were not worth running.
    pub(crate) fn of(cosine: f32, cases: &[Case], passed: &[bool]) -> Evidence {
        let luck = by_luck(&Vec::from_iter(cases));
        let beyond_luck = passed.iter().filter(|passed| **passed).count().saturating_sub(luck);
        let ordinary: Vec<_> = cases.iter().filter(|case| !kinds::is_edge(case)).collect();
        let is_fine = |(at, case): (usize, &Case)| passed.get(at) == Some(&true) || kinds::is_edge(case);
        Evidence {
            cosine,
            agreement: Some(beyond_luck as f32 / (cases.len() - luck).max(1) as f32),
            is_right_inside: ordinary.len() >= by_luck(&ordinary) + FEWEST_TELLING
                && cases.iter().enumerate().all(is_fine),
        }
    }

    /// The less alike two programs look, the more they must agree. A solution with a bug fails some cases.
    pub fn is_match(self) -> bool {
        match self.agreement {
            Some(agreement) if agreement >= 0.99 || self.is_right_inside && agreement >= 0.45 => true,
            Some(agreement) => agreement >= 0.65 && self.cosine >= 0.44 || agreement >= 0.45 && self.cosine >= 0.62,
            None => self.cosine >= 0.86,
        }
    }

    pub fn similarity(self) -> f32 {
        self.agreement.map_or(0.8 * self.cosine, |agreement| (2.0 * agreement + self.cosine) / 3.0).clamp(0.0, 1.0)
    }
}

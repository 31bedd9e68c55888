//! What speaks against each line that a failing test ran, and how much that counts.

use crate::history::History;
use crate::slice::Slice;
use hunch_language::SiteKind;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Evidence {
    pub file: String,
    pub line: u32,
    /// How many of the passing cards run it too.
    pub passing: usize,
    /// In lines from the result, if it had a part in that.
    pub distance: Option<u32>,
    /// No condition lies between it and the result.
    pub is_direct: bool,
    /// It kept a line from running that would have mattered.
    pub skips: bool,
    /// Its operators, calls and literals that had a part: the things that can be got wrong.
    pub choices: usize,
    /// A classic fault took effect here.
    pub has_fault: bool,
    /// How many small changes to it make the test pass.
    pub cures: usize,
    /// How many of those leave every passing card passing.
    pub safe_cures: usize,
    pub changes_tried: usize,
}

impl Evidence {
    /// The usual ranking from coverage alone, for one failing test.
    pub fn ochiai(&self) -> f64 {
        (1.0 / (1 + self.passing) as f64).sqrt()
    }

    pub fn score(&self) -> f64 {
        let given = |holds: bool, weight: f64| if holds { weight } else { 0.0 };
        // A line that only hands a value on is cured by chance, when the wanted result is 0 or the like.
        let cure = if self.choices == 0 { 0.0 } else { 2.0 };
        2.0 * self.ochiai()
            + given(self.distance.is_some(), 1.0)
            + 0.5 * (self.choices as f64).ln_1p()
            + given(self.has_fault, 4.0)
            + given(self.cures > 0, 0.5)
            + given(self.safe_cures > 0, cure)
    }
}

/// Likeliest first. Of equal lines, the one nearer the result.
pub fn rank(lines: &mut [Evidence]) {
    lines.sort_by(|a, b| b.score().total_cmp(&a.score()).then(a.distance.cmp(&b.distance)));
}

/// `passing` has the sites that each passing card runs.
pub fn gather(history: &History, slice: &Slice, passing: &[Vec<usize>]) -> Vec<Evidence> {
    let place = |site: usize| (history.sites[site].source, history.sites[site].line);
    let is_code = |site: &usize| !matches!(history.sites[*site].kind, SiteKind::Method | SiteKind::Parameter);
    let lines_of = |ran: &[usize]| ran.iter().copied().filter(is_code).map(place).collect::<BTreeSet<_>>();
    let passing: Vec<_> = passing.iter().map(|ran| lines_of(ran)).collect();
    let blank = |at: (usize, u32)| {
        let (file, passing) =
            (history.sources[at.0].file.clone(), passing.iter().filter(|ran| ran.contains(&at)).count());
        (at, Evidence { file, line: at.1, passing, ..Evidence::default() })
    };
    let mut lines: BTreeMap<_, _> = lines_of(&history.trace.ran).into_iter().map(blank).collect();
    let mut counted = BTreeSet::new();
    for cause in slice.causes.values() {
        let site = history.site(cause.node);
        if let Some(line) = lines.get_mut(&place(cause.node.site)).filter(|_| is_code(&cause.node.site)) {
            line.distance = Some(line.distance.unwrap_or(u32::MAX).min(cause.distance));
            line.is_direct |= cause.is_direct;
            line.skips |= cause.skipped.is_some();
            let is_choice =
                matches!(site.kind, SiteKind::Operation | SiteKind::Literal | SiteKind::Call | SiteKind::Store);
            line.choices += usize::from(is_choice && counted.insert((site.source, site.line, &site.text, &site.op)));
        }
        if let Some(line) = cause.node.fault.as_ref().and_then(|fault| lines.get_mut(&place(fault.site))) {
            line.has_fault = true;
        }
    }
    lines.into_values().collect()
}

//! Each ranking's chance of having a faulty line among its first few.

use super::bugs::Row;
use hunch_eval::figures::rounded;
use hunch_explain::{Evidence, rank};
use serde::Serialize;

#[derive(Serialize)]
pub struct Score {
    ranking: &'static str,
    bugs: usize,
    first: f64,
    top_three: f64,
}

pub fn table(rows: &[&Row]) -> Vec<Score> {
    let score = |ranking, chance: &dyn Fn(&Row, usize) -> f64| {
        let within = |most| rounded(100.0 * rows.iter().map(|row| chance(row, most)).sum::<f64>() / rows.len() as f64);
        Score { ranking, bugs: rows.len(), first: within(1), top_three: within(3) }
    };
    let in_order = |lines: &[Evidence], row: &Row, most| {
        f64::from(lines.iter().take(most).any(|line| row.faulty.contains(&line.line)))
    };
    let untried = |row: &Row| {
        let mut lines: Vec<_> =
            row.lines.iter().map(|line| Evidence { cures: 0, safe_cures: 0, ..line.clone() }).collect();
        lines.sort_by_key(|line| line.line);
        rank(&mut lines);
        lines
    };
    vec![
        score("Hunch", &|row, most| in_order(&row.lines, row, most)),
        score("without trying changes", &|row, most| in_order(&untried(row), row, most)),
        score("Ochiai", &|row, most| with_ties(row, most, Evidence::ochiai)),
        score("a random executed line", &|row, most| with_ties(row, most, |_| 0.0)),
    ]
}

/// From 1.
pub fn place(row: &Row) -> Option<usize> {
    row.lines.iter().position(|line| row.faulty.contains(&line.line)).map(|at| at + 1)
}

pub fn names_a_fault(row: &Row, on_the_line: bool) -> bool {
    row.lines.iter().any(|line| line.has_fault && row.faulty.contains(&line.line) == on_the_line)
}

/// Lines with equal scores come in a random order.
fn with_ties(row: &Row, most: usize, score: impl Fn(&Evidence) -> f64) -> f64 {
    let is_faulty = |line: &&Evidence| row.faulty.contains(&line.line);
    let Some(best) = row.lines.iter().filter(is_faulty).map(&score).max_by(f64::total_cmp) else { return 0.0 };
    let above = row.lines.iter().filter(|line| score(line) > best).count();
    let tied: Vec<_> = row.lines.iter().filter(|line| score(line) == best).collect();
    let innocent = tied.iter().filter(|line| !is_faulty(line)).count();
    let draws = 0..most.saturating_sub(above).min(tied.len());
    1.0 - draws.map(|drawn| innocent.saturating_sub(drawn) as f64 / (tied.len() - drawn) as f64).product::<f64>()
}

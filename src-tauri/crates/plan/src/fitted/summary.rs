//! One way to sum up a list of numbers: a count, a total, an extreme, a position, a run.

use super::selection::Selection;
use super::{Answer, Reading, tidy};
use crate::subject::{Point, Subject};
use hunch_case::Value;

/// What is summed up.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Values,
    /// Without so many of the lowest, and so many of the highest.
    Trimmed(usize, usize),
    Rises,
    Falls,
    Gaps,
    RunningTotals,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Summary {
    Count,
    Sum,
    Mean,
    Median,
    Spread,
    Extreme {
        is_high: bool,
    },
    RunnerUp {
        is_high: bool,
        counts_ties: bool,
    },
    /// Of the highest or lowest, or else of any. `from` is the first position.
    Position {
        is_high: Option<bool>,
        is_last: bool,
        from: usize,
    },
    /// `extra` is 1 for a run of steps that is counted in values.
    Run {
        extra: usize,
    },
    Any,
    All,
    Kept,
}

#[derive(Clone)]
pub struct ListReading {
    pub list: usize,
    pub view: View,
    pub selection: Selection,
    pub summary: Summary,
    /// An input by which the result is multiplied.
    pub factor: Option<usize>,
    pub rounding: Option<fn(f64) -> f64>,
    pub requirement: usize,
}

pub fn numbers(value: &Value) -> Option<Vec<f64>> {
    let Value::Items { items } = value else { return None };
    items.iter().map(Value::as_f64).collect()
}

pub fn sorted(values: &[f64]) -> Vec<f64> {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    values
}

impl ListReading {
    pub fn viewed(&self, point: &Point) -> Option<Vec<f64>> {
        let given = numbers(&point[self.list]).filter(|values| !values.is_empty())?;
        let steps = given.windows(2).map(|two| two[1] - two[0]);
        Some(match self.view {
            View::Values => given.clone(),
            View::Trimmed(low, high) => sorted(&given).get(low..given.len().checked_sub(high)?)?.to_vec(),
            View::Rises => steps.collect(),
            View::Falls => steps.map(|step| -step).collect(),
            View::Gaps => steps.map(f64::abs).collect(),
            View::RunningTotals => (1..=given.len()).map(|count| tidy(given[..count].iter().sum())).collect(),
        })
    }
}

impl Reading for ListReading {
    fn answer(&self, point: &Point) -> Option<Answer> {
        let values = self.viewed(point)?;
        let passes: Vec<_> = (0..values.len()).map(|at| self.selection.passes(&values, at, point)).collect();
        let places = || (0..values.len()).filter(|&at| passes[at] == Some(true));
        let kept: Vec<_> = places().map(|at| values[at]).collect();
        let ranked = |is_high: bool| {
            let mut order = sorted(&kept);
            if is_high {
                order.reverse();
            }
            order
        };
        let amount = match self.summary {
            Summary::Any => return Some(Answer::Truth(!kept.is_empty())),
            Summary::All => return Some(Answer::Truth(!passes.contains(&Some(false)))),
            Summary::Kept => return Some(Answer::List(kept)),
            Summary::Count => kept.len() as f64,
            Summary::Run { extra } => {
                (passes.split(|it| *it != Some(true)).map(<[_]>::len).max().filter(|it| *it > 0 || extra == 0)? + extra)
                    as f64
            }
            _ if kept.is_empty() => return None,
            Summary::Sum => kept.iter().sum(),
            Summary::Mean => kept.iter().sum::<f64>() / kept.len() as f64,
            Summary::Median => (ranked(false)[kept.len() / 2] + ranked(true)[kept.len() / 2]) / 2.0,
            Summary::Spread => ranked(true)[0] - ranked(false)[0],
            // A list that never rises has no largest rise.
            Summary::Extreme { is_high } => {
                Some(ranked(is_high)[0]).filter(|it| *it > 0.0 || !matches!(self.view, View::Rises | View::Falls))?
            }
            Summary::RunnerUp { is_high, counts_ties } => {
                let order = ranked(is_high);
                *order[1..].iter().find(|it| counts_ties || **it != order[0])?
            }
            Summary::Position { is_high, is_last, from } => {
                let mut found = places().filter(|&at| is_high.is_none_or(|is_high| values[at] == ranked(is_high)[0]));
                (if is_last { found.next_back() } else { found.next() }? + from) as f64
            }
        };
        let amount = tidy(amount * self.factor.map_or(Some(1.0), |input| point[input].as_f64())?);
        match self.rounding {
            Some(_) if amount < 0.0 && amount.fract() != 0.0 => None,
            Some(round) => Some(Answer::Number(round(amount))),
            None => Some(Answer::Number(amount)),
        }
    }

    fn describe(&self, subject: &Subject) -> String {
        let end = |is_high| if is_high { "highest" } else { "lowest" };
        let summary = match self.summary {
            Summary::Count => "the number of".into(),
            Summary::Sum => "the sum of".into(),
            Summary::Mean => "the mean of".into(),
            Summary::Median => "the median of".into(),
            Summary::Spread => "the highest minus the lowest of".into(),
            Summary::Extreme { is_high } => format!("the {} of", end(is_high)),
            Summary::RunnerUp { is_high, .. } => format!("the second {} of", end(is_high)),
            Summary::Position { is_high, is_last, .. } => {
                format!("the position of the {} of", is_high.map_or(if is_last { "last" } else { "first" }, end))
            }
            Summary::Run { .. } => "the longest run of".into(),
            Summary::Any => "whether there are any of".into(),
            Summary::All => "whether it has only".into(),
            Summary::Kept => "a list of".into(),
        };
        let values = self.selection.describe(subject);
        let values = match self.view {
            View::Values => values,
            View::Trimmed(1, 1) => format!("{values} without the lowest and the highest"),
            View::Trimmed(low, _) => format!("{values} without the {}", end(low == 0)),
            View::Rises => values.replacen("values", "rises", 1),
            View::Falls => values.replacen("values", "falls", 1),
            View::Gaps => values.replacen("values", "differences between neighbours", 1),
            View::RunningTotals => values.replacen("values", "running totals", 1),
        };
        let factor = self.factor.map_or(String::new(), |input| format!(", times {}", subject.inputs[input].name));
        format!("{summary} {values}{factor}")
    }
}

//! The figures of one setup, with 95% confidence intervals.

use crate::figures::word;
use crate::figures::{median, rounded};
use crate::grade::Grade;
use crate::judged::Judged;
use crate::setup::Setup;
use serde::Serialize;

const Z: f64 = 1.96;

#[derive(Clone, Copy, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
    pub of: usize,
}

impl Estimate {
    /// A percentage, with Wilson's interval, which is sound at 0 and at 100.
    fn share(flags: impl Iterator<Item = bool>) -> Option<Estimate> {
        let (yes, of) = flags.fold((0.0, 0), |(yes, of), flag| (yes + f64::from(flag), of + 1));
        let (count, z2) = (of as f64, Z * Z);
        let (middle, reach) = (yes + z2 / 2.0, Z * (yes * (count - yes) / count + z2 / 4.0).sqrt());
        let [low, high] =
            [middle - reach, middle + reach].map(|end| rounded((100.0 * end / (count + z2)).clamp(0.0, 100.0)));
        (of > 0).then(|| Estimate { value: rounded(100.0 * yes / count), low, high, of })
    }

    fn mean(values: impl Iterator<Item = f64>) -> Option<Estimate> {
        let values: Vec<_> = values.collect();
        let (of, count) = (values.len(), values.len() as f64);
        let mean = values.iter().sum::<f64>() / count;
        let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        let reach = Z * (variance / count).sqrt();
        (of > 0).then(|| Estimate {
            value: rounded(mean),
            low: rounded((mean - reach).max(0.0)),
            high: rounded(mean + reach),
            of,
        })
    }
}

#[derive(Serialize)]
pub struct Summary {
    pub setup: Setup,
    pub model: Option<String>,
    pub sample: usize,
    pub right_percent: Option<Estimate>,
    pub one_click_percent: Option<Estimate>,
    pub asked_percent: Option<Estimate>,
    /// With the beliefs that ended in an error.
    pub wrong_percent: Option<Estimate>,
    /// These three are of the tests that were made.
    pub compiling_percent: Option<Estimate>,
    pub documented_percent: Option<Estimate>,
    pub line_coverage_percent: Option<Estimate>,
    pub belief_ms: Option<Estimate>,
    pub median_belief_ms: f64,
    /// Of the beliefs that needed the model.
    pub model_ms: Option<Estimate>,
    pub peak_memory_mb: f64,
    pub rows: Vec<Judged>,
}

impl Summary {
    pub fn of(setup: Setup, model: Option<String>, rows: Vec<Judged>) -> Summary {
        let graded = |grades: &[Grade]| Estimate::share(rows.iter().map(|row| grades.contains(&row.graded.grade)));
        let tests = || rows.iter().filter_map(|row| row.test.as_ref());
        Summary {
            setup,
            model,
            sample: rows.len(),
            right_percent: graded(&[Grade::Right]),
            one_click_percent: Estimate::share(rows.iter().map(|row| row.within_one_click)),
            asked_percent: graded(&[Grade::Asked]),
            wrong_percent: graded(&[Grade::Wrong, Grade::Broke]),
            compiling_percent: Estimate::share(tests().map(|test| test.compiles)),
            documented_percent: Estimate::share(tests().map(|test| test.documented)),
            line_coverage_percent: Estimate::mean(tests().filter_map(|test| Some(100.0 * test.line_coverage?))),
            belief_ms: Estimate::mean(rows.iter().map(|row| row.ms)),
            median_belief_ms: median(rows.iter().map(|row| row.ms)),
            model_ms: Estimate::mean(rows.iter().filter_map(|row| row.model_ms)),
            peak_memory_mb: rows.iter().map(|row| row.memory_mb).fold(0.0, f64::max),
            rows,
        }
    }
}

/// The first row is the headings.
pub fn table(summaries: &[Summary]) -> Vec<Vec<String>> {
    let headings = [
        "Setup",
        "Model",
        "Rows",
        "Right %",
        "In one click %",
        "Asked %",
        "Wrong %",
        "Compiles %",
        "Documented %",
        "Lines %",
        "Belief ms",
        "Model ms",
        "Peak MB",
    ];
    let shown = |estimate: Option<Estimate>| {
        estimate.map_or("–".into(), |it| format!("{:.0} ({:.0}–{:.0})", it.value, it.low, it.high))
    };
    let row = |it: &Summary| {
        let names = [word(it.setup), it.model.clone().unwrap_or("none".into()), it.sample.to_string()];
        let verdicts = [it.right_percent, it.one_click_percent, it.asked_percent, it.wrong_percent];
        let tests = [it.compiling_percent, it.documented_percent, it.line_coverage_percent];
        let estimates = verdicts.into_iter().chain(tests).chain([it.belief_ms, it.model_ms]).map(shown);
        names.into_iter().chain(estimates).chain([format!("{:.0}", it.peak_memory_mb)]).collect()
    };
    [headings.map(String::from).to_vec()].into_iter().chain(summaries.iter().map(row)).collect()
}

#[cfg(test)]
mod tests {
    use super::Estimate;

    #[test]
    fn intervals_match_published_values() {
        let ends = |yes, of| Estimate::share((0..of).map(|at| at < yes)).map(|it| [it.low, it.high]);
        assert_eq!(ends(81, 263), Some([25.53, 36.62]));
        assert_eq!(ends(0, 20), Some([0.0, 16.11]));
        assert_eq!(ends(0, 0), None);
        let mean = Estimate::mean([8.0, 10.0, 12.0, 10.0].into_iter()).unwrap();
        assert_eq!([mean.low, mean.value, mean.high], [8.4, 10.0, 11.6]);
    }
}

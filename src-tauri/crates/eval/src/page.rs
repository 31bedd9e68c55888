//! An evaluation as one HTML file.

use crate::figures::{Conditions, word};
use crate::grade::Grade;
use crate::plot;
use crate::summary::{Estimate, Summary, table};
use anyhow::Result;
use maud::{Markup, PreEscaped, html};

/// The plot holds only Hunch's own words.
pub fn figure(title: &str, svg: String) -> Markup {
    html! { h2 { (title) } div role="img" aria-label=(title) { (PreEscaped(svg)) } }
}

pub fn of_summaries(conditions: &Conditions, summaries: &[Summary]) -> Result<String> {
    let bars = |title: &str, unit: &str, of: fn(&Summary) -> Option<Estimate>| {
        let bars = summaries
            .iter()
            .filter_map(|summary| Some((word(summary.setup), of(summary).map(|it| [it.value, it.low, it.high])?)));
        anyhow::Ok(figure(title, plot::bars(unit, &bars.collect::<Vec<_>>())?))
    };
    let table = table(summaries);
    let body = html! {
        p { (conditions.sentence()) }
        div.wide { table {
            thead { tr { @for heading in &table[0] { th { (heading) } } } }
            tbody { @for row in &table[1..] { tr { @for cell in row { td { (cell) } } } } }
        } }
        (bars("Right", "% of beliefs", |it| it.right_percent)?)
        (bars("Wrong", "% of beliefs", |it| it.wrong_percent)?)
        (bars("Time", "Mean milliseconds for a belief", |it| it.belief_ms)?)
        h2 { "Beliefs that were not right" }
        @for summary in summaries {
            @let missed: Vec<_> = summary.rows.iter().filter(|row| row.graded.grade != Grade::Right).collect();
            details {
                summary { (word(summary.setup)) ": " (missed.len()) }
                table { @for row in missed { tr { td { (word(row.graded.grade)) } td { (row.say) } td { (row.graded.detail) } } } }
            }
        }
    };
    Ok(hunch_course::page("Evaluation", body))
}

//! Marks as a spreadsheet, and an attempt as a page. Whatever a pack or a student wrote stays text in both.

use crate::{Count, ExamReport, Graded, Mark, MarkStatus};
use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};

const COLUMNS: [&str; 14] = [
    "submission",
    "exercise",
    "title",
    "status",
    "hidden_passed",
    "hidden_total",
    "own_tests",
    "line_coverage",
    "branch_coverage",
    "bugs_caught",
    "bugs_total",
    "failed_tests",
    "missed_bugs",
    "note",
];

/// A spreadsheet would run a cell that starts like a formula.
fn cell(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{text}")
    } else {
        text
    }
}

/// One row for each submission and exercise. It starts with the mark by which Excel knows UTF-8.
pub fn csv(graded: &[Graded]) -> Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::from("\u{feff}"));
    writer.write_record(COLUMNS)?;
    for (name, mark) in graded.iter().flat_map(|it| it.marks.iter().map(|mark| (&it.submission, mark))) {
        let status = format!("{:?}", mark.status).to_lowercase();
        let words = [name, &mark.exercise, &mark.title, &status].map(|text| cell(text));
        let tests = [mark.hidden.got, mark.hidden.of, mark.own_tests].map(|count| count.to_string());
        let coverage =
            mark.coverage.map_or(Default::default(), |it| [it.line, it.branch].map(|share| format!("{share:.3}")));
        let bugs = [mark.bugs.got, mark.bugs.of].map(|count| count.to_string());
        let rest = [mark.failed.join(" | "), mark.missed.join(" | "), mark.note.clone().unwrap_or_default()]
            .map(|text| cell(&text));
        writer.write_record([&words[..], &tests, &coverage, &bugs, &rest].concat())?;
    }
    Ok(writer.into_inner()?)
}

/// Rounded down, so that 100% means all.
pub(crate) fn percent(share: f64) -> f64 {
    (share * 100.0 + 1e-9).floor()
}

fn counted(count: Count) -> String {
    if count.of == 0 { "–".into() } else { format!("{} of {}", count.got, count.of) }
}

fn row(mark: &Mark) -> Markup {
    html! {
        tr {
            th scope="row" {
                (mark.title)
                @if mark.status == MarkStatus::Missing { p { "Not attempted." } }
                @if let Some(note) = &mark.note { p { (note) } }
                @if !mark.failed.is_empty() { p { "Failed: " (mark.failed.join(", ")) } }
                @if !mark.missed.is_empty() { p { "Not caught: " (mark.missed.join(", ")) } }
            }
            td { (counted(mark.hidden)) }
            td { (mark.own_tests) }
            td {
                @if let Some(it) = mark.coverage { (percent(it.line)) "% of lines, " (percent(it.branch)) "% of branches" }
                @else { "–" }
            }
            td { (counted(mark.bugs)) }
        }
    }
}

impl ExamReport {
    pub fn csv(&self) -> Result<Vec<u8>> {
        csv(&[Graded { submission: self.attempt.id.clone(), marks: self.marks.clone() }])
    }

    pub fn total(&self, of: impl Fn(&Mark) -> Count) -> Count {
        let counts = self.marks.iter().map(of);
        counts.fold(Count { got: 0, of: 0 }, |sum, it| Count { got: sum.got + it.got, of: sum.of + it.of })
    }

    pub fn html(&self) -> String {
        let minutes = |until: u64| until.saturating_sub(self.attempt.started_ms).div_ceil(60_000);
        let body = html! {
            p { "Attempt " (self.attempt.id) " took " (minutes(self.ended_ms)) " of " (minutes(self.attempt.deadline_ms)) " minutes." }
            table {
                thead { tr { @for name in ["Exercise", "Hidden tests passed", "Your tests", "Coverage", "Bugs caught"] { th { (name) } } } }
                tbody { @for mark in &self.marks { (row(mark)) } }
                tfoot { tr { th { "In all" } td { (counted(self.total(|it| it.hidden))) } td {} td {} td { (counted(self.total(|it| it.bugs))) } } }
            }
        };
        page(&self.attempt.title, body)
    }
}

/// One file that loads nothing, and runs nothing.
pub fn page(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body { main { h1 { (title) } (body) } }
        }
    };
    page.into_string()
}

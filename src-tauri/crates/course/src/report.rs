//! An attempt's report. Whatever a pack or a student wrote stays text.

use crate::gradebook::tables;
use crate::marking::mark::{Count, Mark, MarkStatus};
use crate::page::{feedback, page, percent};
use crate::views::ExamReport;
use anyhow::Result;
use maud::{Markup, html};

fn counted(count: Count) -> String {
    if count.of == 0 { "–".into() } else { format!("{} of {}", count.got, count.of) }
}

fn row(mark: &Mark) -> Markup {
    html! {
        tr {
            th scope="row" {
                (mark.title)
                @if mark.status == MarkStatus::Missing { p { "Not attempted." } }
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
        tables::marks([(self.attempt.id.as_str(), &[][..], &self.marks[..])].into_iter())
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
            @for mark in self.marks.iter().filter(|mark| mark.status != MarkStatus::Missing) { h2 { (mark.title) } (feedback(mark)) }
        };
        page(&self.attempt.title, body)
    }
}

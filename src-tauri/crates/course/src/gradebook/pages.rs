//! A page for each student, and one about the class.

use super::book::{Gradebook, Student};
use crate::download::work::Fate;
use crate::page::{feedback, page};
use maud::html;

impl Gradebook {
    pub(super) fn feedback_page(&self, student: &Student) -> String {
        let body = html! {
            p { strong { (student.name) } @if let Some(id) = &student.id { " (" (id) ")" } ": " (student.points) " of " (self.out_of) " points." }
            @if student.attempts > 1 { p { "This is the last of your " (student.attempts) " attempts." } }
            @for file in student.files.iter().filter(|file| file.is_unread()) { p { (file.path) " was " (file.fate.words()) "." } }
            @for mark in &student.marks {
                h2 { (mark.title) ": " (mark.points) " of " (mark.out_of) }
                @if !mark.files.is_empty() { p.quiet { "Marked: " (mark.files.join(", ")) } }
                @for flag in &mark.flags { p { (flag) } }
                (feedback(mark))
            }
        };
        page(&self.title, body)
    }

    /// `pages` are the paths of the students' feedback.
    pub(super) fn summary_page(&self, pages: &[String], notices: &[String]) -> String {
        let link = |path: &str| {
            String::from_iter(path.bytes().map(|byte| {
                if byte.is_ascii_alphanumeric() || b"/.-_".contains(&byte) {
                    char::from(byte).into()
                } else {
                    format!("%{byte:02X}")
                }
            }))
        };
        let students = || self.students.iter().zip(pages);
        let others: Vec<_> = self.others.iter().filter(|file| file.fate != Fate::LeftByATool).collect();
        let body = html! {
            p { (self.summary) }
            @for warning in self.warnings.iter().chain(notices) { p { strong { (warning) } } }
            @if self.summary.flagged > 0 {
                h2 { "In need of a look" }
                table { tbody { @for (student, path) in students().filter(|it| it.0.is_flagged()) { tr {
                    th scope="row" { a href=(link(path)) { (student.name) } }
                    td { @for flag in student.all_flags() { div { (flag) } } }
                } } } }
            }
            @if !others.is_empty() {
                h2 { "Files that are no student's" }
                ul { @for file in others { li { (file.path) " was " (file.fate.words()) "." } } }
            }
            @if !self.summary.hardest.is_empty() {
                h2 { "The tests that most failed" }
                table { tbody { @for test in &self.summary.hardest { tr {
                    th scope="row" { (test.title) p { (test.exercise) } }
                    td { (test.failed) " of " (test.of) }
                } } } }
            }
            h2 { "Everyone" }
            table {
                thead { tr { th { "Name" } th { "ID" } th { "Points of " (self.out_of) } th { "Status" } } }
                tbody { @for (student, path) in students() { tr {
                    th scope="row" { a href=(link(path)) { (student.name) } }
                    td { (student.id.as_deref().unwrap_or_default()) }
                    td { (student.points) }
                    td { (student.status.word()) @if student.late { ", late" } }
                } } }
            }
        };
        page(&self.title, body)
    }
}

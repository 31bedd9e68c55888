//! What every page shares. Whatever a pack or a student wrote stays text.

use crate::marking::mark::{Loss, Mark};
use maud::{DOCTYPE, Markup, PreEscaped, html};

fn details(loss: &Loss) -> Markup {
    html! {
        @if let Some(steps) = &loss.steps { pre { (steps) } }
        @if !loss.failures.is_empty() { ul { @for failure in &loss.failures { li { (failure) } } } }
    }
}

/// Why each mark was lost.
pub(crate) fn feedback(mark: &Mark) -> Markup {
    html! {
        @if let Some(note) = &mark.note { p { (note) } }
        @if mark.is_full() && mark.hidden.of > 0 { p { "Every test passed." } }
        @if mark.losses.is_empty() && !mark.failed.is_empty() { p { "Failed: " (mark.failed.join(", ")) } }
        @for loss in &mark.losses {
            h3 { (loss.title) " " span.quiet { "−" (loss.lost) @if loss.cases.of > 1 { ", with " (loss.cases.got) " of " (loss.cases.of) " cases right" } } }
            (details(loss))
        }
        @if mark.own_tests > 0 && mark.bugs.of > 0 { p { "Your own tests caught " (mark.bugs.got) " of " (mark.bugs.of) " faulty versions." } }
        @for gap in &mark.gaps { h3 { "A faulty version gets past your tests, and fails this one: " (gap.title) } (details(gap)) }
    }
}

/// Rounded down, so that 100% means all.
pub(crate) fn percent(share: f64) -> f64 {
    (share * 100.0 + 1e-9).floor()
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

//! A card and its coverage, as text and as JSON.

use crate::text::{ACCENT, BAD, BOLD, DIM, GOOD, PLAIN, Text, WARNING, percent};
use console::Style;
use hunch_language::{Piece, PieceKind};
use hunch_workspace::{CardView, Coverage, Origin, Outcome, ReferenceCheck, Share};
use serde::Serialize;

#[derive(Serialize)]
pub struct CardJson<'a> {
    pub id: &'a str,
    pub outcome: Outcome,
    pub reading: String,
    pub expected: &'a Option<String>,
    pub actual: &'a Option<String>,
    pub summary: &'a str,
    pub notes: &'a [String],
    pub line: Option<u32>,
    pub transcript: &'a [Piece],
    pub origin: Origin,
    pub reference: &'a Option<ReferenceCheck>,
    pub test: String,
    pub coverage: Share,
}

pub fn to_json(card: &CardView) -> CardJson<'_> {
    let verdict = &card.verdict;
    CardJson {
        id: &card.id,
        outcome: verdict.outcome,
        reading: card.reading_text(),
        expected: &verdict.expected,
        actual: &verdict.actual,
        summary: &verdict.summary,
        notes: &verdict.notes,
        line: verdict.line,
        transcript: &verdict.transcript,
        origin: card.origin,
        reference: &card.reference,
        test: card.test.clone(),
        coverage: coverage_json(verdict.coverage.as_ref()),
    }
}

/// With no coverage, nothing ran.
pub fn coverage_json(coverage: Option<&Coverage>) -> Share {
    coverage.map(Share::from).unwrap_or_default()
}

/// The word that JSON has for an outcome or a status.
pub fn word(value: impl Serialize) -> String {
    serde_json::to_value(value).unwrap_or_default().as_str().unwrap_or_default().to_owned()
}

pub fn style_of(outcome: &str) -> Style {
    match outcome {
        "passed" => GOOD,
        "outdated" | "skipped" => DIM,
        "stopped" => WARNING,
        _ => BAD,
    }
}

pub fn describe(text: &mut Text, card: &CardView) {
    let outcome = card.headline();
    text.put(style_of(outcome), outcome.to_uppercase()).put(PLAIN, "  ").line(BOLD, card.reading_text());
    text.indented(PLAIN, &card.verdict.summary);
    for note in &card.verdict.notes {
        text.indented(PLAIN, note);
    }
    if let Some(reference) = &card.reference {
        text.indented(ACCENT, &reference.summary);
    }
    if card.origin == Origin::Model {
        text.indented(WARNING, "The model wrote this test itself. Check that it says what you meant.");
    }
    if !card.verdict.transcript.is_empty() {
        describe_transcript(text.end_line(), &card.verdict.transcript);
    }
    text.end_line().indented(PLAIN, &card.test).end_line();
}

fn describe_transcript(text: &mut Text, transcript: &[Piece]) {
    let mut at_line_start = true;
    for (at, piece) in transcript.iter().enumerate() {
        // A match splits one dialog into several pieces.
        let goes_on =
            transcript.get(at + 1).is_some_and(|next| next.kind == piece.kind && next.matched != piece.matched);
        let (style, words) = match piece.kind {
            PieceKind::Typed => (ACCENT, format!("{}\n", piece.text)),
            PieceKind::Dialog if !goes_on => (PLAIN, format!("{}\n", piece.text)),
            _ => (PLAIN, piece.text.clone()),
        };
        let style = if piece.matched { style.bold().underlined() } else { style };
        for line in words.split_inclusive('\n') {
            if at_line_start {
                text.put(DIM, "  │ ");
            }
            text.put(style.clone(), line);
            at_line_start = line.ends_with('\n');
        }
    }
    if !at_line_start {
        text.end_line();
    }
}

pub fn describe_coverage(text: &mut Text, whose: &str, coverage: Option<&Coverage>) {
    if let Some(Coverage { line, branch, .. }) = coverage {
        text.line(PLAIN, format!("{whose} cover {} of lines and {} of branches.", percent(*line), percent(*branch)));
    }
}

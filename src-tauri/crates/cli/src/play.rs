//! `hunch discover` and `hunch guess`.

use crate::card::{self, CardJson, word};
use crate::conversation::{conclude, converse};
use crate::progress;
use crate::report::{Exit, Report};
use crate::shell::Shell;
use crate::text::{BAD, BOLD, DIM, GOOD, PLAIN, Text};
use anyhow::Result;
use hunch_clarify::Answer;
use hunch_discover::{CardState, Game, GameCard, GuessOutcome, Guessed};
use hunch_read::Focus;
use hunch_workspace::Share;
use serde::Serialize;
use std::path::Path;

#[derive(Serialize)]
struct GameJson<'a> {
    cards: Vec<Entry<'a>>,
    found: usize,
    total: usize,
    coverage: Share,
    full_coverage: Share,
    note: &'a Option<String>,
}

/// A hidden card has only its id.
#[derive(Serialize)]
#[serde(untagged)]
enum Face<'a> {
    Up(CardJson<'a>),
    Down { id: &'a str },
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    face: Face<'a>,
    /// A guess that is not one of the game's cards has none.
    #[serde(flatten)]
    standing: Option<Standing>,
}

#[derive(Serialize)]
struct Standing {
    found: bool,
    state: CardState,
    kept: bool,
}

#[derive(Serialize)]
struct GuessJson<'a> {
    outcome: &'a GuessOutcome,
    message: &'a str,
    card: Entry<'a>,
    found: usize,
    total: usize,
}

pub fn discover(shell: &Shell, file: &Path, reveal: bool, keep: bool) -> Result<Report> {
    let (workspace, file) = shell.locate(file)?;
    let reply = shell.hunch.discovery(&workspace).overview(&file, reveal, keep, &progress::job())?;
    conclude(reply, |game| describe_game(&game))
}

pub fn guess(shell: &Shell, file: &Path, guess: &str, answers: Vec<Answer>) -> Result<Report> {
    let ((workspace, file), job) = (shell.locate(file)?, progress::job());
    let discovery = shell.hunch.discovery(&workspace);
    let reply = converse(shell, answers, |answers| discovery.guess(&file, guess, &Focus::default(), answers, &job))?;
    let mut report = conclude(reply, |guessed| describe_guess(&guessed))?;
    report.with_null(&["card", "question"]);
    Ok(report)
}

fn describe_game(game: &Game) -> Report {
    let mut text = Text::default();
    let mut method = None;
    for entry in &game.cards {
        if let Some(heading) = entry.method.as_ref().filter(|heading| method.replace(*heading) != Some(*heading)) {
            text.line(BOLD, heading);
        }
        let style = if is_found(entry) { GOOD } else { DIM };
        text.put(style, format!("{:10}", word(entry.state).to_uppercase()));
        match &entry.card {
            Some(card) => text.put(PLAIN, card.reading_text()).line(DIM, if entry.kept { "  (kept)" } else { "" }),
            None => text.line(DIM, "?"),
        };
        for hint in &entry.hints {
            text.indented(DIM, hint);
        }
    }
    describe_score(text.end_line(), game);
    if game.cards.iter().any(|entry| entry.card.is_none()) {
        text.line(DIM, "Describe a case to uncover it: `hunch guess FILE GUESS`.");
    }
    let json = GameJson {
        cards: game.cards.iter().map(entry_json).collect(),
        found: game.found,
        total: game.total,
        coverage: card::coverage_json(game.coverage.as_ref()),
        full_coverage: Share { line: game.full_line, branch: game.full_branch },
        note: &game.note,
    };
    Report::done(json, text)
}

fn is_found(entry: &GameCard) -> bool {
    matches!(entry.state, CardState::Found | CardState::Bonus)
}

fn entry_json(entry: &GameCard) -> Entry<'_> {
    let id = &entry.id;
    let face = entry.card.as_ref().map_or(Face::Down { id }, |card| Face::Up(CardJson { id, ..card::to_json(card) }));
    Entry { face, standing: Some(Standing { found: is_found(entry), state: entry.state, kept: entry.kept }) }
}

fn describe_score(text: &mut Text, game: &Game) {
    text.line(BOLD, format!("{} of {} cases found.", game.found, game.total));
    card::describe_coverage(text, "They", game.coverage.as_ref().filter(|_| game.found > 0));
    if let Some(note) = &game.note {
        text.line(DIM, note);
    }
}

fn describe_guess(Guessed { outcome, message, card, game }: &Guessed) -> Report {
    let wrong = *outcome == GuessOutcome::Wrong;
    let mut text = Text::default();
    text.line(if wrong { BAD } else { GOOD }, message).end_line();
    card::describe(&mut text, card);
    describe_score(&mut text, game);
    let alone = Entry { face: Face::Up(card::to_json(card)), standing: None };
    let card = game.cards.iter().find(|entry| entry.id == card.id).map_or(alone, entry_json);
    let json = GuessJson { outcome, message, card, found: game.found, total: game.total };
    Report::new(json, text, if wrong { Exit::TestFailed } else { Exit::Done })
}

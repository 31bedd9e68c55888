//! `hunch discover`, `guess` and `bugs`.

use crate::card::{self, word};
use crate::conversation::{conclude, converse};
use crate::report::{Exit, Report};
use crate::text::{BAD, BOLD, DIM, GOOD, PLAIN, Text, WARNING};
use crate::{Shell, progress};
use anyhow::Result;
use hunch_engine::{Answer, BugStatus, CardState, Game, GameCard, GuessOutcome, Guessed, Hunt};
use serde_json::{Value, json};
use std::path::Path;

pub fn discover(shell: &Shell, file: &Path, reveal: bool, keep: bool) -> Result<Report> {
    let (project, file) = shell.locate(file)?;
    conclude(shell.engine.overview(&project, &file, reveal, keep, &progress::job())?, |game| describe_game(&game))
}

pub fn guess(shell: &Shell, file: &Path, guess: &str, answers: Vec<Answer>) -> Result<Report> {
    let ((project, file), job) = (shell.locate(file)?, progress::job());
    let reply = converse(shell, answers, |answers| shell.engine.guess(&project, &file, guess, answers, &job))?;
    let mut report = conclude(reply, |guessed| describe_guess(&guessed))?;
    report.with_null(&["card", "question"]);
    Ok(report)
}

pub fn bugs(shell: &Shell, file: &Path) -> Result<Report> {
    let (project, file) = shell.locate(file)?;
    conclude(shell.engine.hunt(&project, &file, &progress::job())?, |hunt| describe_hunt(&hunt))
}

fn describe_game(game: &Game) -> Report {
    let mut text = Text::default();
    for entry in &game.cards {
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
    let json = json!({
        "cards": game.cards.iter().map(entry_json).collect::<Value>(),
        "found": game.found,
        "total": game.total,
        "coverage": card::coverage_json(game.coverage.as_ref()),
        "full_coverage": {"line": game.full_line, "branch": game.full_branch},
        "note": game.note,
    });
    Report { json, text, exit: Exit::Done }
}

fn is_found(entry: &GameCard) -> bool {
    matches!(entry.state, CardState::Found | CardState::Bonus)
}

fn entry_json(entry: &GameCard) -> Value {
    let mut json = entry.card.as_ref().map_or(json!({}), card::to_json);
    json["id"] = json!(entry.id);
    json["found"] = json!(is_found(entry));
    json["state"] = json!(entry.state);
    json["kept"] = json!(entry.kept);
    json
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
    let json = json!({
        "outcome": outcome,
        "message": message,
        "card": game.cards.iter().find(|entry| entry.id == card.id).map_or(card::to_json(card), entry_json),
        "found": game.found,
        "total": game.total,
    });
    Report { json, text, exit: if wrong { Exit::TestFailed } else { Exit::Done } }
}

fn describe_hunt(hunt: &Hunt) -> Report {
    let mut text = Text::default();
    let survivors: Vec<_> = hunt.bugs.iter().filter(|bug| bug.status == BugStatus::Survived).collect();
    for bug in &survivors {
        text.put(WARNING, "GOT AWAY  ").line(PLAIN, format!("Line {}: {}", bug.line, bug.change));
        text.indented(DIM, &format!("yours:    {}\nwith bug: {}", bug.before.trim(), bug.after.trim())).end_line();
    }
    text.line(BOLD, format!("Your tests caught {} of {}.", hunt.caught, hunt.total));
    if let Some(note) = &hunt.note {
        text.line(DIM, note);
    }
    if !survivors.is_empty() {
        text.line(DIM, "Catch one with a belief that is true of your code, but not with the bug.");
    }
    let bugs = hunt.bugs.iter().map(|bug| {
        json!({
            "id": bug.id, "line": bug.line, "change": bug.change, "status": bug.status,
            "before": bug.before, "after": bug.after, "reached": bug.reached, "caught_by": bug.caught_by,
        })
    });
    let json = json!({"caught": hunt.caught, "total": hunt.total, "bugs": bugs.collect::<Value>(), "note": hunt.note});
    Report { json, text, exit: Exit::Done }
}

//! Takes a job to its end: a value, a compile error, or a question that nobody is there to answer.

use crate::progress;
use crate::report::{Exit, Report};
use crate::shell::Shell;
use crate::text::{ACCENT, BOLD, DIM, PLAIN, Text};
use anyhow::Result;
use hunch_clarify::{Answer, Question};
use hunch_system::Cancelled;
use hunch_workspace::Reply;
use serde::Serialize;
use std::io::{self, IsTerminal, Write};

#[derive(Serialize)]
#[serde(tag = "outcome", rename = "question")]
struct Unanswered<'a> {
    question: &'a Question,
}

pub fn conclude<T>(reply: Reply<T>, report: impl FnOnce(T) -> Report) -> Result<Report> {
    match reply {
        Reply::Done { value } => Ok(report(value)),
        Reply::Question { question } => Ok(unanswered(&question)),
        Reply::CodeError { problems } => Ok(Report::code_error(&problems)),
        Reply::Cancelled => Err(Cancelled.into()),
    }
}

/// Repeats a job with each further answer, for as long as someone at a terminal gives one.
pub fn converse<T>(
    shell: &Shell,
    mut answers: Vec<Answer>,
    job: impl Fn(Vec<Answer>) -> Result<Reply<T>>,
) -> Result<Reply<T>> {
    let attended = !shell.json && io::stdin().is_terminal() && io::stdout().is_terminal();
    loop {
        let reply = job(answers.clone())?;
        match &reply {
            Reply::Question { question } if attended && is_answerable(question) => match ask(question)? {
                Some(answer) => answers.push(answer),
                None => return Ok(reply),
            },
            _ => return Ok(reply),
        }
    }
}

fn is_answerable(question: &Question) -> bool {
    !question.choices.is_empty() || question.placeholder.is_some()
}

fn ask(question: &Question) -> io::Result<Option<Answer>> {
    progress::clear();
    write!(io::stdout(), "{}", describe(question).as_str())?;
    loop {
        let invitation = match &question.placeholder {
            None => "Type a number",
            Some(_) if question.choices.is_empty() => "Type your answer",
            Some(_) => "Type a letter, or your own answer",
        };
        write!(io::stdout(), "{invitation}: ")?;
        io::stdout().flush()?;
        let mut line = String::new();
        io::stdin().read_line(&mut line)?;
        let line = line.trim();
        if line.is_empty() {
            return Ok(None);
        }
        if let Some(index) = (0..question.choices.len()).find(|&index| label(question, index) == line) {
            return Ok(Some(Answer::Choice { index }));
        }
        if question.placeholder.is_some() {
            return Ok(Some(Answer::Text { text: line.into() }));
        }
    }
}

/// Where a typed answer is welcome it is often a number, so the choices go by letter.
fn label(question: &Question, index: usize) -> String {
    match ('a'..='z').nth(index) {
        Some(letter) if question.placeholder.is_some() => letter.to_string(),
        _ => (index + 1).to_string(),
    }
}

fn describe(question: &Question) -> Text {
    let mut text = Text::default();
    text.line(BOLD, &question.text);
    for (index, choice) in question.choices.iter().enumerate() {
        text.put(ACCENT, format!("  {}) ", label(question, index))).line(PLAIN, choice);
    }
    text
}

fn unanswered(question: &Question) -> Report {
    let mut text = describe(&Question { placeholder: None, ..question.clone() });
    let advice = match (question.choices.is_empty(), &question.placeholder) {
        (false, None) => "Run this again with --choose and the number.",
        (false, Some(_)) => "Run this again with --choose and the number, or with --answer and your own words.",
        (true, Some(_)) => "Run this again with --answer and your answer.",
        (true, None) => "Try again in other words.",
    };
    text.line(DIM, advice);
    Report::new(Unanswered { question }, text, Exit::Question)
}

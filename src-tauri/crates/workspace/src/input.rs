//! Running a Case, and asking on behalf of a program that wants more input than the belief gave.

use crate::card::Card;
use crate::target::Target;
use crate::trial::run_cards;
use crate::view::Origin;
use anyhow::{Context, Result};
use hunch_case::text::shortened;
use hunch_case::{Action, Api, Case, Program, Read, ReadKind, Value};
use hunch_clarify::{Answer, Answers, Asked, Question};
use hunch_language::{PieceKind, TestResult};
use hunch_system::Job;

const QUIT_WORDS: [&str; 8] = ["quit", "exit", "end", "stop", "done", "finish", "leave", "bye"];

/// Runs one Case. Each time that the code wants another line, it takes one of `answers` or asks for it.
pub fn try_answering(
    target: &Target,
    mut case: Case,
    belief: &str,
    origin: Origin,
    answers: Answers,
    job: &Job,
) -> Result<Asked<Card>> {
    loop {
        let mut cards = [Card::new(Some(case.clone()), belief, origin)];
        let result = run_cards(target, &mut cards, job)?.pop().flatten();
        let [card] = cards;
        let result = result.with_context(|| unwritable(&card))?;
        if !wants_more(&case, &result, target) {
            return Ok(Ok(card));
        }
        let (question, lines) = next_line(&case, &result, &target.api);
        let line = match answers.next() {
            Some(Answer::Text { text }) => text.lines().next().unwrap_or_default().to_owned(),
            Some(Answer::Choice { index }) if index < lines.len() => lines[index].clone(),
            _ => return Ok(Err(question)),
        };
        // Typed lines are the first slots, so the later ones move up.
        case.chosen.iter_mut().filter(|slot| **slot >= case.typed.len()).for_each(|slot| *slot += 1);
        case.typed.push(Value::text(line));
    }
}

pub(crate) fn unwritable(card: &Card) -> String {
    let cause = card.verdict.trace.as_deref().and_then(|trace| trace.lines().next()).unwrap_or_default();
    format!("Hunch could not write a test that compiles for `{}` ({cause}). Try saying it another way.", card.reading())
}

/// For code that reads until the input ends, running out is just how it finishes.
fn wants_more(case: &Case, result: &TestResult, target: &Target) -> bool {
    let ended_normally = result.stop.is_none() && result.thrown.is_none();
    let reads_to_end = match program(case, &target.api) {
        Some(program) => program.reads_to_end,
        None => target.language.words().reads_to_end.iter().any(|call| target.mentions(call)),
    };
    result.input_ran_out && !(reads_to_end && ended_normally)
}

/// The question, and the line to type for each of its choices.
fn next_line(case: &Case, result: &TestResult, api: &Api) -> (Question, Vec<String>) {
    let menu = program(case, api).map_or(&[][..], |program| &program.menu);
    let members = case.steps.iter().filter_map(|step| step.action.member());
    let reads: Vec<&Read> =
        members.flat_map(|member| &member.reads).chain(menu.iter().flat_map(|item| &item.reads)).collect();
    let printed = printed_since_typing(result);
    let read_for =
        |line: &str| reads.iter().copied().find(|read| !read.prompt.is_empty() && line.ends_with(&read.prompt));
    // Code that survives running out prints more after the prompt, so a known prompt comes before the last line.
    let prompt = printed.iter().rev().find(|line| read_for(line).is_some()).or(printed.last());
    let read = prompt.and_then(|prompt| read_for(prompt));
    let shown = menu.iter().filter(|item| printed.iter().any(|line| line.contains(&item.label))).count();

    let mut choices: Vec<(String, String)> = Vec::new();
    let plain = |lines: [&str; 2]| lines.map(|line| (line.to_owned(), line.to_owned())).into();
    let lower = prompt.map_or(String::new(), |prompt| prompt.to_lowercase());
    if read.map_or(shown > 1, |read| read.choice) {
        let mut items: Vec<_> = menu.iter().collect();
        items.sort_by_key(|item| !is_quit(&item.label));
        let shown = |key: &str, label: &str| if key == label { key.to_owned() } else { format!("{key} ({label})") };
        choices = items.iter().map(|item| (shown(&item.key, &item.label), item.key.clone())).collect();
    } else if read.is_some_and(|read| read.kind == ReadKind::Bool) {
        choices = plain(["false", "true"]);
    } else if lower.contains("yes/no") {
        choices = plain(["no", "yes"]);
    } else if lower.contains("y/n") {
        choices = plain(["n", "y"]);
    }

    let typed: Vec<_> = case.typed.iter().map(|line| line.plain()).collect();
    let opening = if typed.is_empty() { "Your code".into() } else { format!("After {}, your code", typed.join(", ")) };
    let text = match prompt {
        Some(prompt) => format!("{opening} asks \"{}\". What do you type?", shortened(prompt, 120)),
        None => format!("{opening} waits for a line of input. What do you type?"),
    };
    let (choices, lines) = choices.into_iter().unzip();
    (Question { text, choices, placeholder: Some("The line to type".into()) }, lines)
}

fn program<'a>(case: &Case, api: &'a Api) -> Option<&'a Program> {
    let Action::Run { main, .. } = case.last() else { return None };
    api.class(&main.owner)?.program.as_ref()
}

fn is_quit(label: &str) -> bool {
    label.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| QUIT_WORDS.contains(&word))
}

fn printed_since_typing(result: &TestResult) -> Vec<String> {
    let since = result.transcript.rsplit(|piece| piece.kind == PieceKind::Typed).next().unwrap_or_default();
    crate::verdict::printed(since).lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect()
}

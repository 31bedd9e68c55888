//! `hunch explain`.

use crate::check::{completed, describe};
use crate::conversation::{conclude, converse};
use crate::progress;
use crate::report::Report;
use crate::shell::Shell;
use crate::text::{ACCENT, BOLD, DIM, PLAIN, Text, WARNING};
use anyhow::Result;
use hunch_clarify::Answer;
use hunch_explain::{About, Chain, Explanation, Link, Replay, replay_card};
use hunch_language::StepKind;
use hunch_read::Focus;
use hunch_system::Job;
use hunch_workspace::{Checked, HELD_BACK, Outcome, Reply, Workspace};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;

const SUSPECTS_IN_TEXT: usize = 3;

#[derive(Default, Serialize)]
struct ExplainJson {
    suspects: Vec<SuspectJson>,
    faults: Vec<FaultJson>,
    chain: Vec<LinkJson>,
    steps: Vec<StepJson>,
    steps_left_out: u32,
    replay_notes: Vec<String>,
}

#[derive(Serialize)]
struct SuspectJson {
    file: String,
    line: u32,
    why: String,
}

#[derive(Serialize)]
struct FaultJson {
    name: String,
    file: String,
    line: u32,
    text: String,
}

#[derive(Serialize)]
struct LinkJson {
    file: String,
    line: u32,
    text: String,
    parts: Vec<PartJson>,
}

#[derive(Serialize)]
struct PartJson {
    code: String,
    value: String,
}

#[derive(Serialize)]
struct StepJson {
    file: String,
    line: u32,
    kind: StepKind,
    method: String,
    variables: BTreeMap<String, String>,
}

pub fn explain(shell: &Shell, file: &Path, belief: &str, answers: Vec<Answer>) -> Result<Report> {
    let started = Instant::now();
    let (workspace, file) = shell.locate(file)?;
    let (checker, job) = (shell.hunch.checker(&workspace), progress::job());
    let reply = converse(shell, answers, |answers| checker.check(&file, belief, &Focus::default(), answers, &job))?;
    let (json, text) = match &reply {
        Reply::Done { value } => explain_worst(&workspace, &file, value, &job)?,
        _ => Default::default(),
    };
    let mut report = conclude(reply, |checked| describe(&checked))?;
    report.text.append(&text);
    Ok(completed(report.and(json), shell, &workspace, &file, started))
}

fn explain_worst(workspace: &Workspace, file: &str, checked: &Checked, job: &Job) -> Result<(ExplainJson, Text)> {
    let (cards, mut text) = (workspace.cards(file)?, Text::default());
    let made = checked.added.iter().rev().filter_map(|id| cards.iter().find(|card| card.id == *id));
    let worst = made.filter(|card| card.verdict.outcome != Outcome::Outdated).max_by_key(|card| card.verdict.outcome);
    let (Some(card), Ok(target)) = (worst, workspace.target(file, job)?) else { return Ok(Default::default()) };
    if target.lesson.held_back {
        text.end_line().line(DIM, HELD_BACK);
        return Ok((ExplainJson { replay_notes: vec![HELD_BACK.into()], ..ExplainJson::default() }, text));
    }
    let explanation = replay_card(&target, card, job)?;
    let (replay, found) = (explanation.replay(), explanation.suspects(&cards, job)?);
    let chain = replay.question.as_ref().map(|_| explanation.why(&About::Result)).transpose()?;
    chain.iter().for_each(|chain| describe_chain(&mut text, chain, &replay));
    if !found.suspects.is_empty() {
        text.end_line().line(BOLD, "Where to look");
    }
    for suspect in found.suspects.iter().take(SUSPECTS_IN_TEXT) {
        text.put(ACCENT, format!("{}:{}  ", suspect.file, suspect.line)).line(PLAIN, &suspect.why);
    }
    let notes: Vec<_> = replay.notes.iter().chain(chain.iter().flat_map(|chain| &chain.notes)).cloned().collect();
    for note in &notes {
        text.line(DIM, note);
    }

    let link = |link: Link| LinkJson {
        file: replay.sources[link.source].file.clone(),
        line: link.line,
        text: link.text,
        parts: link.parts.into_iter().map(|part| PartJson { code: part.code, value: part.value }).collect(),
    };
    let json = ExplainJson {
        suspects: found
            .suspects
            .into_iter()
            .map(|it| SuspectJson { file: it.file, line: it.line, why: it.why })
            .collect(),
        faults: found
            .faults
            .into_iter()
            .map(|it| FaultJson { name: it.name, file: it.file, line: it.line, text: it.text })
            .collect(),
        chain: chain.into_iter().flat_map(|chain| chain.links).map(link).collect(),
        steps: (0..replay.steps.len()).map(|at| step(&explanation, &replay, at)).collect::<Result<_>>()?,
        steps_left_out: replay.gap.as_ref().map_or(0, |gap| gap.steps),
        replay_notes: notes,
    };
    Ok((json, text))
}

fn describe_chain(text: &mut Text, chain: &Chain, replay: &Replay) {
    text.end_line().line(BOLD, &chain.question);
    for link in &chain.links {
        text.put(ACCENT, format!("{}:{}  ", replay.sources[link.source].file, link.line)).put(PLAIN, &link.text);
        if link.times > 1 {
            text.put(DIM, format!(" (one of {} times)", link.times));
        }
        text.put(WARNING, link.fault.as_ref().map_or(String::new(), |fault| format!("  {fault}"))).end_line();
        for part in &link.parts {
            text.indented(DIM, &format!("`{}` was `{}`", part.code, part.value));
        }
    }
    if chain.more > 0 {
        text.line(DIM, format!("And {} more, further back.", chain.more));
    }
}

fn step(explanation: &Explanation, replay: &Replay, at: usize) -> Result<StepJson> {
    let (tick, moment) = (&replay.steps[at], explanation.moment(at)?);
    let frame = moment.frames.first();
    let held = frame.into_iter().flat_map(|frame| &frame.variables).chain(&moment.statics);
    Ok(StepJson {
        file: replay.sources[tick.source].file.clone(),
        line: tick.line,
        kind: tick.kind,
        method: frame.map(|frame| frame.name.clone()).unwrap_or_default(),
        variables: held.map(|slot| (slot.name.clone(), explanation.in_words(&slot.value, at))).collect(),
    })
}

//! `hunch plan`.

use crate::conversation::conclude;
use crate::report::{Exit, Report};
use crate::text::{ACCENT, BOLD, DIM, PLAIN, Text, WARNING};
use crate::shell::Shell;
use crate::{card, progress};
use anyhow::Result;
use clap::Args;
use hunch_plan::{Decision, Group, Plan, PlanCard, Planner, SheetSource};
use hunch_system::Job;
use hunch_workspace::{Outcome, Reply};
use serde::Serialize;
use std::path::PathBuf;

#[derive(Args)]
pub struct PlanOptions {
    file: PathBuf,
    /// The assignment: a text, Markdown, HTML, DOCX or PDF file
    #[arg(required_unless_present_any = ["javadoc", "brief"])]
    spec: Option<PathBuf>,
    /// Plan from the file's own Javadoc
    #[arg(long, conflicts_with_all = ["spec", "brief"])]
    javadoc: bool,
    /// Plan from the brief of the pack's exercise
    #[arg(long, conflicts_with = "spec")]
    brief: bool,
    /// Run and save every card that has an expected value
    #[arg(long)]
    accept: bool,
}

#[derive(Serialize)]
struct PlanJson<'a> {
    cards: Vec<serde_json::Value>,
    requirements: &'a [hunch_plan::RequirementView],
    missing: &'a [String],
    notices: &'a [String],
    test_file: Option<String>,
}

pub fn plan(shell: &Shell, options: PlanOptions) -> Result<Report> {
    let (workspace, file) = shell.locate(&options.file)?;
    let (planner, job) = (shell.hunch.planner(&workspace, &file), progress::job());
    let other = if options.javadoc { SheetSource::Javadoc } else { SheetSource::Brief };
    let source = options.spec.map_or(other, |path| SheetSource::File { path });
    let reply = match planner.make(&source, shell.hunch.courses.brief(&workspace.project)?.as_deref(), &mut |_| {}, &job)? {
        Reply::Done { value } if options.accept => accept_all(&planner, value, &job)?,
        reply => reply,
    };
    let test_file = workspace.board(&file)?.test_file;
    conclude(reply, |plan| describe(&plan, options.accept, test_file))
}

/// A card that the student dropped in the window stays dropped.
pub fn accept_all(planner: &Planner, plan: Plan, job: &Job) -> Result<Reply<Plan>> {
    let settled = plan.cards.iter().filter(|card| card.question.is_none() && card.decision != Decision::Dropped);
    match settled.map(|card| card.id.clone()).collect::<Vec<_>>() {
        ids if ids.is_empty() => Ok(Reply::Done { value: plan }),
        ids => planner.decide(&ids, Decision::Accepted).and_then(|_| planner.generate(job)),
    }
}

pub fn reading(card: &PlanCard) -> String {
    card.reading.iter().map(|part| part.text.as_str()).collect()
}

fn describe(plan: &Plan, ran: bool, test_file: Option<String>) -> Report {
    let (mut text, mut cards, mut exit) = (Text::default(), Vec::new(), Exit::Done);
    for (group, title) in
        [(Group::Normal, "Normal cases"), (Group::Boundary, "Boundary cases"), (Group::Error, "Error cases")]
    {
        for (at, planned) in
            plan.cards.iter().filter(|it| it.group == group && it.decision != Decision::Dropped).enumerate()
        {
            if at == 0 {
                text.line(ACCENT, title);
            }
            let result = planned.result.as_ref().filter(|_| ran);
            exit = if result.is_some_and(|it| it.verdict.outcome != Outcome::Passed) { Exit::TestFailed } else { exit };
            describe_card(&mut text, planned, ran);
            cards.extend(serde_json::to_value(planned));
        }
    }
    for missing in &plan.missing {
        text.line(WARNING, format!("The sheet asks for {missing}, which your code does not have yet."));
    }
    plan.notices.iter().for_each(|notice| _ = text.line(DIM, notice));
    let test_file = test_file.filter(|_| ran);
    text.line(
        PLAIN,
        test_file.as_ref().map_or("Run this again with --accept to make tests of these cards.".into(), |file| {
            format!("Saved in {file}.")
        }),
    );
    let Plan { requirements, missing, notices, .. } = plan;
    Report::new(PlanJson { cards, requirements, missing, notices, test_file }, text, exit)
}

fn describe_card(text: &mut Text, planned: &PlanCard, ran: bool) {
    let result = planned.result.as_ref().filter(|_| ran);
    if let Some(outcome) = result.map(|result| result.headline()) {
        text.put(card::style_of(outcome), format!("{}  ", outcome.to_uppercase()));
    }
    text.line(BOLD, reading(planned));
    if !planned.quote.is_empty() {
        text.indented(DIM, &format!("“{}”", planned.quote));
    }
    let failure = result.filter(|it| it.verdict.outcome != Outcome::Passed).map(|it| it.verdict.summary.clone());
    for line in [planned.working.as_ref().map(|working| format!("From {working}")), planned.question.clone(), failure]
        .iter()
        .flatten()
    {
        text.indented(PLAIN, line);
    }
    text.end_line();
}

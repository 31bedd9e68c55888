//! `hunch plan`.

use crate::card::{self, CardJson};
use crate::conversation::conclude;
use crate::progress;
use crate::report::{Exit, Report};
use crate::shell::Shell;
use crate::text::{ACCENT, BOLD, DIM, PLAIN, Text, WARNING};
use anyhow::{Result, ensure};
use clap::Args;
use hunch_app::Hunch;
use hunch_plan::{Decision, Group, NewClass, Plan, PlanCard, Planner, SheetSource, Standing};
use hunch_system::Job;
use hunch_workspace::{CardView, Outcome, Reply};
use serde::Serialize;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct PlanOptions {
    /// The file to plan for, or a folder that is to get the classes which the sheet names
    file: PathBuf,
    /// The assignment: a text, Markdown, HTML, DOCX or PDF file
    #[arg(required_unless_present_any = ["javadoc", "brief"])]
    spec: Option<PathBuf>,
    /// Plan from the file's own Javadoc or docstrings
    #[arg(long, visible_alias = "docstrings", conflicts_with_all = ["spec", "brief"])]
    javadoc: bool,
    /// Plan from the brief of the pack's exercise
    #[arg(long, conflicts_with = "spec")]
    brief: bool,
    /// Run and save every card that has an expected value
    #[arg(long)]
    accept: bool,
    /// Ask the questions one at a time, and make a test of each answer
    #[arg(long)]
    ask: bool,
    /// Write the classes and empty methods that the sheet names and the code lacks
    #[arg(long)]
    create: bool,
    /// The language of a folder that has no code yet
    #[arg(long, value_parser = ["java", "python"], ignore_case = true, default_value = "java")]
    language: String,
}

#[derive(Serialize)]
struct PlanJson<'a> {
    cards: Vec<PlanCardJson<'a>>,
    requirements: Vec<RequirementJson<'a>>,
    missing: &'a [String],
    notices: &'a [String],
    for_lecturer: Vec<String>,
    test_file: Option<String>,
}

#[derive(Serialize)]
struct PlanCardJson<'a> {
    #[serde(flatten)]
    case: CaseJson<'a>,
    quote: &'a str,
    group: Group,
    question: &'a Option<String>,
    working: &'a Option<String>,
    waiting: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum CaseJson<'a> {
    Run(Box<CardJson<'a>>),
    Planned { id: &'a str, reading: String },
}

#[derive(Serialize)]
struct RequirementJson<'a> {
    text: &'a str,
    about: &'a [String],
    standing: Standing,
    checked: &'a str,
}

#[derive(Serialize)]
struct ClassesJson {
    classes: Vec<NewClass>,
    created: bool,
}

pub fn plan(shell: &Shell, options: PlanOptions) -> Result<Report> {
    ensure!(!options.ask || !shell.json, "--ask is a conversation, so it cannot be used with --json.");
    let other = if options.javadoc { SheetSource::Javadoc } else { SheetSource::Brief };
    let (source, job) = (options.spec.map_or(other, |path| SheetSource::File { path }), progress::job());
    if options.file.is_dir() {
        return start(shell, (&options.file, &options.language), &source, options.create, &job);
    }
    let (workspace, file) = shell.locate(&options.file)?;
    let planner = shell.hunch.planner(&workspace, &file);
    let mut reply =
        planner.make(&source, shell.hunch.courses.brief(&workspace.project)?.as_deref(), &mut |_| {}, &job)?;
    if options.create && matches!(&reply, Reply::Done { value } if !value.missing.is_empty()) {
        reply = planner.write_missing().and_then(|()| planner.sharpen(&mut |_| {}, &job))?;
    }
    if options.ask {
        reply = reply.then(|plan| interview(&planner, plan, &job))?;
    }
    let ran = options.accept || options.ask;
    let reply = match reply {
        Reply::Done { value } if ran => accept_all(&planner, value, &job)?,
        reply => reply,
    };
    let test_file = workspace.board(&file)?.test_file.filter(|_| ran);
    conclude(reply, |plan| describe(&plan, ran, test_file))
}

fn start(
    shell: &Shell,
    (folder, language): (&Path, &str),
    source: &SheetSource,
    created: bool,
    job: &Job,
) -> Result<Report> {
    let hunch = Hunch { languages: shell.hunch.languages.preferring(language), ..shell.hunch.clone() };
    let project = hunch.open(folder, shell.project.as_deref())?.project;
    let classes =
        if created { hunch_plan::create_classes } else { hunch_plan::classes_to_create }(&project, source, job)?;
    ensure!(
        !classes.is_empty(),
        "{} already has the files that the sheet names. Name the file to plan for.",
        folder.display()
    );
    let mut text = Text::default();
    for class in &classes {
        text.line(BOLD, &class.file).indented(PLAIN, &class.members.join("\n"));
    }
    text.line(
        PLAIN,
        if created {
            "Created. Run `hunch plan` on a file next."
        } else {
            "Run this again with --create to write these."
        },
    );
    Ok(Report::done(ClassesJson { classes, created }, text))
}

fn interview(planner: &Planner, mut plan: Plan, job: &Job) -> Result<Plan> {
    let mut text = Text::default();
    text.line(
        DIM,
        "Answer from the sheet. Type ? if it does not say, - to skip, or nothing to stop. \\n starts a new line.",
    );
    while let Some(asked) = plan.cards.iter().find(|card| card.is_open()).cloned() {
        describe_card(text.end_line(), &asked, None);
        progress::clear();
        write!(io::stdout(), "{}\n> ", std::mem::take(&mut text).as_str().trim_end())?;
        io::stdout().flush()?;
        let (mut line, id) = (String::new(), std::slice::from_ref(&asked.id));
        io::stdin().read_line(&mut line)?;
        match line.trim() {
            "" => break,
            "?" => plan = planner.decide(id, Decision::Unsaid)?,
            "-" => plan = planner.decide(id, Decision::Dropped)?,
            answer => match planner.answer(&asked.id, answer, job) {
                Ok(reply) => plan = reply.value().and_then(|_| planner.try_answer(&asked.id, job))?,
                Err(advice) => _ = text.line(WARNING, format!("{advice:#}")),
            },
        }
        for card in plan.cards.iter().filter(|card| card.id.starts_with(&asked.id) && card.result.is_some()) {
            describe_card(&mut text, &PlanCard { quote: String::new(), ..card.clone() }, card.result.as_ref());
        }
    }
    writeln!(io::stdout(), "{}", text.as_str())?;
    Ok(plan)
}

/// A card that the student dropped in the window stays dropped.
fn accept_all(planner: &Planner, plan: Plan, job: &Job) -> Result<Reply<Plan>> {
    let settled = plan.cards.iter().filter(|card| card.question.is_none() && card.decision != Decision::Dropped);
    match settled.map(|card| card.id.clone()).collect::<Vec<_>>() {
        ids if ids.is_empty() => Ok(Reply::done(plan)),
        ids => planner.decide(&ids, Decision::Accepted).and_then(|_| planner.generate(job)),
    }
}

fn describe(plan: &Plan, ran: bool, test_file: Option<String>) -> Report {
    let (mut text, mut cards, mut exit, mut heading) = (Text::default(), Vec::new(), Exit::Done, "");
    for planned in plan.cards.iter().filter(|it| matches!(it.decision, Decision::Proposed | Decision::Accepted)) {
        let title = match planned.group {
            _ if planned.is_open() => "Questions, the best first",
            Group::Normal => "Normal cases",
            Group::Boundary => "Boundary cases",
            Group::Error => "Error cases",
        };
        if std::mem::replace(&mut heading, title) != title {
            text.line(ACCENT, title);
        }
        let result = planned.result.as_ref().filter(|_| ran);
        if result.is_some_and(|it| it.verdict.outcome != Outcome::Passed || it.is_against_brief()) {
            exit = Exit::TestFailed;
        }
        describe_card(&mut text, planned, result);
        let PlanCard { id, quote, group, question, working, waiting, .. } = planned;
        let case = match result {
            Some(result) => {
                CaseJson::Run(Box::new(CardJson { id, reading: planned.reading_text(), ..card::to_json(result) }))
            }
            None => CaseJson::Planned { id, reading: planned.reading_text() },
        };
        cards.push(PlanCardJson { case, quote, group: *group, question, working, waiting: *waiting });
    }
    let for_lecturer: Vec<_> =
        plan.cards.iter().filter(|it| it.decision == Decision::Unsaid).map(PlanCard::reading_text).collect();
    if !for_lecturer.is_empty() {
        text.line(ACCENT, "To ask your lecturer").indented(PLAIN, &for_lecturer.join("\n")).end_line();
    }
    for missing in &plan.missing {
        text.line(WARNING, format!("The sheet asks for {missing}, which your code does not have yet."));
    }
    plan.notices.iter().for_each(|notice| _ = text.line(DIM, notice));
    let advice =
        "Run this again with --ask to answer the questions, or with --accept to make tests of the other cards.";
    text.line(PLAIN, test_file.as_ref().map_or(advice.into(), |file| format!("Saved in {file}.")));
    let listed = plan.requirements.iter();
    let requirements = listed
        .map(|it| RequirementJson { text: &it.text, about: &it.about, standing: it.standing, checked: &it.checked })
        .collect();
    Report::new(
        PlanJson { cards, requirements, missing: &plan.missing, notices: &plan.notices, for_lecturer, test_file },
        text,
        exit,
    )
}

fn describe_card(text: &mut Text, planned: &PlanCard, result: Option<&CardView>) {
    if let Some(word) = result.map(|result| if planned.waiting { "waiting" } else { result.headline() }) {
        text.put(card::style_of(word), format!("{}  ", word.to_uppercase()));
    }
    text.line(BOLD, planned.reading_text());
    if !planned.quote.is_empty() {
        text.indented(DIM, &format!("“{}”", planned.quote));
    }
    let failure = result.filter(|it| it.verdict.outcome != Outcome::Passed).map(|it| &it.verdict.summary);
    for line in [planned.question.as_ref(), failure, result.and_then(|it| Some(&it.reference.as_ref()?.summary))]
        .into_iter()
        .flatten()
    {
        text.indented(PLAIN, line);
    }
    text.end_line();
}

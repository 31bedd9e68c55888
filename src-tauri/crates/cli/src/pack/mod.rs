//! `hunch pack`.

mod marks;

use crate::progress;
use crate::report::{Exit, Report};
use crate::shell::Shell;
use crate::text::{BOLD, DIM, PLAIN, Text, WARNING};
use anyhow::Result;
use clap::Subcommand;
use hunch_course::{ExerciseView, Pack, Shelf};
use hunch_system::{disk, now_ms};
use marks::MarkJson;
use serde::Serialize;
use serde_json::to_value;
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum PackAction {
    /// Check a folder of exercises, and make one file of it
    Build {
        folder: PathBuf,
        /// The file to write, if not one beside the folder
        #[arg(long, short, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Put a pack on this computer
    Add {
        #[arg(required_unless_present = "sample")]
        file: Option<PathBuf>,
        /// Add a pack that comes with Hunch, by default the Java one
        #[arg(long, value_name = "LANGUAGE", conflicts_with = "file", num_args = 0..=1, default_missing_value = "java")]
        #[arg(value_parser = ["java", "python"], ignore_case = true)]
        sample: Option<String>,
    },
    /// Show the packs, their exercises and your attempts
    List,
    /// Take a pack off this computer. Your code stays
    Remove { pack: String },
    /// Make an exercise's folder, and say where it is
    Open {
        pack: String,
        exercise: String,
        /// Work on it as part of this attempt
        #[arg(long, value_name = "ID")]
        attempt: Option<String>,
    },
    /// Run a practice exercise's hidden tests on your solution
    Check {
        #[arg(default_value = ".")]
        folder: PathBuf,
    },
    /// Start a timed attempt
    Start {
        pack: String,
        #[arg(long)]
        minutes: Option<u32>,
    },
    /// End an attempt and mark it, or show its marks again
    Finish {
        attempt: String,
        /// Save the report as a page
        #[arg(long, value_name = "FILE")]
        html: Option<PathBuf>,
        /// Save the report as a spreadsheet
        #[arg(long, value_name = "FILE")]
        csv: Option<PathBuf>,
    },
    /// Mark a class's submissions, and write the marks, a gradebook and feedback
    Grade(marks::Options),
}

#[derive(Serialize)]
struct Listed {
    packs: Vec<ListedPack>,
    problems: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
}

#[derive(Serialize)]
struct ListedPack {
    id: String,
    title: String,
    version: String,
    minutes: u32,
    exercises: Vec<ExerciseView>,
    timed: Vec<String>,
    attempts: Vec<Attempt>,
}

#[derive(Serialize)]
struct Attempt {
    id: String,
    deadline_ms: u64,
    finished: bool,
}

#[derive(Serialize)]
struct Opened {
    folder: PathBuf,
    brief: Option<String>,
}

#[derive(Serialize)]
struct Started {
    id: String,
    deadline_ms: u64,
}

#[derive(Serialize)]
struct Finished<'a> {
    id: String,
    marks: Vec<MarkJson<'a>>,
}

pub fn perform(shell: &Shell, action: PackAction) -> Result<Report> {
    let (languages, courses, job, mut text) =
        (&shell.hunch.languages, &shell.hunch.courses, progress::job(), Text::default());
    let json = match action {
        PackAction::Build { folder, out } => {
            let built = hunch_course::build(languages, &folder, out.as_deref(), &job)?;
            built.warnings.iter().for_each(|warning| _ = text.line(WARNING, warning));
            text.line(PLAIN, format!("Wrote {}, with {} exercises.", built.path, built.exercises));
            to_value(built)
        }
        PackAction::Add { file, sample } => {
            let added = courses.add(&match file {
                Some(file) => Pack::open(&file, languages)?,
                None => Pack::sample(&sample.unwrap_or_default(), languages)?,
            })?;
            to_value(Listed { id: Some(added.id), ..listed(added.shelf, &mut text) })
        }
        PackAction::List => to_value(listed(courses.shelf(), &mut text)),
        PackAction::Remove { pack } => to_value(listed(courses.remove(&pack)?, &mut text)),
        PackAction::Open { pack, exercise, attempt } => {
            let folder = courses.workspace(&pack, &exercise, attempt.as_deref())?;
            text.line(PLAIN, folder.display().to_string());
            to_value(Opened { brief: courses.brief(&shell.workspace_of(&folder)?.project)?, folder })
        }
        PackAction::Start { pack, minutes } => {
            let attempt = courses.start_attempt(&pack, minutes)?;
            text.line(
                PLAIN,
                format!(
                    "The clock is running. Open each exercise with `hunch pack open {pack} EXERCISE --attempt {}`.",
                    attempt.id
                ),
            );
            to_value(Started { id: attempt.id, deadline_ms: attempt.deadline_ms })
        }
        PackAction::Finish { attempt, html, csv } => {
            let report = courses.finish_attempt(&attempt, &job)?;
            html.map_or(Ok(()), |path| disk::write(&std::path::absolute(path)?, report.html()))?;
            csv.map_or(Ok(()), |path| disk::write(&std::path::absolute(path)?, report.csv()?))?;
            report.marks.iter().for_each(|mark| marks::describe(mark, &mut text));
            to_value(Finished { id: attempt, marks: report.marks.iter().map(MarkJson::from).collect() })
        }
        PackAction::Check { folder } => {
            let mark = courses.check(&shell.workspace_of(&folder)?.project, &job)?;
            marks::describe(&mark, &mut text);
            let exit = if mark.is_full() { Exit::Done } else { Exit::TestFailed };
            return Ok(Report::new(MarkJson::from(&mark), text, exit));
        }
        PackAction::Grade(options) => return marks::grade(shell, options),
    };
    Ok(Report::done(json?, text))
}

fn listed(shelf: Shelf, text: &mut Text) -> Listed {
    let mut packs = Vec::new();
    for pack in shelf.packs {
        text.put(BOLD, &pack.title).line(DIM, format!("  {}, version {}", pack.id, pack.version));
        pack.exercises.iter().for_each(|it| _ = text.put(DIM, format!("  {}  ", it.id)).line(PLAIN, &it.title));
        if pack.timed.len() < pack.exercises.len() {
            text.indented(DIM, &format!("A timed attempt holds: {}", pack.timed.join(", ")));
        }
        for attempt in &pack.attempts {
            let left = format!("{} minutes left", attempt.deadline_ms.saturating_sub(now_ms()).div_ceil(60_000));
            text.indented(
                PLAIN,
                &format!("Attempt {}: {}", attempt.id, if attempt.finished { "finished" } else { &left }),
            );
        }
        let attempts = pack.attempts.into_iter();
        packs.push(ListedPack {
            attempts: attempts
                .map(|it| Attempt { id: it.id, deadline_ms: it.deadline_ms, finished: it.finished })
                .collect(),
            id: pack.id,
            title: pack.title,
            version: pack.version,
            minutes: pack.minutes,
            exercises: pack.exercises,
            timed: pack.timed,
        });
    }
    if packs.is_empty() {
        text.line(PLAIN, "There are no packs here. `hunch pack add --sample` or `--sample python` adds one to try.");
    }
    shelf.problems.iter().for_each(|problem| _ = text.line(WARNING, problem));
    Listed { packs, problems: shelf.problems, id: None }
}

//! `hunch pack`.

use crate::progress;
use crate::report::Report;
use crate::shell::Shell;
use crate::text::{BOLD, DIM, PLAIN, Text, WARNING};
use anyhow::{Context, Result};
use clap::Subcommand;
use hunch_course::{Count, ExerciseView, Mark, MarkStatus, Pack, Shelf};
use hunch_system::{disk, now_ms};
use hunch_workspace::Share;
use serde::Serialize;
use serde_json::to_value;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;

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
        /// Add the pack that comes with Hunch
        #[arg(long, conflicts_with = "file")]
        sample: bool,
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
    /// Mark a folder of submissions, and write one CSV file
    Grade {
        /// A pack's file, its folder, or the id of one that you have added
        pack: PathBuf,
        submissions: PathBuf,
        #[arg(long, short, value_name = "FILE", default_value = "marks.csv")]
        out: PathBuf,
        /// How many to mark at once, if not one for each core
        #[arg(long, value_name = "N")]
        jobs: Option<NonZero<usize>>,
    },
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
struct Finished {
    id: String,
    marks: Vec<Marked>,
}

#[derive(Serialize)]
struct Graded {
    csv: PathBuf,
    submissions: Vec<Submission>,
}

#[derive(Serialize)]
struct Submission {
    name: String,
    marks: Vec<Marked>,
}

#[derive(Serialize)]
struct Marked {
    exercise: String,
    status: MarkStatus,
    hidden: Count,
    failed: Vec<String>,
    own_tests: usize,
    coverage: Option<Share>,
    bugs: Count,
    missed: Vec<String>,
    note: Option<String>,
}

pub fn perform(shell: &Shell, action: PackAction) -> Result<Report> {
    let (languages, courses, job, mut text) = (&shell.hunch.languages, &shell.hunch.courses, progress::job(), Text::default());
    let json = match action {
        PackAction::Build { folder, out } => {
            let built = hunch_course::build(languages, &folder, out.as_deref(), &job)?;
            built.warnings.iter().for_each(|warning| _ = text.line(WARNING, warning));
            text.line(PLAIN, format!("Wrote {}, with {} exercises.", built.path, built.exercises));
            to_value(built)
        }
        PackAction::Add { file, .. } => {
            let added = courses.add(&file.map_or_else(|| Pack::sample(languages), |file| Pack::open(&file, languages))?)?;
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
            to_value(Finished { id: attempt, marks: report.marks.iter().map(|mark| marked(mark, &mut text)).collect() })
        }
        PackAction::Grade { pack, submissions, out, jobs } => {
            let graded = hunch_course::grade(&*named(shell, &pack)?, &submissions, jobs, &job)?;
            let out = std::path::absolute(out)?;
            disk::write(&out, hunch_course::csv(&graded)?)?;
            text.line(PLAIN, format!("Marked {} submissions. The marks are in {}.", graded.len(), out.display()));
            let marks = |marks: &[Mark]| marks.iter().map(|mark| marked(mark, &mut Text::default())).collect();
            let each = graded.iter().map(|it| Submission { name: it.submission.clone(), marks: marks(&it.marks) });
            to_value(Graded { csv: out, submissions: each.collect() })
        }
    };
    Ok(Report::done(json?, text))
}

fn named(shell: &Shell, pack: &Path) -> Result<Arc<Pack>> {
    match pack.exists() || pack.extension().is_some() {
        true => Pack::open(pack, &shell.hunch.languages).map(Arc::new),
        false => shell.hunch.courses.pack(pack.to_str().context("That is not the id of a pack.")?),
    }
}

fn listed(shelf: Shelf, text: &mut Text) -> Listed {
    let mut packs = Vec::new();
    for pack in shelf.packs {
        text.put(BOLD, &pack.title).line(DIM, format!("  {}, version {}", pack.id, pack.version));
        pack.exercises.iter().for_each(|it| _ = text.put(DIM, format!("  {}  ", it.id)).line(PLAIN, &it.title));
        for attempt in &pack.attempts {
            let left = format!("{} minutes left", attempt.deadline_ms.saturating_sub(now_ms()).div_ceil(60_000));
            text.indented(
                PLAIN,
                &format!("Attempt {}: {}", attempt.id, if attempt.finished { "finished" } else { &left }),
            );
        }
        let attempts = pack.attempts.into_iter();
        packs.push(ListedPack {
            attempts: attempts.map(|it| Attempt { id: it.id, deadline_ms: it.deadline_ms, finished: it.finished }).collect(),
            id: pack.id,
            title: pack.title,
            version: pack.version,
            minutes: pack.minutes,
            exercises: pack.exercises,
        });
    }
    if packs.is_empty() {
        text.line(PLAIN, "There are no packs here. `hunch pack add --sample` adds one to try.");
    }
    shelf.problems.iter().for_each(|problem| _ = text.line(WARNING, problem));
    Listed { packs, problems: shelf.problems, id: None }
}

fn marked(mark: &Mark, text: &mut Text) -> Marked {
    let count = |Count { got, of }| format!("{got} of {of}");
    let summary = match mark.status {
        MarkStatus::Missing => "not attempted".into(),
        _ => format!("{} hidden tests passed, {} bugs caught", count(mark.hidden), count(mark.bugs)),
    };
    text.put(BOLD, &mark.title)
        .line(PLAIN, format!(": {summary}"))
        .indented(DIM, mark.note.as_deref().unwrap_or_default());
    let Mark { exercise, status, hidden, failed, own_tests, coverage, bugs, missed, note, .. } = mark.clone();
    Marked { exercise, status, hidden, failed, own_tests, coverage, bugs, missed, note }
}

//! Marks, of one student or of a class.

use crate::progress;
use crate::report::Report;
use crate::shell::Shell;
use crate::text::{BOLD, DIM, PLAIN, Text, WARNING};
use anyhow::{Context, Result};
use hunch_course::{
    ClassSummary, Count, GradingSheet, HandedFile, Loss, Mark, MarkStatus, Pack, Platform, SavedMarks, Student,
};
use hunch_workspace::Share;
use serde::Serialize;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Options {
    /// A pack's file, its folder, or the id of one that you have added
    pack: PathBuf,
    /// The zip file or folder from Moodle, Canvas or Blackboard, or a folder with one entry for each student
    submissions: PathBuf,
    /// The gradebook, the feedback and a summary go in a folder beside it
    #[arg(long, short, value_name = "FILE", default_value = "marks.csv")]
    out: PathBuf,
    /// The platform's own grading sheet, of which a copy is filled in
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    /// How the name of the sheet's column for these marks starts
    #[arg(long, value_name = "NAME", requires = "sheet")]
    column: Option<String>,
    /// Also fill in the marks that need a look
    #[arg(long, requires = "sheet")]
    include_flagged: bool,
    /// How many to mark at once, if not one for each core
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

#[derive(Serialize)]
struct Graded<'a> {
    #[serde(flatten)]
    saved: SavedMarks,
    platform: Option<Platform>,
    out_of: f64,
    summary: &'a ClassSummary,
    warnings: &'a [String],
    other_files: &'a [HandedFile],
    submissions: Vec<Submission<'a>>,
}

#[derive(Serialize)]
struct Submission<'a> {
    name: &'a str,
    student: &'a str,
    id: &'a Option<String>,
    late: bool,
    status: MarkStatus,
    points: f64,
    flags: Vec<String>,
    marks: Vec<MarkJson<'a>>,
    files: &'a [HandedFile],
}

#[derive(Serialize)]
pub struct MarkJson<'a> {
    exercise: &'a str,
    status: MarkStatus,
    points: f64,
    out_of: f64,
    hidden: Count,
    failed: &'a [String],
    losses: &'a [Loss],
    own_tests: usize,
    coverage: Option<Share>,
    bugs: Count,
    missed: &'a [String],
    gaps: &'a [Loss],
    files: &'a [String],
    note: &'a Option<String>,
    flags: &'a [String],
}

impl<'a> From<&'a Mark> for MarkJson<'a> {
    fn from(mark: &'a Mark) -> MarkJson<'a> {
        let Mark { exercise, failed, losses, missed, gaps, files, note, flags, .. } = mark;
        let Mark { status, points, out_of, hidden, own_tests, coverage, bugs, .. } = *mark;
        MarkJson {
            exercise,
            status,
            points,
            out_of,
            hidden,
            failed,
            losses,
            own_tests,
            coverage,
            bugs,
            missed,
            gaps,
            files,
            note,
            flags,
        }
    }
}

impl<'a> From<&'a Student> for Submission<'a> {
    fn from(it: &'a Student) -> Submission<'a> {
        let Student { late, status, points, .. } = *it;
        let (flags, marks) = (it.all_flags(), it.marks.iter().map(MarkJson::from).collect());
        Submission {
            name: &it.submission,
            student: &it.name,
            id: &it.id,
            late,
            status,
            points,
            flags,
            marks,
            files: &it.files,
        }
    }
}

pub fn grade(shell: &Shell, options: Options) -> Result<Report> {
    let (pack, out) = (named(shell, &options.pack)?, std::path::absolute(&options.out)?);
    let sheet =
        options.sheet.map(|path| GradingSheet::open(&path)?.with_column(options.column.as_deref())).transpose()?;
    hunch_course::check_place(&out)?;
    let book = hunch_course::grade(&shell.hunch.folders, &pack, &options.submissions, options.jobs, &progress::job())?;
    let (saved, mut text) = (book.save(&out, sheet.as_ref(), options.include_flagged)?, Text::default());

    for student in book.students.iter().filter(|it| it.is_flagged()) {
        text.line(WARNING, format!("{} needs a look", student.name)).indented(DIM, &student.all_flags().join("\n"));
    }
    for file in book.others.iter().filter(|file| file.is_unread()) {
        text.line(WARNING, format!("{} was {}.", file.path, file.fate.words()));
    }
    for test in book.summary.hardest.iter().take(3) {
        text.line(DIM, format!("{} of {} failed {}: {}", test.failed, test.of, test.exercise, test.title));
    }
    for words in book.warnings.iter().chain(&saved.notices) {
        text.line(WARNING, words);
    }
    text.line(BOLD, book.summary.to_string());
    text.line(PLAIN, format!("Marked {} submissions. The marks are in {}.", book.students.len(), out.display()));
    text.line(PLAIN, format!("The gradebook, the feedback and the summary are in {}.", saved.report.display()));
    if let Some(sheet) = &saved.sheet {
        text.line(PLAIN, format!("The sheet to upload is {}.", sheet.display()));
    }
    let graded = Graded {
        saved,
        platform: book.platform,
        out_of: book.out_of,
        summary: &book.summary,
        warnings: &book.warnings,
        other_files: &book.others,
        submissions: book.students.iter().map(Submission::from).collect(),
    };
    Ok(Report::done(graded, text))
}

fn named(shell: &Shell, pack: &Path) -> Result<Arc<Pack>> {
    match pack.exists() || pack.extension().is_some() {
        true => Pack::open(pack, &shell.hunch.languages).map(Arc::new),
        false => shell.hunch.courses.pack(pack.to_str().context("That is not the id of a pack.")?),
    }
}

pub fn describe(mark: &Mark, text: &mut Text) {
    let count = |Count { got, of }| format!("{got} of {of}");
    let summary = match mark.status {
        MarkStatus::Missing => "not attempted".into(),
        _ => format!("{} hidden tests passed, {} bugs caught", count(mark.hidden), count(mark.bugs)),
    };
    text.put(BOLD, &mark.title).line(PLAIN, format!(": {summary}"));
    text.indented(DIM, mark.note.as_deref().unwrap_or_default()).indented(WARNING, &mark.flags.join("\n"));
    let gaps = mark.gaps.iter().map(|gap| ("A faulty version gets past your tests, and fails this one", gap));
    for (heading, loss) in mark.losses.iter().map(|loss| ("Failed", loss)).chain(gaps) {
        text.indented(PLAIN, &format!("{heading}: {}", loss.title));
        let steps = loss.steps.iter().flat_map(|steps| steps.lines()).map(String::from);
        for line in steps.chain(loss.failures.iter().map(ToString::to_string)) {
            text.indented(DIM, &format!("  {line}"));
        }
    }
}

//! A whole download, marked on every core.

use super::choice::Sorted;
use super::key::Key;
use super::mark::{Assessed, MarkStatus, rounded};
use super::marker::Marker;
use super::progress::{self, Progress};
use super::stage::Stage;
use crate::download::students::{Download, Submission};
use crate::download::work::Fate;
use crate::gradebook::book::{Gradebook, HandedFile, Student};
use crate::pack::Pack;
use anyhow::{Context, Result, ensure};
use hunch_language::Language;
use hunch_language::paths::stem;
use hunch_system::{Folders, Job, disk};
use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Of the files that a flag is about. The list of files has them all.
const MOST_NAMED: usize = 5;

struct Marking<'a> {
    pack: &'a Pack,
    keys: Vec<Key>,
    progress: &'a Progress,
    job: Job,
}

/// `path` is a zip file or a folder. With no `markers`, there is one for each core.
pub fn grade(
    folders: &Folders,
    pack: &Pack,
    path: &Path,
    markers: Option<NonZero<usize>>,
    job: &Job,
) -> Result<Gradebook> {
    let path = hunch_language::paths::canonical(path).map_err(|error| disk::explain("open", path, &error))?;
    let download = Download::open(&path, pack)?;
    let submissions = &download.submissions;
    job.stage("Compiling the pack");
    let progress = Progress::open(folders, pack, &path)?;
    let markers = markers.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get).min(submissions.len());
    let mut benches = Vec::new();
    for _ in 0..markers {
        benches.push((pack.language().apart(), Stage::new(&progress.folder)?));
    }
    let keys = pack.exercises.iter().map(|exercise| Key::of(exercise, &benches[0].0, &benches[0].1, &job.silent()));
    let marking = Marking { pack, keys: keys.collect::<Result<_>>()?, progress: &progress, job: job.silent() };
    let warnings = marking.warnings()?;

    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = |(language, stage): (Arc<dyn Language>, Stage)| -> Result<Vec<Student>> {
        let mut marked = Vec::new();
        while let Some(submission) = submissions.get(next.fetch_add(1, Relaxed)) {
            let student = marking.student(submission, &language, &stage);
            marked.push(student.inspect_err(|_| next.store(submissions.len(), Relaxed))?);
            job.advance("Marking", done.fetch_add(1, Relaxed) as u64 + 1, submissions.len() as u64);
        }
        Ok(marked)
    };
    let marked = std::thread::scope(|scope| {
        let threads: Vec<_> = benches.into_iter().map(|bench| scope.spawn(|| work(bench))).collect();
        let ended =
            threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        ended.collect::<Result<Vec<_>>>()
    })?;
    let students = marked.into_iter().flatten().collect();
    Ok(Gradebook::new(pack, (path, download), students, warnings, progress.folder.clone()))
}

/// The text of each source file that one student handed in, by its path.
pub fn code_of(pack: &Pack, gradebook: &Gradebook, submission: &str) -> Result<Vec<(String, String)>> {
    let download = Download::open(&gradebook.download, pack)?;
    let found = download.submissions.iter().find(|it| it.key == submission);
    let mut work = found.context("That student is no longer in the download. Mark it again.")?.work()?;
    let sorted = Sorted::of(&mut work, &pack.exercises, &**pack.language());
    Ok(sorted.sources.into_iter().map(|it| (it.path, it.survey.source.text)).collect())
}

impl Marking<'_> {
    /// A test that the solution fails can earn nobody anything.
    fn warnings(&self) -> Result<Vec<String>> {
        let mut warnings = Vec::new();
        for (exercise, key) in self.pack.exercises.iter().zip(&self.keys) {
            ensure!(key.unsound.is_empty() || key.unsound.len() < key.tests.len(), "{}", key.unsound.join("\n"));
            warnings.extend(key.unsound.iter().map(|why| format!("{why} It is worth no points.")));
            warnings.extend(
                key.tests.is_empty().then(|| format!("{}: it has no tests, so it gives no points.", exercise.id)),
            );
        }
        Ok(warnings)
    }

    fn student(&self, submission: &Submission, language: &Arc<dyn Language>, stage: &Stage) -> Result<Student> {
        self.job.check()?;
        let (exercises, mut work) = (&self.pack.exercises[..], submission.work()?);
        let (kept, paths) = (self.progress.file_for(&work.files), Vec::from_iter(work.files.keys().cloned()));
        let sorted = Sorted::of(&mut work, exercises, &**language);
        let Assessed { mut marks, fates } = match progress::recall(&kept) {
            Some(assessed) => assessed,
            None => {
                let mut assessed = Assessed::default();
                for (at, key) in self.keys.iter().enumerate() {
                    Marker { language, stage, exercises, at, key, job: &self.job }.mark(&sorted, &mut assessed)?;
                }
                progress::remember(&kept, &assessed)?;
                assessed
            }
        };
        for path in paths {
            let fate = fates.get(&path).cloned().unwrap_or(Fate::Unused);
            work.fates.entry(path).or_insert(fate);
        }

        let mut flags = Vec::new();
        for (path, fate) in &work.fates {
            let Fate::NotRead(why) = fate else { continue };
            flags.push(format!("{path} was not read: {why}."));
            for mark in marks.iter_mut().filter(|_| sorted.sources.is_empty() && flags.len() == 1) {
                (mark.status, mark.note) =
                    (MarkStatus::Broken, Some(format!("Hunch cannot use this submission: {why}.")));
            }
        }
        flags.truncate(MOST_NAMED);
        let wanting = exercises.iter().zip(&marks).filter(|(_, mark)| mark.status != MarkStatus::Marked);
        let wanted: Vec<_> =
            wanting.map(|(exercise, _)| stem(&exercise.first_to_write().path).to_lowercase()).collect();
        let could_be_an_answer = |path: &&String| match sorted.sources.iter().find(|own| own.path == **path) {
            Some(own) => !own.survey.is_test && !exercises.iter().any(|it| own.is_starter(it, &**language)),
            None => sorted.sources.is_empty() || wanted.iter().any(|name| stem(path).to_lowercase().contains(name)),
        };
        if !wanted.is_empty() {
            let unused = work.fates.iter().filter(|(_, fate)| **fate == Fate::Unused).map(|(path, _)| path);
            let unused = Vec::from_iter(unused.filter(could_be_an_answer).take(MOST_NAMED).cloned()).join(", ");
            flags.extend(
                (!unused.is_empty())
                    .then(|| format!("An exercise has no working answer, and Hunch found no use for {unused}.")),
            );
            flags.extend(
                (submission.attempts() > 1).then(|| {
                    "An exercise has no working answer in the last attempt. An earlier one may have it.".into()
                }),
            );
        }
        Ok(Student {
            submission: submission.key.clone(),
            name: submission.name.clone(),
            id: submission.id.clone(),
            late: submission.is_late,
            attempts: submission.attempts(),
            status: [MarkStatus::Broken, MarkStatus::Marked]
                .into_iter()
                .find(|it| marks.iter().any(|mark| mark.status == *it))
                .unwrap_or(MarkStatus::Missing),
            points: rounded(marks.iter().map(|mark| mark.points).sum()),
            flags,
            marks,
            files: work.fates.into_iter().map(|(path, fate)| HandedFile { path, fate }).collect(),
        })
    }
}

//! A folder of submissions, marked on every core.

use crate::archive::{self, Files};
use crate::key::Key;
use crate::mark::{Mark, MarkStatus, Marker};
use crate::pack::{Exercise, Pack};
use anyhow::{Result, ensure};
use hunch_language::paths::file_name;
use hunch_language::{Language, Project};
use hunch_system::text::decode_text;
use hunch_system::{Job, disk};
use serde::Serialize;
use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Debug, Serialize)]
pub struct Graded {
    pub submission: String,
    pub marks: Vec<Mark>,
}

/// Each folder, zip file or Java file in `folder` is one submission. With no `markers`, there is one for each core.
pub fn grade(
    pack: &Pack,
    folder: &Path,
    markers: Option<NonZero<usize>>,
    job: &Job,
) -> Result<Vec<Graded>> {
    let language = &pack.exercises[0].language;
    let listed = fs::read_dir(folder).map_err(|error| disk::explain("open", folder, &error))?;
    let mut submissions: Vec<_> =
        listed.flatten().map(|entry| entry.path()).filter(|path| is_submission(&**language, path)).collect();
    submissions.sort();
    ensure!(
        !submissions.is_empty(),
        "{} has no submissions. Put a folder, a zip file or a Java file in it for each student.",
        folder.display()
    );
    job.stage("Compiling the pack");
    let (stage, quiet) = (tempfile::tempdir()?, job.silent());
    let key = |exercise| Key::of(exercise, stage.path(), &quiet);
    let keys: Vec<_> = pack.exercises.iter().map(key).collect::<Result<_>>()?;

    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = |language: Arc<dyn Language>| -> Result<Vec<(&PathBuf, Vec<Mark>)>> {
        let mut marked = Vec::new();
        while let Some(path) = submissions.get(next.fetch_add(1, Relaxed)) {
            // No JVM that has run one student's code ever runs another's.
            language.renew();
            marked.push((path, mark_all(&language, pack, &keys, path, &quiet)?));
            job.advance("Marking", done.fetch_add(1, Relaxed) as u64 + 1, submissions.len() as u64);
        }
        Ok(marked)
    };
    let markers = markers.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get).min(submissions.len());
    let marked = std::thread::scope(|scope| {
        let engines = (0..markers).map(|at| if at == 0 { language.clone() } else { language.apart() });
        let threads: Vec<_> = engines.map(|engine| scope.spawn(|| work(engine))).collect();
        let ended =
            threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        ended.collect::<Result<Vec<_>>>()
    })?;
    let mut marked: Vec<_> = marked.into_iter().flatten().collect();
    marked.sort_by_key(|(path, _)| *path);
    Ok(marked.into_iter().map(|(path, marks)| Graded { submission: name(path), marks }).collect())
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn is_submission(language: &dyn Language, path: &Path) -> bool {
    let name = name(path).to_lowercase();
    !name.starts_with('.') && name != "__macosx" && (path.is_dir() || name.ends_with(".zip") || language.is_source(&name))
}

/// Its Java files alone, so that no link, jar or build script in it has any effect.
fn source_files(language: &dyn Language, path: &Path) -> Result<Files> {
    let is_source = |file: &str| language.is_source(file);
    let files = match name(path) {
        _ if path.is_dir() => archive::gather(path, is_source)?,
        name if is_source(&name) => archive::gather(path.parent().unwrap_or(path), |file| file == name)?,
        _ => archive::unzip(path, is_source)?,
    };
    Ok(files)
}

fn mark_all(language: &Arc<dyn Language>, pack: &Pack, keys: &[Key], path: &Path, job: &Job) -> Result<Vec<Mark>> {
    let copy = tempfile::tempdir()?;
    let work = source_files(&**language, path).and_then(|files| {
        let is_loose = !path.is_dir() && files.len() == 1;
        archive::unpack(
            &files.into_iter().map(|file| if is_loose { as_its_class(&**language, file) } else { file }).collect(),
            copy.path(),
        )?;
        let work = Project::open(language, copy.path(), Some(copy.path()))?;
        Ok((work.files()?, work))
    });
    let mark = |(exercise, key)| match &work {
        Ok((files, work)) => Marker { language, exercise, key, job }.mark(work, &belonging(pack, exercise, files)),
        Err(cause) => {
            let note = format!("Hunch cannot use this submission: {cause}.");
            Ok(Mark::blank(exercise, key, MarkStatus::Broken, Some(note)))
        }
    };
    pack.exercises.iter().zip(keys).map(mark).collect()
}

/// A learning platform puts the student's name into the name of a single file.
fn as_its_class(language: &dyn Language, (path, bytes): (String, Vec<u8>)) -> (String, Vec<u8>) {
    (language.survey(&path, &decode_text(&bytes).unwrap_or_default()).source.path, bytes)
}

/// The files in a folder named after the exercise, or else those in no other exercise's folder.
fn belonging(pack: &Pack, exercise: &Exercise, files: &[String]) -> Vec<String> {
    let is_in = |file: &str, exercise: &Exercise| file.split('/').any(|part| part.eq_ignore_ascii_case(&exercise.id));
    let named: Vec<_> = files.iter().filter(|file| is_in(file, exercise)).cloned().collect();
    if !named.is_empty() {
        return named;
    }
    // With a Main.java in every exercise, a loose one belongs to none.
    let owners = |file: &str| {
        let has_it = |other: &&Exercise| other.solution.iter().any(|source| file_name(&source.path) == file_name(file));
        pack.exercises.iter().filter(has_it).count()
    };
    files
        .iter()
        .filter(|file| owners(file) <= 1 && !pack.exercises.iter().any(|other| is_in(file, other)))
        .cloned()
        .collect()
}

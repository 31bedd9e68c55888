//! From a lecturer's folder to a pack. Everything in it is compiled and run first.

use crate::archive;
use crate::exercise::{Exercise, SETTINGS};
use crate::marking::fitted::{self, Fitted};
use crate::marking::key::Key;
use crate::marking::stage::Stage;
use crate::pack::{EXTENSION, Pack};
use anyhow::{Result, ensure};
use hunch_language::Languages;
use hunch_system::{Cancelled, Job, disk};
use hunch_workspace::Target;
use serde::Serialize;
use std::path::Path;
use ts_rs::TS;

const PARTS: [&str; 7] = ["brief.md", "hints.md", SETTINGS, "starter", "solution", "tests", "bugs"];

#[derive(Clone, Debug, Serialize, TS)]
pub struct Built {
    pub path: String,
    pub title: String,
    pub exercises: usize,
    pub warnings: Vec<String>,
}

#[derive(Default)]
struct Findings {
    problems: Vec<String>,
    warnings: Vec<String>,
}

/// With no `out`, the file goes beside the folder. The error has a line for each problem, and then nothing is written.
pub fn build(languages: &Languages, folder: &Path, out: Option<&Path>, job: &Job) -> Result<Built> {
    let folder = hunch_language::paths::canonical(folder).map_err(|error| disk::explain("open", folder, &error))?;
    ensure!(folder.is_dir(), "{} is not a folder. Name the folder that holds your exercises.", folder.display());
    let (pack, stage, mut found) =
        (Pack::open(&folder, languages)?, Stage::new(&std::env::temp_dir())?, Findings::default());
    found.warnings.extend(pack.adapter_warning());
    for (at, exercise) in pack.exercises.iter().enumerate() {
        job.advance(&format!("Checking {}", exercise.title), at as u64, pack.exercises.len() as u64);
        found.warnings.extend(strays(&pack, exercise));
        match verify(exercise, &stage, &mut found, &job.silent()) {
            Err(error) if error.is::<Cancelled>() => return Err(error),
            Err(error) => found.problems.push(format!("{error:#}")),
            Ok(()) => {}
        }
    }
    ensure!(found.problems.is_empty(), found.problems.join("\n"));
    let beside = folder.with_file_name(format!("{}.{EXTENSION}", pack.id()));
    let path = std::path::absolute(out.unwrap_or(&beside))?;
    disk::write(&path, pack.to_bytes()?)?;
    let (path, exercises) = (path.display().to_string(), pack.exercises.len());
    Ok(Built { path, title: pack.about.title, exercises, warnings: found.warnings })
}

/// A folder called `test` would otherwise go unnoticed.
fn strays(pack: &Pack, exercise: &Exercise) -> Vec<String> {
    let files = archive::inside(&pack.files, &exercise.id);
    let part = |path: &String| match path.split_once('/') {
        Some(("bugs", rest)) if !rest.contains('/') => path.clone(),
        Some((folder, _)) => folder.to_owned(),
        None => path.to_lowercase(),
    };
    let mut names: Vec<_> = files.keys().map(part).filter(|name| !PARTS.contains(&name.as_str())).collect();
    names.dedup();
    let warn = |name| format!("{}: Hunch makes no use of {name}. It looks for {}/NAME.", exercise.id, PARTS.join(", "));
    names.into_iter().map(warn).collect()
}

fn verify(exercise: &Exercise, stage: &Stage, found: &mut Findings, job: &Job) -> Result<()> {
    let (id, language, key) = (&exercise.id, &exercise.language, Key::of(exercise, &exercise.language, stage, job)?);
    let tests_for = |version: &Target| Fitted::compile(&**language, version, &exercise.tests, job);
    let all_pass = |suite: Fitted| -> Result<bool> {
        Ok(suite.misfit.is_none() && !suite.unmeasured().run(&**language, job)?.tests.iter().any(|it| it.has_failed()))
    };
    found.problems.extend(key.unsound.iter().cloned());
    if key.tests.is_empty() && key.unsound.is_empty() {
        ensure!(exercise.tests.is_empty(), "{id}: the folder tests has no test in it. Mark each one as a test.");
        found.warnings.push(format!("{id}: it has no tests, so marking can give only coverage and bugs caught."));
    }
    for (name, version) in &key.bugs {
        ensure!(version.code.classes != key.reference.code.classes, "{id}: bugs/{name} is the same as the solution.");
        let suite = tests_for(version)?;
        if let Some(problem) = &suite.misfit {
            found.warnings.push(format!(
                "{id}: bugs/{name} lacks something that the solution has, so any test that uses it catches this bug. {}",
                problem
            ));
        }
        if !key.tests.is_empty() && all_pass(suite)? {
            found.problems.push(format!("{id}: every test passes on bugs/{name}. Add a test that catches it."));
        }
    }
    match fitted::compile(language, &exercise.starter_sources, &key.reference.code, job)? {
        Err(problems) => found.warnings.push(format!("{id}: the starter does not compile. {}", problems.first())),
        Ok(starter) if !key.tests.is_empty() && all_pass(tests_for(&starter)?)? => {
            found.warnings.push(format!("{id}: the starter already passes every test."));
        }
        Ok(_) => {}
    }
    Ok(())
}

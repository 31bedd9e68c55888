//! Polishing a whole class, and saving what the student accepts.

use crate::cards;
use crate::proof::Proof;
use crate::tested::Tested;
use crate::view::{Polished, PolishedTest};
use crate::work::Work;
use anyhow::{Result, ensure};
use hunch_language::Project;
use hunch_model::Models;
use hunch_system::Job;
use hunch_workspace::files::{self, FileView};
use hunch_workspace::history::{self, Cause};
use hunch_workspace::saved::is_saved_by_hunch;
use hunch_workspace::{Reply, Workspace, or_reply};
use std::collections::HashMap;

/// `on` gets the result so far after each test. Nothing is written.
pub fn polish(
    workspace: &Workspace,
    models: &Models,
    file: &str,
    on: &mut dyn FnMut(&Polished),
    job: &Job,
) -> Result<Reply<Polished>> {
    let (project, source) = (&workspace.project, workspace.project.read(file)?.text);
    let tests: Vec<_> = project.outline(file, &source).methods.into_iter().filter(|it| it.is_test).collect();
    ensure!(!tests.is_empty(), "{}", project.language.no_tests_in(file));
    let target = or_reply!(workspace.target(file, job)?);
    if is_saved_by_hunch(project, file) {
        return cards::rename(workspace, models, &target, on, job).map(Reply::done);
    }
    let (tested, proof, subclasses) =
        (Tested::by(&target), Proof::new(&target, job), subclasses(project, file, &source)?);
    let mut polished = Polished { file: file.into(), source: source.clone(), ..Polished::default() };
    let mut answers = HashMap::new();
    for (at, test) in tests.iter().enumerate() {
        job.advance("Making the tests readable", at as u64, tests.len() as u64);
        // Each edit is within one test, so the text after this one is as it was.
        let start = test.range.start + polished.source.len() - source.len();
        let (head, before, tail) = (&polished.source[..start], &source[test.range.clone()], &source[test.range.end..]);
        let mut work = Work {
            models,
            job,
            tested: &tested,
            proof: &proof,
            style: &target.lesson.style,
            class: &test.class,
            head,
            tail,
            subclasses: &subclasses,
            counts: &mut polished.counts,
            answers: &mut answers,
            notes: Vec::new(),
        };
        let (after, notes) = (work.improve(before)?, work.notes);
        polished.counts.unimproved += usize::from(after == before);
        polished.source = format!("{head}{after}{tail}");
        polished.tests.push(PolishedTest::new(&test.name, tested.dissect(&after).name, before, after, notes));
        on(&polished);
    }
    Ok(Reply::done(polished))
}

/// The text of the other files whose classes extend this file's.
fn subclasses(project: &Project, file: &str, source: &str) -> Result<String> {
    let classes = project.language.outline(source).classes;
    let ours: Vec<_> = classes.iter().filter_map(|class| class.name.rsplit(['.', '$']).next()).collect();
    let extends = |text: &String| {
        let parents = || project.language.outline(text).classes.into_iter().flat_map(|class| class.parents);
        ours.iter().any(|class| text.contains(class)) && parents().any(|parent| ours.contains(&&*parent))
    };
    let others = project.files()?.into_iter().filter(|other| other != file);
    Ok(others.filter_map(|other| project.read(&other).ok()).map(|read| read.text).filter(extends).collect())
}

/// Writes the tests that were called `chosen`, or with None all of them. Other edits to the file meanwhile are kept.
pub fn accept(workspace: &Workspace, polished: &Polished, chosen: Option<&[String]>) -> Result<FileView> {
    let (project, file) = (&workspace.project, &polished.file);
    let tests =
        polished.tests.iter().filter(|test| test.improved && chosen.is_none_or(|names| names.contains(&test.was)));
    if is_saved_by_hunch(project, file) {
        cards::accept(workspace, file, &tests.collect::<Vec<_>>())?;
        return files::open(project, file);
    }
    let old = project.read(file)?.text;
    let mut text = old.clone();
    for test in tests.filter(|test| !old.contains(&test.after)) {
        ensure!(
            text.contains(&test.before),
            "{} has been edited since. Nothing was written. Polish the file again.",
            test.was
        );
        text = text.replacen(&test.before, &test.after, 1);
    }
    if text != old {
        history::write_text(project, file, &text, Cause::Polish)?;
    }
    files::open(project, file)
}

//! Polishing generated and stripped tests, then checking each result against its original.

use crate::projects::{entries, open};
use crate::releases::{resumed, unpack};
use anyhow::{Context, Result};
use hunch_app::Hunch;
use hunch_eval::figures::{Figures, model_of, note, rounded, timed};
use hunch_language::{Language, Status, Suite, TestId, edited};
use hunch_polish::{Polished, Proof};
use hunch_system::Job;
use hunch_workspace::Workspace;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::ops::Range;
use std::path::Path;

const RELEASE: &str = "cli-1.9.0";
const CLASSES: [&str; 7] = [
    "OptionsTest",
    "OptionTest",
    "UtilTest",
    "OptionGroupTest",
    "CommandLineTest",
    "ValueTest",
    "PatternOptionBuilderTest",
];
const MOST_TESTS_OF_A_CLASS: usize = 16;

#[derive(Serialize, Deserialize)]
struct Measured {
    polished: Polished,
    ms: f64,
    /// The tests whose outcome, coverage or bugs caught are not what they were.
    differing: Vec<String>,
}

/// A test without its name, its variables' names and its comments.
fn anonymous(language: &dyn Language, text: &str, name: String) -> String {
    let (test, mut edits) = (language.dissect(text, &[]), without_comments(language, text));
    for (at, local) in test.locals.into_iter().enumerate() {
        edits.extend(local.uses.into_iter().map(|used| (used, format!("var{at}"))));
    }
    edits.push((test.name_at, name));
    edited(text, edits)
}

fn without_comments(language: &dyn Language, text: &str) -> Vec<(Range<usize>, String)> {
    language.comments(text).into_iter().map(|comment| (comment, String::new())).collect()
}

/// With its tests and their variables numbered, and no comments.
fn stripped(language: &dyn Language, source: &str) -> String {
    let tests = language.outline(source).methods.into_iter().filter(|method| method.is_test);
    let mut edits = without_comments(language, source);
    let (mut kept, mut dropped) = (0, Vec::new());
    for test in tests {
        let text = &source[test.range.clone()];
        if kept == MOST_TESTS_OF_A_CLASS
            || source.matches(&format!("{}(", test.name)).count() > 1
            || text.contains("@MethodSource")
        {
            dropped.extend((kept == MOST_TESTS_OF_A_CLASS).then_some(test.range));
            continue;
        }
        edits.retain(|(range, _)| !test.range.contains(&range.start));
        edits.push((test.range, anonymous(language, text, format!("test{kept}"))));
        kept += 1;
    }
    edits.retain(|(range, _)| !dropped.iter().any(|test| test.contains(&range.start)));
    edits.extend(dropped.into_iter().map(|range| (range, String::new())));
    edited(source, edits)
}

fn one(hunch: &Hunch, workspace: &Workspace, file: &str) -> Result<Measured> {
    let (job, source) = (Job::quiet(), workspace.project.read(file)?.text);
    let mut on = |so_far: &Polished| {
        so_far.tests.last().into_iter().for_each(|test| note(&format!("{file}: {} → {}", test.was, test.name)))
    };
    let (reply, ms) = timed(|| hunch_polish::polish(workspace, &hunch.models, file, &mut on, &job));
    let polished = reply?.value()?;
    let target = workspace.target(file, &job)??;
    let (proof, mut differing) = (Proof::new(&target, &job), Vec::new());
    let old = proof.compile(&source, TestId::default())??;
    let new = proof.compile(&polished.source, TestId::default())?;
    let new = new.with_context(|| format!("Polishing has broken {file}"))?;
    let methods = target.language.outline(&source).methods.into_iter().filter(|method| method.is_test);
    for (test, method) in polished.tests.iter().zip(methods) {
        let observed = |all: &Suite, name: &String| {
            let tests = vec![TestId { class: method.class.clone(), method: Some(name.clone()) }];
            let suite = Suite { tests, ..all.clone() };
            let conduct = proof.conduct(&suite)?;
            anyhow::Ok(((conduct.status == Status::Passed).then(|| proof.caught(&suite)).transpose()?, conduct))
        };
        differing.extend((observed(&old, &test.was)? != observed(&new, &test.name)?).then(|| test.name.clone()));
    }
    Ok(Measured { polished, ms, differing })
}

/// Each folder in `own` is a project with one generated test class. With `most`, only so many classes of each kind.
pub fn measure(hunch: &Hunch, own: &Path, most: Option<usize>) -> Result<Figures> {
    let (work, most, mut sets) = (tempfile::tempdir()?, most.unwrap_or(usize::MAX), [Vec::new(), Vec::new()]);
    for folder in entries(own)?.iter().filter(|path| path.is_dir()).take(most) {
        let workspace = open(hunch, folder)?;
        let file = workspace.project.own_tests(None)?.pop().context("A project has no tests")?.file;
        sets[0]
            .push(resumed(hunch, &format!("polish {file} {:?}", model_of(hunch)), || one(hunch, &workspace, &file))?);
    }
    let workspace = unpack(hunch, RELEASE, work.path())?;
    let project = &workspace.project;
    for class in CLASSES.iter().take(most) {
        let file = format!("src/test/java/org/apache/commons/cli/{class}.java");
        project.write(&file, &stripped(&*project.language, &project.read(&file)?.text))?;
        sets[1]
            .push(resumed(hunch, &format!("polish {file} {:?}", model_of(hunch)), || one(hunch, &workspace, &file))?);
    }
    let all = || sets.iter().flatten().flat_map(|it| &it.polished.tests);
    let mut figures = Figures::new("polish", model_of(hunch), all().count());
    for (name, set) in ["generated", "stripped"].into_iter().zip(&sets) {
        let sum = |of: &dyn Fn(&Polished) -> usize| set.iter().map(|it| of(&it.polished)).sum::<usize>();
        let tests = sum(&|it| it.tests.len());
        let row = json!({
            "tests": tests, "improved": sum(&|it| it.tests.iter().filter(|test| test.improved).count()),
            "renamed": sum(&|it| it.tests.iter().filter(|test| test.name != test.was).count()),
            "differing": set.iter().map(|it| it.differing.len()).sum::<usize>(),
            "retries": sum(&|it| it.counts.retries), "timeouts": sum(&|it| it.counts.timeouts), "invalid": sum(&|it| it.counts.invalid),
            "dropped": sum(&|it| it.counts.dropped), "reverted": sum(&|it| it.counts.reverted),
            "seconds_per_test": rounded(set.iter().map(|it| it.ms).sum::<f64>() / 1000.0 / tests as f64),
        });
        figures = figures.with(name, row);
    }
    Ok(figures.with("rows", all().collect::<Vec<_>>()))
}

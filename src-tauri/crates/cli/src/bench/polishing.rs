//! Polishing generated and stripped tests, then checking each result against its original.

use super::figures::{Figures, model_of, note, rounded, timed};
use super::plans::entries;
use super::releases::{resumed, unpack};
use anyhow::{Context, Result, bail};
use hunch_engine::{Engine, Reply};
use hunch_java::{Project, Status, TestId};
use hunch_polish::{Bench, Polished};
use hunch_syntax::{Outline, Tree};
use hunch_system::Job;
use serde::{Deserialize, Serialize};
use serde_json::json;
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

/// With its tests numbered, its local variables lettered, and no comments.
fn stripped(source: &str) -> String {
    let (tree, tests) = (Tree::parse(source), Outline::of(source).methods.into_iter().filter(|method| method.is_test));
    let mut edits: Vec<_> = tree
        .root()
        .descendants()
        .into_iter()
        .filter(|it| it.is_comment())
        .map(|it| (it.range(), String::new()))
        .collect();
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
        edits.push((test.range, hunch_polish::anonymous(text, &format!("test{kept}"))));
        kept += 1;
    }
    edits.retain(|(range, _)| !dropped.iter().any(|test| test.contains(&range.start)));
    edits.extend(dropped.into_iter().map(|range| (range, String::new())));
    edits.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
    edits.into_iter().fold(source.into(), |mut text: String, (range, new)| {
        text.replace_range(range, &new);
        text
    })
}

fn one(engine: &Engine, project: &Project, file: &str) -> Result<Measured> {
    let (job, source) = (Job::quiet(), project.read(file)?.text);
    let mut on = |so_far: &Polished| {
        so_far.tests.last().into_iter().for_each(|test| note(&format!("{file}: {} → {}", test.was, test.name)))
    };
    let (reply, ms) = timed(|| hunch_polish::polish(engine, project, file, &mut on, &job));
    let Reply::Done { value: polished } = reply? else { bail!("{file} does not compile") };
    let (bench, mut differing) = (Bench::new(engine, project, file, &job)?, Vec::new());
    let old = bench.compile(&source)?.ok().context("The original does not compile")?;
    let new = bench.compile(&polished.source)?.ok().with_context(|| format!("The polished {file} does not compile"))?;
    for (test, method) in
        polished.tests.iter().zip(Outline::of(&source).methods.into_iter().filter(|method| method.is_test))
    {
        let observed = |classes, name: &String| {
            let id = TestId { class: method.class.clone(), method: Some(name.clone()) };
            let behaviour = bench.behaviour(classes, &id)?;
            anyhow::Ok((
                (behaviour.status == Status::Passed).then(|| bench.caught(classes, &id)).transpose()?,
                behaviour,
            ))
        };
        differing.extend((observed(&old, &test.was)? != observed(&new, &test.name)?).then(|| test.name.clone()));
    }
    Ok(Measured { polished, ms, differing })
}

/// Each folder in `own` is a project with one generated test class. With `most`, only so many classes of each kind.
pub fn measure(engine: &Engine, own: &Path, most: Option<usize>) -> Result<Figures> {
    let (work, most, mut sets) = (tempfile::tempdir()?, most.unwrap_or(usize::MAX), [Vec::new(), Vec::new()]);
    for folder in entries(own)?.iter().filter(|path| path.is_dir()).take(most) {
        let project = Project::open(folder, Some(folder))?;
        let file = project.own_tests(None)?.pop().context("A project has no tests")?.file;
        sets[0]
            .push(resumed(engine, &format!("polish {file} {:?}", model_of(engine)), || one(engine, &project, &file))?);
    }
    let project = unpack(engine, RELEASE, work.path())?;
    for class in CLASSES.iter().take(most) {
        let file = format!("src/test/java/org/apache/commons/cli/{class}.java");
        project.write(&file, &stripped(&project.read(&file)?.text))?;
        sets[1]
            .push(resumed(engine, &format!("polish {file} {:?}", model_of(engine)), || one(engine, &project, &file))?);
    }
    let all = || sets.iter().flatten().flat_map(|it| &it.polished.tests);
    let mut figures = Figures::new("polish", model_of(engine), all().count());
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

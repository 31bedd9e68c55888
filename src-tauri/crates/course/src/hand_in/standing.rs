//! Whether the work is fit to hand in.

use anyhow::Result;
use hunch_language::Problem;
use hunch_system::Job;
use hunch_workspace::Workspace;
use hunch_workspace::run::Ran;
use std::collections::{BTreeSet, HashSet};

const MOST_NAMED: usize = 3;

/// A file that no test uses would still break the marker's build.
pub fn compile_the_rest(workspace: &Workspace, problems: &mut Vec<Problem>, job: &Job) -> Result<()> {
    let project = &workspace.project;
    let mut done: HashSet<_> = project.own_tests(None)?.into_iter().map(|test| test.file).collect();
    for file in project.files()? {
        if done.contains(&file) || project.language.looks_like_a_test(&file) || project.unit(&file).is_err() {
            continue;
        }
        match workspace.target(&file, job)? {
            // What is optional may have been dropped, since it does not compile.
            Ok(target) if target.unit.optional.is_empty() => done.extend(target.neighbours()),
            Ok(_) => {}
            Err(found) if problems.iter().any(|known| known.file == found.first().file) => {}
            Err(found) => problems.push(found.first().clone()),
        }
    }
    Ok(())
}

/// With whether everything compiles and no test fails.
pub fn summary(ran: &Ran) -> (String, bool) {
    let is_failing = |outcome: &str| !matches!(outcome, "passed" | "skipped");
    let failing: Vec<_> = ran.tests.iter().filter(|test| is_failing(test.headline())).map(|test| &*test.name).collect();
    let broken = Vec::from_iter(ran.problems.iter().map(|problem| &*problem.file).collect::<BTreeSet<_>>());
    let (all, skipped) = (ran.tests.len(), ran.tests.iter().filter(|test| test.outcome == "skipped").count());
    let verb = |count: usize| if count == 1 { "does" } else { "do" };

    let tests = match (failing.len(), all) {
        (0, _) if skipped > 0 => format!("No test fails, but {skipped} of {all} did not run."),
        (0, _) if !broken.is_empty() => "The tests that could run pass.".into(),
        (0, 1) => "The one test passes.".into(),
        (0, _) => format!("All {all} tests pass."),
        (1, 1) => format!("The one test does not pass: {}.", named(&failing)),
        (count, _) => format!("{count} of {all} tests {} not pass: {}.", verb(count), named(&failing)),
    };
    let mistaken: Vec<_> = ran.tests.iter().filter(|test| test.against_brief).map(|test| &*test.name).collect();
    let sentences = [
        (!broken.is_empty()).then(|| format!("{} {} not compile.", named(&broken), verb(broken.len()))),
        Some(tests),
        (!mistaken.is_empty()).then(|| format!("The brief disagrees with {}.", named(&mistaken))),
    ];
    let is_sound = broken.is_empty() && failing.is_empty();
    (sentences.into_iter().flatten().collect::<Vec<_>>().join(" "), is_sound)
}

pub fn named(names: &[&str]) -> String {
    match names.split_at_checked(MOST_NAMED) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

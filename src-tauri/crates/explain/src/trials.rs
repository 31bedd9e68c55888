//! Tries small changes on the likeliest lines, to see which can make the failing test pass. No change is ever shown.

use crate::evidence::Evidence;
use anyhow::Result;
use hunch_language::{PlantedBug, Status, Suite, TestId, Unit};
use hunch_system::Job;
use hunch_workspace::Target;
use std::time::Duration;

const MOST_LINES: usize = 12;
const MOST_FILES: usize = 3;
const MOST_CHANGES: usize = 80;
/// In runs of a quick test. Counting these, and not seconds, gives every computer the same answer.
const EFFORT: usize = 200;
const EFFORT_OF_A_STOP: usize = 8;
const TIMEOUT: Duration = Duration::from_millis(100);

/// `lines` are likeliest first, and `passing` holds the passing tests.
pub fn try_changes(
    target: &Target,
    passing: &Suite,
    failing: &TestId,
    lines: &mut [Evidence],
    job: &Job,
) -> Result<()> {
    let mut changes = changes(target, &lines[..lines.len().min(MOST_LINES)], job)?;
    changes.sort_by_key(|(at, _)| *at);
    let (mut effort, total) = (0, changes.len() as u64);
    for (done, (at, change)) in changes.into_iter().enumerate() {
        if effort >= EFFORT {
            break;
        }
        job.advance("Looking for the line", done as u64, total);
        let mut suite = Suite { tests: vec![failing.clone()], timeout: TIMEOUT, ..passing.clone() };
        suite.code.classes.extend(change.classes);
        suite.code.target_classes.clear();
        let mut all_pass = |suite: &Suite| -> Result<bool> {
            let results = target.language.run_apart(suite, job, &mut |_| {})?;
            effort +=
                results.iter().map(|it| if it.status == Status::Stopped { EFFORT_OF_A_STOP } else { 1 }).sum::<usize>();
            Ok(results.iter().all(|result| result.status == Status::Passed))
        };
        lines[at].changes_tried += 1;
        if all_pass(&suite)? {
            lines[at].cures += 1;
            lines[at].safe_cures += usize::from(all_pass(&Suite { tests: passing.tests.clone(), ..suite })?);
        }
    }
    Ok(())
}

/// Each with the place of its line.
fn changes(target: &Target, lines: &[Evidence], job: &Job) -> Result<Vec<(usize, PlantedBug)>> {
    let (mut files, mut changes) = (Vec::new(), Vec::new());
    for line in lines {
        if !files.contains(&&line.file) && files.len() < MOST_FILES {
            files.push(&line.file);
        }
    }
    for file in files {
        let mut unit = Unit { target: file.clone(), ..target.unit.clone() };
        unit.sources.sort_by_key(|source| source.path != *file);
        let numbers: Vec<_> = lines.iter().filter(|line| line.file == *file).map(|line| line.line).collect();
        for change in target.language.plant(&unit, Some(&numbers), Some(MOST_CHANGES), job)?.bugs {
            changes.extend(
                lines.iter().position(|line| line.file == *file && line.line == change.line).map(|at| (at, change)),
            );
        }
    }
    Ok(changes)
}

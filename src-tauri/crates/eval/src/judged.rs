//! One labelled belief, tried in one setup.

use crate::cold::Toolchain;
use crate::figures::timed;
use crate::free_form::FreeForm;
use crate::grade::{Grade, Graded};
use crate::measured::Measured;
use crate::processes::memory_mb;
use crate::rows::{Exercise, Row};
use crate::setup::{Rig, Setup};
use anyhow::Result;
use hunch_clarify::Answer;
use hunch_java::Jvm;
use hunch_read::Focus;
use hunch_system::Job;
use hunch_workspace::{Checked, Reply, Workspace, own_tests};
use serde::{Deserialize, Serialize};

/// A question that offers readings has no more. The form may, but none of its answers ends it.
const MOST_CLICKS: usize = 5;

#[derive(Clone, Serialize, Deserialize)]
pub struct Judged {
    pub project: String,
    pub say: String,
    #[serde(flatten)]
    pub graded: Graded,
    /// It was right, or one of the answers to its question gives the right verdict with nothing more to do.
    #[serde(default)]
    pub within_one_click: bool,
    /// Absent where no test was made.
    pub test: Option<Made>,
    /// From a file that Hunch has not seen to the verdict.
    pub ms: f64,
    /// Absent where the model was not needed.
    pub model_ms: Option<f64>,
    pub memory_mb: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Made {
    pub compiles: bool,
    pub documented: bool,
    pub line_coverage: Option<f64>,
}

/// Starts the compiler and the model, so that the first belief does not pay for them.
pub fn warm_up(rig: &Rig) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("warm/Warm.java");
    hunch_system::disk::write(&path, "class Warm { static int twice(int n) { return 2 * n; } }")?;
    let workspace = Workspace::new(rig.hunch.languages.open(&path, None)?, &rig.hunch.folders);
    let belief = if rig.setup == Setup::FreeForm { "twice(2) == 4" } else { "two comes out as four" };
    check(rig, &workspace, "Warm.java", belief, Vec::new(), &mut None).map(drop)
}

pub fn of(rig: &Rig, row: &Row, exercise: &Exercise) -> Result<Judged> {
    let (hunch, job) = (&rig.hunch, Job::quiet());
    let (workspace, file) = exercise.open(hunch, &row.file)?;
    let judged = |graded: Graded, test, ms, model_ms| {
        let (project, say) = (row.project.clone(), row.say.clone());
        let within_one_click = graded.grade == Grade::Right;
        Judged { project, say, graded, within_one_click, test, ms, model_ms, memory_mb: memory_mb(std::process::id()) }
    };
    if rig.setup == Setup::FreeForm
        && let Ok(target) = workspace.target(&file, &job)?
    {
        let free = FreeForm::of(&hunch.models, &Toolchain(Jvm::new(&hunch.folders)?), row, &target, &job)?;
        let made = Made { compiles: free.compiles, documented: has_comment(&free.test), line_coverage: None };
        let (ms, model_ms) = (free.reading_ms + free.ms(), free.reading_ms + free.writing_ms);
        return Ok(judged(free.graded, (!free.test.is_empty()).then_some(made), ms, Some(model_ms)));
    }

    let mut model_ms = None;
    let (reply, ms) = timed(|| check(rig, &workspace, &file, &row.say, Vec::new(), &mut model_ms));
    let made = match &reply {
        Ok(Reply::Done { value }) => {
            let saved = value.board.test_file.as_ref().map(|test| {
                anyhow::Ok(
                    own_tests::compile(&workspace.project, &workspace.target(&file, &job)??, test, &job)?.is_ok(),
                )
            });
            let line_coverage = value.board.coverage.as_ref().map(|coverage| coverage.line);
            let documented = value.cards().all(|card| has_comment(&card.test));
            Some(Made { compiles: saved.transpose()?.unwrap_or(false), documented, line_coverage })
        }
        _ => None,
    };
    let mut judged = judged(Graded::of_reply(row, exercise, &reply), made, ms, model_ms);
    if let (Grade::Asked, Ok(Reply::Question { question })) = (judged.graded.grade, &reply) {
        judged.within_one_click = (0..question.choices.len().min(MOST_CLICKS)).any(|index| {
            let clicked = check(rig, &workspace, &file, &row.say, vec![Answer::Choice { index }], &mut None);
            let graded = Graded::of_reply(row, exercise, &clicked);
            if graded.grade == Grade::Right {
                judged.graded.detail += &format!(" Right after a click: {}", graded.detail);
            }
            graded.grade == Grade::Right
        });
    }
    Ok(judged)
}

fn check(
    rig: &Rig,
    workspace: &Workspace,
    file: &str,
    say: &str,
    answers: Vec<Answer>,
    model_ms: &mut Option<f64>,
) -> Result<Reply<Checked>> {
    let job = &Job::quiet();
    let target = workspace.target(file, job).ok().and_then(Result::ok);
    let mut reader = Measured::new(rig, target.as_ref(), job);
    let reply = rig.hunch.checker(workspace).check_with(file, say, &Focus::default(), answers, Some(&mut reader), job);
    *model_ms = reader.model_ms;
    reply
}

fn has_comment(test: &str) -> bool {
    let is_code = |line: &str, at: usize| line[..at].replace("\\\"", "").matches('"').count().is_multiple_of(2);
    test.lines().any(|line| line.match_indices("//").chain(line.match_indices("/*")).any(|(at, _)| is_code(line, at)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_address_in_a_string_is_not_a_comment() {
        assert!(!super::has_comment("open(\"https://example.org\");"));
        assert!(super::has_comment("open(\"a\"); // the first"));
    }
}

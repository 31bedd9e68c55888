//! One labelled belief, tried in one setup.

use super::setup::{Rig, Setup};
use crate::bench::cold::Toolchain;
use crate::bench::figures::timed;
use crate::bench::free_form::FreeForm;
use crate::bench::grade::Graded;
use crate::bench::processes::memory_mb;
use crate::bench::rows::{Exercise, Row};
use anyhow::Result;
use hunch_engine::{Checked, Question, Reply, even_handed};
use hunch_java::{Jvm, Project};
use hunch_system::Job;
use serde::{Deserialize, Serialize};

const MOST_READING_TOKENS: usize = 96;

#[derive(Clone, Serialize, Deserialize)]
pub struct Trial {
    pub project: String,
    pub say: String,
    #[serde(flatten)]
    pub graded: Graded,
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

pub fn of(rig: &Rig, row: &Row, exercise: &Exercise) -> Result<Trial> {
    let (engine, job) = (&rig.engine, Job::quiet());
    let (project, file) = exercise.open(&row.file)?;
    let trial = |graded, test, ms, model_ms| {
        let (project, say) = (row.project.clone(), row.say.clone());
        Trial { project, say, graded, test, ms, model_ms, memory_mb: memory_mb(std::process::id()) }
    };
    if rig.setup == Setup::FreeForm
        && let Ok(target) = engine.target(&project, &file, &job)
    {
        let free = FreeForm::of(engine, &Toolchain(Jvm::new(engine.folders())?), row, &target, &job)?;
        let made = Made { compiles: free.compiles, documented: has_comment(&free.test), line_coverage: None };
        let (ms, model_ms) = (free.reading_ms + free.ms(), free.reading_ms + free.writing_ms);
        return Ok(trial(free.graded, (!free.test.is_empty()).then_some(made), ms, Some(model_ms)));
    }

    let mut model_ms = None;
    let (reply, ms) = timed(|| check(rig, &project, &file, &row.say, &mut model_ms));
    let made = match &reply {
        Ok(Reply::Done { value }) => {
            let saved = value.board.test_file.as_ref().map(|test| engine.compiles(&project, &file, test, &job));
            let line_coverage = value.board.coverage.as_ref().map(|coverage| coverage.line);
            let documented = value.cards().all(|card| has_comment(&card.test));
            Some(Made { compiles: saved.transpose()?.unwrap_or(false), documented, line_coverage })
        }
        _ => None,
    };
    Ok(trial(Graded::of_reply(row, exercise, &reply), made, ms, model_ms))
}

fn check(rig: &Rig, project: &Project, file: &str, say: &str, model_ms: &mut Option<f64>) -> Result<Reply<Checked>> {
    let (engine, job) = (&rig.engine, &Job::quiet());
    let target = engine.target(project, file, job).ok();
    match (rig.setup, &target) {
        (Setup::NoGrammar, Some(target)) => {
            let prompt = engine.prompt_for(&rig.model, Some(target), hunch_clarify::with_belief(&target.api, say));
            let (written, ms) =
                rig.timing_model(|| engine.write_with(&rig.model, prompt, "\n", MOST_READING_TOKENS, job));
            *model_ms = Some(ms);
            match written?.trim() {
                "" | hunch_clarify::UNCLEAR => Ok(Reply::Question {
                    question: Question { text: "unclear".into(), choices: Vec::new(), placeholder: None },
                }),
                written => engine.check_with(project, file, written, Vec::new(), &mut even_handed, job),
            }
        }
        (Setup::NoModel, _) => engine.check_with(project, file, say, Vec::new(), &mut even_handed, job),
        _ => {
            let judge = &mut |briefing, answers| {
                let (judgement, ms) =
                    rig.timing_model(|| engine.judge(target.as_ref(), job)(rig.briefed(briefing), answers));
                *model_ms.get_or_insert_default() += ms;
                judgement
            };
            engine.check_with(project, file, say, Vec::new(), judge, job)
        }
    }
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

//! What the service says of code that it only reads: its problems, or else its Api.

use crate::idiom::PythonIdiom;
use crate::python::Python;
use anyhow::{Context, Result};
use hunch_case::Api;
use hunch_language::{Code, Compiled, Compiles, Private, Problem, Problems, Source, Unit};
use hunch_system::Job;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Checked {
    problems: Vec<Reported>,
    described: Option<Described>,
}

#[derive(Deserialize)]
struct Described {
    api: Api,
    dialect: Private,
}

#[derive(Deserialize)]
struct Reported {
    file: String,
    line: u32,
    column: u32,
    message: String,
    compiler: String,
}

impl Checked {
    fn problems(self) -> Vec<Problem> {
        let problem =
            |Reported { file, line, column, message, compiler }| Problem { file, line, column, message, compiler };
        self.problems.into_iter().map(problem).collect()
    }
}

impl Python {
    /// A source that does not compile is a problem only if the target cannot start without it.
    pub(crate) fn compiled(&self, unit: Unit, place: Code, job: &Job) -> Compiles<Compiled> {
        let mut checked: Checked = self.service()?.ask(&json!({"op": "describe", "unit": unit}), job)?;
        if !checked.problems.is_empty() {
            return Ok(Err(Problems(checked.problems())));
        }
        let Described { api, dialect } = checked.described.take().context("Python's service gave no answer.")?;
        let classes = unit.sources.iter().map(|source| (source.path.clone(), source.text.clone())).collect();
        let code = Code { classes, target_classes: vec![unit.target.clone()], ..place };
        Ok(Ok(Compiled { file: unit.target.clone(), unit, api: api.speaking(&PythonIdiom), code, dialect }))
    }

    /// The first syntax error of each.
    pub(crate) fn problems_in(&self, sources: &[Source], job: &Job) -> Result<Vec<Problem>> {
        self.ask_for_problems(&json!({"op": "check", "sources": sources}), job)
    }

    pub(crate) fn ask_for_problems(&self, request: &Value, job: &Job) -> Result<Vec<Problem>> {
        self.service()?.ask(request, job).map(Checked::problems)
    }
}

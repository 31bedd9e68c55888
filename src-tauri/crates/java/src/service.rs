//! The client of the warm JVM that compiles and formats.

use crate::jvm::Jvm;
use crate::problem::{Diagnostic, problems};
use anyhow::{Context, Result};
use hunch_case::Api;
use hunch_language::{BuiltFile, Classes, Compiles, Planted, Source, Unit};
use hunch_system::Job;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Starts on first use. Requests from several threads take turns.
pub struct Service {
    jvm: Jvm,
    process: hunch_workers::Service,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Described {
    pub api: Api,
    pub classes: Classes,
    pub target_classes: Vec<String>,
}

#[derive(Deserialize)]
struct Answer<T> {
    #[serde(default)]
    diagnostics: Vec<Diagnostic>,
    #[serde(flatten)]
    rest: T,
}

impl Service {
    pub fn new(jvm: &Jvm) -> Service {
        Service { jvm: jvm.clone(), process: hunch_workers::Service::new(jvm) }
    }

    /// Returns at once, and lets the JVM warm up meanwhile.
    pub fn start(&self) -> Result<()> {
        self.process.start()
    }

    pub fn process_id(&self) -> Option<u32> {
        self.process.process_id()
    }

    pub fn compile(&self, unit: &Unit, job: &Job) -> Compiles<Described> {
        self.ask_about(unit, json!({"op": "compile"}), job)
    }

    /// The classes of `tests` and `helpers`, and of any further source that they need.
    pub fn compile_tests(&self, unit: &Unit, tests: &[Source], helpers: &[Source], job: &Job) -> Compiles<Classes> {
        #[derive(Deserialize)]
        struct Tests {
            classes: Option<Classes>,
        }
        let answer = self.ask_about(unit, json!({"op": "compileTests", "tests": tests, "helpers": helpers}), job)?;
        Ok(answer.map(|tests: Tests| tests.classes.unwrap_or_default()))
    }

    /// Fails if `source` does not parse.
    pub fn format(&self, source: &str, job: &Job) -> Result<String> {
        #[derive(Deserialize)]
        struct Formatted {
            source: String,
        }
        self.ask(&json!({"op": "format", "source": source}), job).map(|formatted: Formatted| formatted.source)
    }

    pub fn mutate(&self, unit: &Unit, lines: Option<&[u32]>, limit: Option<usize>, job: &Job) -> Compiles<Planted> {
        self.ask_about(unit, json!({"op": "mutate", "limit": limit, "lines": lines}), job)
    }

    /// Compiles `sources` into the folder `out`, against the classes that are there already.
    pub fn build(
        &self,
        sources: &[Source],
        jars: &[PathBuf],
        out: &Path,
        job: &Job,
    ) -> Compiles<BTreeMap<String, BuiltFile>> {
        #[derive(Deserialize)]
        struct Built {
            diagnostics: Vec<Diagnostic>,
            files: Option<BTreeMap<String, BuiltFile>>,
        }
        let classpath = self.with_junit(jars);
        let built: Built =
            self.ask(&json!({"op": "build", "sources": sources, "classpath": classpath, "out": out}), job)?;
        Ok(built.files.ok_or_else(|| problems(built.diagnostics)))
    }

    /// The project's libraries win over those inside our JUnit. Its own JUnit does not, since the worker runs ours.
    fn with_junit(&self, jars: &[PathBuf]) -> Vec<PathBuf> {
        let (junits, libraries): (Vec<_>, Vec<_>) = jars.iter().cloned().partition(|jar| {
            let name = jar.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            name.starts_with("junit") || name.starts_with("org.junit")
        });
        [libraries, vec![self.jvm.jar("junit.jar")], junits].concat()
    }

    pub(crate) fn ask_about<T: DeserializeOwned>(&self, unit: &Unit, mut request: Value, job: &Job) -> Compiles<T> {
        request["unit"] = serde_json::to_value(unit)?;
        request["unit"]["classpath"] = serde_json::to_value(self.with_junit(&unit.libraries))?;
        let mut answer: serde_json::Map<String, Value> = self.ask(&request, job)?;
        answer.retain(|_, field| !field.is_null());
        let answer: Answer<T> = serde_json::from_value(answer.into())
            .context("The Java compiler sent an answer that Hunch cannot read. Run `hunch setup`")?;
        Ok(if answer.diagnostics.is_empty() { Ok(answer.rest) } else { Err(problems(answer.diagnostics)) })
    }

    fn ask<D: DeserializeOwned>(&self, request: &Value, job: &Job) -> Result<D> {
        self.process.ask(request, job)
    }
}

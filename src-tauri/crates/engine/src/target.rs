//! The file under test, compiled.

use crate::{Engine, Inspection, Interruption};
use anyhow::Result;
use hunch_case::java::{Dialect, Helper};
use hunch_case::{Api, simple_name};
use hunch_java::{Code, Compiled, Problem, Project, Source, Unit, helper_source};
use hunch_system::{Job, fingerprint};

#[derive(Clone, Debug)]
pub struct Target {
    pub file: String,
    pub unit: Unit,
    pub api: Api,
    pub code: Code,
    pub dialect: Dialect,
    /// Changes whenever the file's text does. Coverage is valid for one stamp only.
    pub stamp: String,
}

impl Target {
    pub fn text(&self) -> &str {
        self.unit.sources.iter().find(|source| source.path == self.file).map_or("", |source| &source.text)
    }

    /// The source that declares `class`, a canonical name.
    pub fn source_of(&self, class: &str) -> Option<&Source> {
        self.unit.sources.iter().find(|source| {
            let local = if source.package.is_empty() {
                Some(class)
            } else {
                class.strip_prefix(&format!("{}.", source.package))
            };
            local
                .and_then(|local| local.split('.').next())
                .is_some_and(|top| source.types.iter().any(|name| name == top))
        })
    }

    /// Whether the file, or one that it uses, holds `text`.
    pub(crate) fn mentions(&self, text: &str) -> bool {
        let mut used = self.api.classes.iter().filter_map(|class| self.source_of(&class.name));
        self.text().contains(text) || used.any(|source| source.text.contains(text))
    }

    /// Always all of them, since the service remembers the last list that it compiled.
    pub fn helpers(&self) -> Vec<Source> {
        use Helper::*;
        let is_free =
            |helper: &Source| !self.api.classes.iter().any(|class| simple_name(&class.name) == helper.types[0]);
        let all = [TestConsole, PrintedText, Hidden, FreshStart, FreshStart4];
        all.into_iter().map(|helper| helper_source(helper, &self.api.package)).filter(is_free).collect()
    }

    /// The binary name of a top-level class in the file's package.
    pub fn beside(&self, class: &str) -> String {
        if self.api.package.is_empty() { class.into() } else { format!("{}.{class}", self.api.package) }
    }

    /// Changes whenever a test that compiled before may no longer do so.
    pub(crate) fn build(&self) -> String {
        fingerprint(format!("{:?}{:?}", self.dialect, self.code.classes))
    }
}

/// The [`Target::stamp`] that the file would have now. It needs no compiler.
pub(crate) fn stamp_now(project: &Project, file: &str) -> Option<String> {
    project.read(file).ok().map(|read| fingerprint(read.text))
}

impl Engine {
    /// Ends the job with `CodeError` if the file does not compile.
    pub fn target(&self, project: &Project, file: &str, job: &Job) -> Result<Target> {
        job.stage("Compiling your code");
        let unit = project.unit(file)?;
        let mut code = project.code(&unit, &Compiled::default())?;
        // Started before the compile, so that the two JVMs warm up side by side.
        self.workers()?.prepare(&code)?;
        let compiled = self.service()?.compile(&unit, job)?;
        let compiled = compiled
            .map_err(|diagnostics| Interruption::CodeError(diagnostics.into_iter().map(Problem::from).collect()))?;
        (code.classes, code.target_classes) = (compiled.classes, compiled.target_classes);
        let dialect = project.dialect_of(file);
        let mut target = Target { file: file.into(), unit, api: compiled.api, code, dialect, stamp: String::new() };
        target.stamp = fingerprint(target.text());
        Ok(target)
    }

    /// Compiles the file, and then gets ready for beliefs about it in the background.
    pub fn inspect(&self, project: &Project, file: &str, job: &Job) -> Result<Inspection> {
        let target = match self.target(project, file, job).map_err(anyhow::Error::downcast) {
            Ok(target) => target,
            Err(Ok(Interruption::CodeError(problems))) => {
                return Ok(Inspection { problems, runnable: false, members: Vec::new() });
            }
            Err(Ok(other)) => return Err(other.into()),
            Err(Err(error)) => return Err(error),
        };
        let methods = target.api.targets().flat_map(|class| &class.methods);
        let is_written = |method: &&hunch_case::Member| target.text().contains(&method.name);
        let members = methods.filter(is_written).map(|method| method.signature()).collect();
        let inspection = Inspection { problems: Vec::new(), runnable: target.api.program().is_some(), members };
        self.reader.prepare_in_background(hunch_clarify::briefing(&target.api));
        let engine = self.clone();
        // The first belief meets any failure again, and reports it.
        std::thread::spawn(move || drop(engine.compile_tests(&target, &[], &Job::quiet())));
        Ok(inspection)
    }
}

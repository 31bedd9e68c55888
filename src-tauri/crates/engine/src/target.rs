//! The file under test, compiled.

use crate::{Engine, Inspection, Interruption, Lesson, state};
use anyhow::Result;
use hunch_case::java::Dialect;
use hunch_case::{Api, simple_name};
use hunch_java::{Code, Compiled, DataNow, HELPERS, Problem, Project, Source, Unit, helper_source};
use hunch_system::{Job, fingerprint};
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Target {
    pub file: String,
    pub unit: Unit,
    pub api: Api,
    pub code: Code,
    /// The folder that `file` is named from.
    pub root: PathBuf,
    pub dialect: Dialect,
    /// Changes whenever the file's text does. Coverage is valid for one stamp only.
    pub stamp: String,
    pub lesson: Lesson,
}

/// A file and those that it uses, as they are on disk.
pub(crate) struct Now<'a> {
    pub stamp: Option<String>,
    pub context: String,
    pub data: DataNow<'a>,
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
        let is_free =
            |helper: &Source| !self.api.classes.iter().any(|class| simple_name(&class.name) == helper.types[0]);
        HELPERS.into_iter().map(|helper| helper_source(helper, &self.api.package)).filter(is_free).collect()
    }

    /// The binary name of a top-level class in the file's package.
    pub fn beside(&self, class: &str) -> String {
        if self.api.package.is_empty() { class.into() } else { format!("{}.{class}", self.api.package) }
    }

    /// Changes whenever a test that compiled before may no longer do so.
    pub(crate) fn build(&self) -> String {
        fingerprint(format!("{:?}{:?}{:?}", self.dialect, self.lesson.style, self.code.classes))
    }

    /// The other files that it uses.
    pub(crate) fn neighbours(&self) -> Vec<String> {
        self.unit.sources.iter().skip(1).map(|source| source.path.clone()).collect()
    }

    /// Changes whenever the text of one of the neighbours does.
    pub fn context(&self) -> String {
        fingerprint(self.unit.sources.iter().skip(1).map(|source| source.text.as_str()).collect::<String>())
    }
}

impl<'a> Now<'a> {
    /// It needs no compiler.
    pub fn of(project: &'a Project, file: &str, neighbours: &[String]) -> Now<'a> {
        let text = |file: &str| project.read(file).ok().map(|read| read.text);
        let context = fingerprint(neighbours.iter().filter_map(|other| text(other)).collect::<String>());
        Now { stamp: text(file).map(fingerprint), context, data: DataNow::of(project) }
    }
}

impl Engine {
    /// Ends the job with `CodeError` if the file does not compile.
    pub fn target(&self, project: &Project, file: &str, job: &Job) -> Result<Target> {
        job.stage("Compiling your code");
        let unit = project.unit(file)?;
        state::adopt(project, file);
        let code = project.code(&unit, &Compiled::default())?;
        // Started before the compile, so that the two JVMs warm up side by side.
        self.workers()?.prepare(&code)?;
        let target = self.compile(unit, code, project.dialect_of(file), job)?;
        Ok(Target { root: project.root.clone(), lesson: self.lesson(project, file)?, ..target })
    }

    /// [`Engine::target`] for code that is in no project. `code` says where it runs.
    pub fn compile(&self, unit: Unit, mut code: Code, dialect: Dialect, job: &Job) -> Result<Target> {
        let compiled = (self.service()?.compile(&unit, job)?)
            .map_err(|diagnostics| Interruption::CodeError(diagnostics.into_iter().map(Problem::from).collect()))?;
        (code.classes, code.target_classes) = (compiled.classes, compiled.target_classes);
        let (file, stamp, lesson) = (unit.target.clone(), String::new(), Lesson::default());
        let target = Target { file, unit, api: compiled.api, root: code.project.clone(), code, dialect, stamp, lesson };
        Ok(Target { stamp: fingerprint(target.text()), ..target })
    }

    pub fn lesson(&self, project: &Project, file: &str) -> Result<Lesson> {
        self.course.as_ref().map_or(Ok(Lesson::default()), |course| course.lesson(self, project, file))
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
        let engine = self.clone();
        std::thread::spawn(move || {
            engine.prepare_reader(&target);
            // The first belief meets any failure again, and reports it.
            drop(engine.compile_tests(&target, &[], &Job::quiet()));
        });
        Ok(inspection)
    }
}

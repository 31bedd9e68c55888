//! An open project, with what it is given from above.

use crate::companions::{Course, Memory};
use crate::state;
use crate::target::{Lesson, Target};
use anyhow::Result;
use hunch_language::{Compiles, Project};
use hunch_system::{Folders, Job};
use std::sync::Arc;

#[derive(Clone)]
pub struct Workspace {
    pub project: Project,
    pub folders: Folders,
    pub memory: Option<Arc<dyn Memory>>,
    pub course: Option<Arc<dyn Course>>,
}

impl Workspace {
    /// With no library and no course.
    pub fn new(project: Project, folders: &Folders) -> Workspace {
        Workspace { project, folders: folders.clone(), memory: None, course: None }
    }

    pub fn target(&self, file: &str, job: &Job) -> Compiles<Target> {
        job.stage("Compiling your code");
        let project = &self.project;
        let unit = project.unit(file)?;
        state::adopt(project, file);
        let needed = unit.sources.iter().map(|source| &source.path).filter(|path| !unit.optional.contains(path));
        if let Some(problems) = project.unreadable(needed.map(String::as_str)) {
            return Ok(Err(problems));
        }
        let place = project.place(&unit)?;
        let foreign = unit.sources.iter().filter(|source| !source.text.is_ascii());
        let guessed = foreign
            .map(|source| source.path.clone())
            .find(|path| project.read(path).is_ok_and(|read| read.is_encoding_guessed));
        // Started before the compile, so that the compiler and the worker warm up side by side.
        project.language.prepare(&place)?;
        Ok(match Target::compile(&project.language, unit, place, project.dialect(file), job)? {
            Ok(target) => Ok(Target { root: project.root.clone(), lesson: self.lesson(file)?, guessed, ..target }),
            problems => problems,
        })
    }

    pub fn lesson(&self, file: &str) -> Result<Lesson> {
        self.course.as_ref().map_or(Ok(Lesson::default()), |course| course.lesson(&self.project, file))
    }
}

//! The parts that live as long as the program does.

use anyhow::Result;
use hunch_check::Checker;
use hunch_course::{Courses, HandedIn};
use hunch_discover::Discovery;
use hunch_hunt::Hunt;
use hunch_java::{Java, Jvm};
use hunch_language::{Language, Languages, Project, Words};
use hunch_library::Library;
use hunch_model::{Models, Store};
use hunch_plan::{Guides, Planner};
use hunch_python::Python;
use hunch_read::Interpreter;
use hunch_search::Search;
use hunch_system::{Folders, Job};
use hunch_workspace::{Memory, Reply, Workspace, or_reply, traces};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Clones share everything. No mode is given this.
#[derive(Clone)]
pub struct Hunch {
    pub folders: Folders,
    pub languages: Languages,
    pub models: Models,
    pub courses: Arc<Courses>,
    /// One that is switched off may still hold what it learnt before.
    pub library: Arc<Library>,
    pub is_library_on: bool,
}

impl Hunch {
    /// Starts nothing. `host` is the `hunch` program, which also serves the model.
    pub fn new(folders: Folders, forced_model: Option<String>, host: PathBuf) -> Hunch {
        let python: Arc<dyn Language> = Arc::new(Python::new(&folders));
        let languages = Languages::new(Arc::new(Java::new(&folders)), [python]);
        let models = Models::new(Store::new(folders.clone(), forced_model), host);
        let courses = Arc::new(Courses::new(&folders, &languages, &models.store));
        let library = Arc::new(Library::new(&folders, &languages, &models.store));
        Hunch { folders, languages, models, courses, library, is_library_on: true }
    }

    /// In the background. An installed copy has no recordings of a JVM's start until it first runs.
    pub fn warm_up(&self, language: &dyn Language) {
        if let Some(jvm) = Jvm::new(&self.folders).ok().filter(|_| language.words().name == "Java") {
            std::thread::spawn(move || jvm.record());
        }
    }

    /// Starts nothing. One language is enough, and the other says what it lacks when it is used.
    pub fn check_tools(&self) -> Result<()> {
        let has_python = Python::new(&self.folders).is_installed();
        if has_python { Ok(()) } else { Jvm::new(&self.folders).map(drop) }
    }

    /// `path` is a source file or a folder. With no `root`, its language works out where the project begins.
    pub fn open(&self, path: &Path, root: Option<&Path>) -> Result<Workspace> {
        self.refuse_document(path)?;
        let project = self.languages.open(path, root)?;
        traces::enter(&self.folders, &project);
        Ok(self.workspace(project))
    }

    /// Each language would name only itself. Compiled code, and code with `.txt` added, are theirs to explain.
    fn refuse_document(&self, path: &Path) -> Result<()> {
        let (all, name) = (self.languages.all(), path.file_name().unwrap_or_default().to_string_lossy());
        let is_document = all.iter().all(|it| it.could_be_data(&name) && !it.is_source(name.trim_end_matches(".txt")));
        let each =
            |word: fn(&Words) -> &str, between| all.iter().map(|it| word(it.words())).collect::<Vec<_>>().join(between);
        anyhow::ensure!(
            !(is_document && path.is_file()),
            "{name} is not a {} file. Choose a file whose name ends in .{}.",
            each(|words| words.name, " or "),
            each(|words| words.ending, " or .")
        );
        Ok(())
    }

    pub fn workspace(&self, project: Project) -> Workspace {
        Workspace { project, folders: self.folders.clone(), memory: self.memory(), course: Some(self.courses.clone()) }
    }

    /// The same folder in each other language that has code there.
    pub fn beside(&self, project: &Project) -> Vec<Project> {
        let others = self.languages.all().iter().filter(|it| it.words().name != project.language.words().name);
        let opened = others.filter_map(|language| Project::open(language, &project.root, Some(&project.root)).ok());
        opened.filter(|other| other.files().is_ok_and(|files| !files.is_empty())).collect()
    }

    /// Those that also have tests.
    pub fn tested_beside(&self, project: &Project) -> Vec<Project> {
        let has_tests = |other: &Project| other.own_tests(None).is_ok_and(|tests| !tests.is_empty());
        self.beside(project).into_iter().filter(has_tests).collect()
    }

    pub fn hand_in(&self, workspace: &Workspace, out: &Path, job: &Job) -> Result<Reply<HandedIn>> {
        hunch_course::hand_in(workspace, out, job)?.then(|mut handed| {
            for Words { name, ending, .. } in
                self.tested_beside(&workspace.project).iter().map(|it| it.language.words())
            {
                let sentence = format!("The {name} tests here were not run. To export those, open a .{ending} file.");
                handed.exported.omitted.push(sentence);
                handed.exported.ready = false;
            }
            Ok(handed)
        })
    }

    pub fn interpreter(&self) -> Interpreter {
        Interpreter { models: self.models.clone(), memory: self.memory() }
    }

    pub fn search(&self) -> Search {
        Search { models: self.models.clone(), folders: self.folders.clone() }
    }

    pub fn checker<'a>(&self, workspace: &'a Workspace) -> Checker<'a> {
        Checker { workspace, interpreter: self.interpreter(), search: self.search() }
    }

    pub fn discovery<'a>(&self, workspace: &'a Workspace) -> Discovery<'a> {
        Discovery { workspace, interpreter: self.interpreter(), search: self.search() }
    }

    pub fn planner<'a>(&self, workspace: &'a Workspace, file: &'a str) -> Planner<'a> {
        Planner { workspace, interpreter: self.interpreter(), file, guides: Guides::ALL }
    }

    /// The cards that the student has uncovered in Discovery join the hunt.
    pub fn hunt(&self, workspace: &Workspace, file: &str, job: &Job) -> Result<Reply<Hunt>> {
        let target = or_reply!(workspace.target(file, job)?);
        let uncovered = self.discovery(workspace).uncovered_cards(&target, job)?;
        hunch_hunt::hunt(workspace, &target, uncovered, job).map(Reply::done)
    }

    pub fn library_in_use(&self) -> Result<&Library> {
        anyhow::ensure!(self.is_library_on, "The library is switched off by HUNCH_LIBRARY.");
        Ok(&self.library)
    }

    fn memory(&self) -> Option<Arc<dyn Memory>> {
        self.is_library_on.then(|| self.library.clone() as Arc<dyn Memory>)
    }
}

//! What the window remembers between commands: the open project, and the jobs that can be cancelled.

use crate::watch::Watch;
use anyhow::{Context, Result};
use hunch_app::{Hunch, Opened, Startup};
use hunch_check::Console;
use hunch_course::{Gradebook, Pack};
use hunch_explain::Replays;
use hunch_language::Project;
use hunch_polish::Polished;
use hunch_rank::OnSave;
use hunch_system::{Job, lock};
use hunch_workspace::Workspace;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

pub struct Session {
    pub hunch: Hunch,
    pub console: Arc<Console>,
    pub replays: Arc<Replays>,
    pub watch: Mutex<Option<Watch>>,
    pub job: Slot,
    /// Apart from `job`, so that the student can work, and cancel work, during a download.
    pub download: Slot,
    /// The run after a save, which goes on beside `job`.
    pub on_save: Slot,
    /// Reading what is being typed, which gives way to `job`.
    pub preview: Slot,
    /// Making a plan, which goes on beside `job`.
    pub planning: Slot,
    suite: Arc<Mutex<Option<OnSave>>>,
    /// What the last polish has made so far.
    pub polished: Mutex<Option<Polished>>,
    /// The class that was marked last.
    pub gradebook: Mutex<Option<Arc<Gradebook>>>,
    /// Everything was forgotten, so the page's storage goes once the window has let go of it.
    pub forgot_everything: AtomicBool,
    /// From the command line or the Finder. The outer is None once the page has asked for it.
    first_path: Mutex<Option<Option<PathBuf>>>,
    current: Mutex<Option<(Workspace, Opened)>>,
}

impl Session {
    pub fn new(hunch: Hunch, first_path: Option<PathBuf>) -> Session {
        Session {
            console: Arc::default(),
            replays: Arc::default(),
            watch: Mutex::default(),
            hunch,
            job: Slot::default(),
            download: Slot::default(),
            on_save: Slot::default(),
            preview: Slot::default(),
            planning: Slot::default(),
            suite: Arc::default(),
            polished: Mutex::default(),
            gradebook: Mutex::default(),
            forgot_everything: AtomicBool::new(false),
            first_path: Mutex::new(Some(first_path)),
            current: Mutex::default(),
        }
    }

    /// Fails, only once, if the path from the command line cannot be opened. The page then asks again,
    /// as it does after a model is installed.
    pub fn startup(&self) -> Result<Startup> {
        let mut pack = None;
        match lock(&self.first_path).take().flatten() {
            Some(path) if path.extension().is_some_and(|end| end.eq_ignore_ascii_case(hunch_course::EXTENSION)) => {
                pack = Some(self.hunch.courses.add(&Pack::open(&path, &self.hunch.languages)?)?.id);
            }
            Some(path) => drop(self.enter(hunch_app::open_path(&self.hunch, &path)?)),
            None => {}
        }
        // Unlike `doctor`, these do not keep an empty window waiting for a compiler to start.
        let store = &self.hunch.models.store;
        let missing = store.list().into_iter().find(|model| model.selected && !model.installed).map(|it| it.id);
        let model = store.selected().and_then(|model| if missing.is_some() { Ok(()) } else { model.check() });
        let compilers = self.workspace().map_or_else(|_| self.hunch.check_tools(), |it| it.project.language.start());
        let problems: Vec<_> =
            [model.err(), compilers.err()].iter().flatten().map(|error| format!("{error:#}")).collect();
        Ok(Startup {
            opened: lock(&self.current).as_ref().map(|(_, opened)| opened.clone()),
            pack,
            missing,
            notice: self.hunch.models.gpu_notice(),
            samples: hunch_app::samples::all(),
            problem: (!problems.is_empty()).then(|| problems.join(" ")),
        })
    }

    /// Gives the path back if the page has started already.
    pub fn open_at_startup(&self, path: PathBuf) -> Option<PathBuf> {
        match &mut *lock(&self.first_path) {
            Some(first) => *first = Some(path),
            None => return Some(path),
        }
        None
    }

    pub fn enter(&self, (workspace, opened): (Workspace, Opened)) -> Opened {
        self.hunch.warm_up(&*workspace.project.language);
        // The first look at a file reports any failure.
        let _ = workspace.project.language.start();
        *lock(&self.current) = Some((workspace, opened.clone()));
        opened
    }

    /// Ends all work on the open project, so that nothing writes about it again.
    pub fn leave(&self) {
        self.job.cancel();
        self.preview.cancel();
        self.planning.cancel();
        self.drop_suite();
        *lock(&self.watch) = None;
        *lock(&self.polished) = None;
        *lock(&self.current) = None;
    }

    /// Waits for a run on save to stop.
    pub fn drop_suite(&self) {
        self.on_save.cancel();
        *lock(&self.suite) = None;
    }

    pub fn with_suite<T>(&self, work: impl FnOnce(&mut OnSave) -> Result<T>) -> Result<T> {
        let (workspace, mut slot) = (self.workspace()?, lock(&self.suite));
        let place = |project: &Project| (project.root.clone(), project.language.words().name);
        slot.take_if(|suite| place(&suite.workspace.project) != place(&workspace.project));
        work(slot.get_or_insert_with(|| OnSave::new(&workspace, &self.hunch.models)))
    }

    /// In the background, gets ready for the next save, which cancels `job`. That save reports any failure.
    pub fn prepare_suite(&self, job: Job) {
        let _ = self.with_suite(|_| Ok(()));
        let slot = self.suite.clone();
        std::thread::spawn(move || lock(&slot).as_mut().map(|suite| suite.prepare(&job)));
    }

    pub fn workspace(&self) -> Result<Workspace> {
        let workspace = lock(&self.current).as_ref().map(|(workspace, _)| workspace.clone());
        workspace.context("Open a folder or a file of code first.")
    }
}

/// Holds the latest job of its kind, for the page to cancel.
#[derive(Default)]
pub struct Slot(Mutex<Option<Job>>);

impl Slot {
    /// The page runs one job at a time, so a job that is still here was left by a page that reloaded.
    pub fn start(&self, job: Job) -> Job {
        if let Some(abandoned) = lock(&self.0).replace(job.clone()) {
            abandoned.cancel();
        }
        job
    }

    pub fn cancel(&self) {
        if let Some(job) = lock(&self.0).take() {
            job.cancel();
        }
    }
}

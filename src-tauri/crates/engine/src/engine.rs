//! The engine and the processes that it owns. Each has its own lock, so one job does not hold up the rest.

use crate::console::Console;
use crate::models::Models;
use crate::{Course, Doctor, Memory, Reply, reply};
use anyhow::Result;
use hunch_java::{Jvm, Service, Workers};
use hunch_model::{ModelInfo, Prompt, Store};
use hunch_system::{Folders, Job};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

/// Clones share everything.
#[derive(Clone)]
pub struct Engine {
    folders: Folders,
    java: Arc<OnceLock<(Service, Workers)>>,
    store: Store,
    pub(crate) models: Arc<Models>,
    pub(crate) console: Arc<Mutex<Console>>,
    pub(crate) memory: Option<Arc<dyn Memory>>,
    pub(crate) course: Option<Arc<dyn Course>>,
}

impl Engine {
    /// Starts nothing. `hunch_binary` is the program that hosts the model.
    pub fn new(folders: Folders, forced_model: Option<String>, hunch_binary: PathBuf) -> Engine {
        let store = Store::new(folders.clone(), forced_model);
        let models = Arc::new(Models::new(hunch_binary, folders.cache.join("prompts")));
        Engine { folders, java: Arc::default(), store, models, console: Arc::default(), memory: None, course: None }
    }

    /// One that selects its model from another store, and shares everything else.
    pub fn with_store(self, store: Store) -> Engine {
        Engine { store, ..self }
    }

    pub fn with_memory(self, memory: Arc<dyn Memory>) -> Engine {
        Engine { memory: Some(memory), ..self }
    }

    pub fn without_memory(self) -> Engine {
        Engine { memory: None, ..self }
    }

    pub fn with_course(self, course: Arc<dyn Course>) -> Engine {
        Engine { course: Some(course), ..self }
    }

    /// One with Java processes of its own, so that it never waits for this one's.
    pub fn apart(&self) -> Engine {
        Engine { java: Arc::default(), ..self.clone() }
    }

    pub fn memory(&self) -> Option<Arc<dyn Memory>> {
        self.memory.clone()
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn service(&self) -> Result<&Service> {
        Ok(&self.java()?.0)
    }

    pub fn workers(&self) -> Result<&Workers> {
        Ok(&self.java()?.1)
    }

    fn java(&self) -> Result<&(Service, Workers)> {
        if let Some(java) = self.java.get() {
            return Ok(java);
        }
        let jvm = Jvm::new(&self.folders)?;
        Ok(self.java.get_or_init(|| (Service::new(&jvm), Workers::new(&jvm))))
    }

    pub fn models(&self) -> Vec<ModelInfo> {
        self.store().list()
    }

    /// Downloads the model if need be, and selects it.
    pub fn use_model(&self, id: &str, job: &Job) -> Result<Reply<Vec<ModelInfo>>> {
        reply(|| {
            self.store().get(id, job)?;
            self.store().select(id)?;
            Ok(self.models())
        })
    }

    pub fn import_model(&self, path: &Path, job: &Job) -> Result<Reply<Vec<ModelInfo>>> {
        reply(|| self.store().import(path, job).map(|_| self.models()))
    }

    pub fn remove_model(&self, id: &str) -> Result<Vec<ModelInfo>> {
        self.store().remove(id).map(|()| self.models())
    }

    /// Really starts Java and the model, since files that are present may still not run.
    pub fn doctor(&self) -> Doctor {
        let (model, jvm) = (self.store().selected().ok(), Jvm::new(&self.folders));
        let java_runs = self.service().and_then(|service| service.format("class Doctor {}", &Job::quiet()));
        let model_runs = self.reader(None).and_then(|model| {
            let (prompt, is_tuned) = (Prompt::plain("", "Hello".into()), model.adapter.is_some());
            self.models.with(&model, &Job::quiet(), |model| model.prepare(prompt, is_tuned, &Job::quiet()))
        });
        let (backend, writer) = (self.backend(&Job::quiet()).unwrap_or_default(), self.writer());
        let failures = [model_runs.err(), java_runs.err()];
        let problems: Vec<_> = failures.into_iter().flatten().map(|error| format!("{error:#}")).collect();
        Doctor {
            ok: problems.is_empty(),
            writer: writer
                .ok()
                .map(|writer| writer.id)
                .filter(|id| model.as_ref().is_some_and(|model| model.id != *id)),
            adapter: model.as_ref().and_then(|model| Some(model.adapter.as_ref()?.display().to_string())),
            model: model.map(|model| model.id),
            backend: backend.gpu.unwrap_or("CPU".into()),
            cpu_features: backend.cpu_features,
            notices: self.gpu_notice().into_iter().collect(),
            java: jvm.as_ref().ok().map(Jvm::version),
            containment: jvm.map_or("unknown without Java".into(), |jvm| jvm.containment()),
            problems,
        }
    }
}

//! Whether everything that Hunch needs is here, and runs.

use hunch_java::{Java, Jvm};
use hunch_model::{Models, Prompt};
use hunch_system::{Folders, Job};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Doctor {
    pub ok: bool,
    pub model: Option<String>,
    pub adapter: Option<String>,
    /// The model that writes text, where that is another one.
    pub writer: Option<String>,
    pub backend: String,
    pub cpu_features: Vec<String>,
    pub java: Option<String>,
    pub containment: String,
    pub notices: Vec<String>,
    /// What is wrong, and what to do about it. Empty when `ok`.
    pub problems: Vec<String>,
}

/// Really starts Java and the model, since files that are present may still not run.
pub fn doctor(folders: &Folders, models: &Models) -> Doctor {
    let (model, jvm, job) = (models.store.selected().ok(), Jvm::new(folders), Job::quiet());
    let java_runs = Java::new(folders).check();
    let model_runs =
        models.reader(None).and_then(|model| models.prepare(&model, Prompt::scripted("", "Hello".into()), &job));
    let backend = models.backend(&job).unwrap_or_default();
    let problems: Vec<_> =
        [model_runs.err(), java_runs.err()].iter().flatten().map(|error| format!("{error:#}")).collect();
    let writer = models.writer().ok().map(|writer| writer.id);
    Doctor {
        ok: problems.is_empty(),
        writer: writer.filter(|id| model.as_ref().is_some_and(|model| model.id != *id)),
        adapter: model.as_ref().and_then(|model| Some(model.adapter.as_ref()?.display().to_string())),
        model: model.map(|model| model.id),
        backend: backend.gpu.unwrap_or("CPU".into()),
        cpu_features: backend.cpu_features,
        notices: models.gpu_notice().into_iter().collect(),
        java: jvm.as_ref().ok().map(Jvm::version),
        containment: jvm.map_or("unknown without Java".into(), |jvm| jvm.containment()),
        problems,
    }
}

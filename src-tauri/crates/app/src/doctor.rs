//! Whether everything that Hunch needs is here, and runs.

use hunch_java::{Java, Jvm};
use hunch_model::{Models, Prompt};
use hunch_python::{Interpreter, Python};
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
    pub python: Option<String>,
    pub containment: String,
    pub notices: Vec<String>,
    /// What is wrong, and what to do about it. Empty when `ok`.
    pub problems: Vec<String>,
}

/// Really starts Java, Python and the model, since files that are present may still not run.
pub fn doctor(folders: &Folders, models: &Models) -> Doctor {
    let (model, jvm, job) = (models.store.selected().ok(), Jvm::new(folders), Job::quiet());
    let python = Interpreter::new(folders);
    let runs = [(jvm.is_ok(), Java::new(folders).check()), (python.is_ok(), Python::new(folders).check())];
    // Someone may have set up only the language that they use.
    let has_one = runs.iter().any(|(is_installed, _)| *is_installed);
    let failures =
        runs.into_iter().filter_map(|(is_installed, runs)| Some((is_installed, format!("{:#}", runs.err()?))));
    let (broken, absent): (Vec<_>, Vec<_>) = failures.partition(|(is_installed, _)| *is_installed || !has_one);
    let model_runs =
        models.reader(None).and_then(|model| models.prepare(&model, Prompt::scripted("", "Hello".into()), &job));
    let backend = models.backend(&job).unwrap_or_default();
    let of_model = model_runs.err().map(|error| format!("{error:#}"));
    let problems: Vec<_> = of_model.into_iter().chain(broken.into_iter().map(|(_, why)| why)).collect();
    let writer = models.writer().ok().map(|writer| writer.id);
    Doctor {
        ok: problems.is_empty(),
        writer: writer.filter(|id| model.as_ref().is_some_and(|model| model.id != *id)),
        adapter: model.as_ref().and_then(|model| Some(model.adapter.as_ref()?.display().to_string())),
        model: model.map(|model| model.id),
        backend: backend.gpu.unwrap_or("CPU".into()),
        cpu_features: backend.cpu_features,
        notices: models.gpu_notice().into_iter().chain(absent.into_iter().map(|(_, why)| why)).collect(),
        java: jvm.as_ref().ok().map(Jvm::version),
        python: python.as_ref().ok().and_then(Interpreter::version),
        containment: (jvm.map(|jvm| jvm.containment()).or(python.map(|python| python.containment())))
            .unwrap_or("unknown without Java or Python".into()),
        problems,
    }
}

//! `hunch model`.

use crate::args::ModelAction;
use crate::conversation::conclude;
use crate::progress;
use crate::report::{Exit, Report};
use crate::text::{BOLD, DIM, GOOD, PLAIN, Text};
use anyhow::Result;
use hunch_engine::Engine;
use hunch_model::{ModelFile, ModelInfo};
use serde_json::{Value, json};

pub fn perform(engine: &Engine, action: ModelAction) -> Result<Report> {
    let (store, job) = (engine.store(), progress::job());
    match action {
        ModelAction::List => Ok(list(&engine.models())),
        ModelAction::Get { name: Some(name) } => Ok(ready(&store.get(&name, &job)?)),
        ModelAction::Get { name: None } => Ok(ready(&store.get_selected(&job)?)),
        ModelAction::Use { name } => conclude(engine.use_model(&name, &job)?, |models| list(&models)),
        ModelAction::Remove { name } => Ok(list(&engine.remove_model(&name)?)),
        ModelAction::Import { file } => conclude(engine.import_model(&file, &job)?, |models| list(&models)),
    }
}

fn ready(model: &ModelFile) -> Report {
    let mut text = Text::default();
    text.line(PLAIN, format!("The model {} is ready.", model.id));
    Report { json: json!({ "model": model.id, "path": model.path.to_string_lossy() }), text, exit: Exit::Done }
}

fn list(models: &[ModelInfo]) -> Report {
    let gigabytes = |bytes: u64| format!("{:.1} GB", bytes as f64 / 1e9);
    let width = models.iter().map(|model| model.id.chars().count()).max().unwrap_or_default();
    let mut text = Text::default();
    for model in models {
        let (mark, style) = if model.selected { ("* ", BOLD) } else { ("  ", PLAIN) };
        let whereabouts =
            if model.installed { "installed".into() } else { format!("{} download", gigabytes(model.download_bytes)) };
        let measured = if model.measured { "measured" } else { "not measured" };
        text.put(GOOD, mark).put(style, format!("{:width$}  ", model.id));
        let memory = gigabytes(model.memory_bytes);
        text.line(PLAIN, format!("{whereabouts:15}  {memory} of memory  {measured:12}  {}", model.licence));
    }
    if let Some(forced) = std::env::var("HUNCH_MODEL").ok().filter(|name| !name.is_empty()) {
        text.line(DIM, format!("HUNCH_MODEL is set, so Hunch uses {forced} whatever you select."));
    }
    let selected = models.iter().find(|model| model.selected).map(|model| &model.id);
    let json = json!({ "selected": selected, "models": models.iter().map(to_json).collect::<Value>() });
    Report { json, text, exit: Exit::Done }
}

fn to_json(model: &ModelInfo) -> Value {
    json!({
        "id": model.id,
        "title": model.title,
        "licence": model.licence,
        "download_bytes": model.download_bytes,
        "memory_bytes": model.memory_bytes,
        "measured": model.measured,
        "installed": model.installed,
        "selected": model.selected,
        "recommended": model.recommended,
    })
}

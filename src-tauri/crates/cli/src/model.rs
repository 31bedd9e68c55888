//! `hunch model`.

use crate::args::ModelAction;
use crate::progress;
use crate::report::Report;
use crate::text::{BOLD, DIM, GOOD, PLAIN, Text};
use anyhow::Result;
use hunch_model::{ModelFile, ModelInfo, Store};
use serde::Serialize;

#[derive(Serialize)]
struct Ready<'a> {
    model: &'a str,
    path: String,
}

#[derive(Serialize)]
struct Listing<'a> {
    selected: Option<&'a str>,
    models: Vec<Listed<'a>>,
}

#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    title: &'a str,
    licence: &'a str,
    download_bytes: u64,
    memory_bytes: u64,
    measured: bool,
    installed: bool,
    selected: bool,
    recommended: bool,
}

pub fn perform(store: &Store, action: ModelAction) -> Result<Report> {
    let job = progress::job();
    match action {
        ModelAction::Get { name: Some(name) } => return Ok(ready(&store.get(&name, &job)?)),
        ModelAction::Get { name: None } => return Ok(ready(&store.get_selected(&job)?)),
        ModelAction::List => {}
        ModelAction::Use { name } => drop(store.get(&name, &job).and_then(|_| store.select(&name))?),
        ModelAction::Remove { name } => store.remove(&name)?,
        ModelAction::Import { file } => drop(store.import(&file, &job)?),
    }
    Ok(list(&store.list()))
}

fn ready(model: &ModelFile) -> Report {
    let mut text = Text::default();
    text.line(PLAIN, format!("The model {} is ready.", model.id));
    Report::done(Ready { model: &model.id, path: model.path.display().to_string() }, text)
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
    let selected = models.iter().find(|model| model.selected).map(|model| model.id.as_str());
    Report::done(Listing { selected, models: models.iter().map(listed).collect() }, text)
}

fn listed(model: &ModelInfo) -> Listed<'_> {
    let ModelInfo { download_bytes, memory_bytes, measured, installed, selected, recommended, .. } = *model;
    let ModelInfo { id, title, licence, .. } = model;
    Listed { id, title, licence, download_bytes, memory_bytes, measured, installed, selected, recommended }
}

//! The models as the model manager shows them.

use crate::catalogue::CATALOGUE;
use crate::memory::{free_memory, recommended};
use crate::store::Store;
use serde::Serialize;
use std::fs;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ModelInfo {
    pub id: String,
    pub title: String,
    pub about: String,
    pub licence: String,
    #[ts(type = "number")]
    pub download_bytes: u64,
    #[ts(type = "number")]
    pub memory_bytes: u64,
    pub measured: bool,
    pub installed: bool,
    pub selected: bool,
    pub recommended: bool,
    /// There is enough free memory for it.
    pub fits: bool,
    pub removable: bool,
}

impl Store {
    pub fn list(&self) -> Vec<ModelInfo> {
        let (selected, free) = (self.selected().ok().map(|model| model.id), free_memory());
        let fits = |id: &String, bytes: u64| bytes <= free || Some(id) == selected.as_ref();
        let known = CATALOGUE.models.iter().map(|entry| ModelInfo {
            id: entry.id.clone(),
            title: entry.title.clone(),
            about: entry.about.clone(),
            licence: entry.licence.clone(),
            download_bytes: entry.weights().files.iter().map(|file| file.bytes).sum(),
            memory_bytes: entry.memory_bytes,
            measured: entry.measured,
            installed: self.weights_of(entry).exists(),
            selected: Some(&entry.id) == selected.as_ref(),
            recommended: entry.id == recommended(free).id,
            fits: fits(&entry.id, entry.memory_bytes),
            removable: self.removable(&entry.id).is_ok(),
        });
        let files = fs::read_dir(self.folders.data.join("models")).into_iter().flatten().flatten();
        let mut imported: Vec<_> = files
            .filter(|file| file.path().extension().is_some_and(|extension| extension == "gguf"))
            .map(|file| {
                let id = crate::store::stem(&file.path());
                let memory_bytes = file.metadata().map_or(0, |file| file.len()) + 400_000_000;
                ModelInfo {
                    title: id.clone(),
                    about: "A file that you imported.".into(),
                    licence: "Imported".into(),
                    download_bytes: 0,
                    memory_bytes,
                    measured: false,
                    installed: true,
                    selected: Some(&id) == selected.as_ref(),
                    recommended: false,
                    fits: fits(&id, memory_bytes),
                    removable: self.removable(&id).is_ok(),
                    id,
                }
            })
            .collect();
        imported.sort_by(|a, b| a.id.cmp(&b.id));
        known.chain(imported).collect()
    }
}

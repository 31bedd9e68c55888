//! The models on this computer, and which one is in use.

use crate::catalogue::{self, CATALOGUE};
use crate::{EmbedderFiles, convert, download, gguf};
use anyhow::{Context, Result, bail};
use hunch_system::{Folders, Job, disk};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ModelInfo {
    pub id: String,
    pub title: String,
    pub licence: String,
    #[ts(type = "number")]
    pub download_bytes: u64,
    #[ts(type = "number")]
    pub memory_bytes: u64,
    pub measured: bool,
    pub installed: bool,
    pub selected: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ModelFile {
    pub id: String,
    pub path: PathBuf,
}

impl ModelFile {
    /// Fails with advice if the file is missing, cut short or not a model.
    pub fn check(&self) -> Result<()> {
        let id = &self.id;
        match catalogue::find(id) {
            Some(_) if !self.path.exists() => bail!(
                "The model {id} is not on this computer yet. Download it under Models or with \
                 `hunch model get {id}`, or bring one on a USB stick: `hunch model import FILE`."
            ),
            Some(_) => {
                gguf::check(&self.path).map_err(|error| anyhow::anyhow!("{error} `hunch model get {id}` replaces it."))
            }
            None => gguf::check(&self.path),
        }
    }
}

const SETTINGS_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Settings {
    version: u32,
    model: String,
}

#[derive(Clone)]
pub struct Store {
    folders: Folders,
    /// `HUNCH_MODEL`, which wins over the settings.
    forced: Option<String>,
    /// `HUNCH_EMBEDDER`, a folder that wins over the catalogue's embedding model.
    forced_embedder: Option<PathBuf>,
}

impl Store {
    pub fn new(folders: Folders, forced: Option<String>) -> Store {
        let forced_embedder = std::env::var_os("HUNCH_EMBEDDER").filter(|path| !path.is_empty()).map(PathBuf::from);
        Store { folders, forced, forced_embedder }
    }

    pub fn embedder(&self) -> Result<EmbedderFiles> {
        let id = &CATALOGUE.embedder.id;
        match &self.forced_embedder {
            Some(folder) => EmbedderFiles::in_folder(&folder.to_string_lossy(), folder).with_context(|| {
                format!("HUNCH_EMBEDDER names {}, which has no config.json and model.safetensors.", folder.display())
            }),
            None => EmbedderFiles::in_folder(id, &self.folders.cache.join("models").join(id)).with_context(|| {
                format!("The embedding model is not on this computer yet. Download it with `hunch model get {id}`.")
            }),
        }
    }

    fn get_embedder(&self, job: &Job) -> Result<ModelFile> {
        let (entry, models) = (&CATALOGUE.embedder, self.folders.cache.join("models"));
        let (path, partial) = (models.join(&entry.id), models.join(format!("{}.download", entry.id)));
        let _only_download = disk::lock(&models.join(format!("{}.lock", entry.id)))?;
        let is_whole =
            |file: &catalogue::File| fs::metadata(path.join(&file.name)).is_ok_and(|has| has.len() == file.bytes);
        if !entry.files.iter().all(is_whole) {
            for file in &entry.files {
                download::fetch(entry, file, &partial, None, job)?;
            }
            if path.exists() {
                fs::remove_dir_all(&path)?;
            }
            fs::rename(&partial, &path)?;
        }
        Ok(ModelFile { id: entry.id.clone(), path })
    }

    pub fn selected(&self) -> Result<ModelFile> {
        match &self.forced {
            Some(name) => self.locate(name),
            None => self.locate(&self.settings()?.map_or(CATALOGUE.default.clone(), |settings| settings.model)),
        }
    }

    pub fn list(&self) -> Vec<ModelInfo> {
        let selected = self.selected().ok().map(|model| model.id);
        let known = CATALOGUE.models.iter().map(|entry| ModelInfo {
            id: entry.id.clone(),
            title: entry.title.clone(),
            licence: entry.licence.clone(),
            download_bytes: entry.files.iter().map(|file| file.bytes).sum(),
            memory_bytes: entry.memory_bytes,
            measured: entry.measured,
            installed: self.downloaded(&entry.id).exists(),
            selected: Some(&entry.id) == selected.as_ref(),
        });
        let files = fs::read_dir(self.folders.data.join("models")).into_iter().flatten().flatten();
        let mut imported: Vec<_> = files
            .filter(|file| file.path().extension().is_some_and(|extension| extension == "gguf"))
            .map(|file| {
                let id = stem(&file.path());
                ModelInfo {
                    title: id.clone(),
                    licence: "Imported".into(),
                    download_bytes: 0,
                    memory_bytes: file.metadata().map_or(0, |file| file.len()) + 400_000_000,
                    measured: false,
                    installed: true,
                    selected: Some(&id) == selected.as_ref(),
                    id,
                }
            })
            .collect();
        imported.sort_by(|a, b| a.id.cmp(&b.id));
        known.chain(imported).collect()
    }

    /// Downloads and converts a catalogue model, unless it is here and whole.
    pub fn get(&self, name: &str, job: &Job) -> Result<ModelFile> {
        if name == CATALOGUE.embedder.id {
            return self.get_embedder(job);
        }
        let model = self.locate(name)?;
        let Some(entry) = catalogue::find(name) else {
            return model.check().map(|()| model);
        };
        let models = self.folders.cache.join("models");
        let _only_download = disk::lock(&models.join(format!("{name}.lock")))?;
        if model.check().is_ok() {
            return Ok(model);
        }
        let partial = models.join(format!("{name}.download"));
        for file in &entry.files {
            download::fetch(entry, file, &partial, None, job)?;
        }
        match &entry.convert {
            Some(conversion) => convert::to_gguf(&partial, conversion, &model.path, job)?,
            None => fs::rename(partial.join(&entry.files[0].name), &model.path)?,
        }
        fs::remove_dir_all(&partial)?;
        Ok(model)
    }

    pub fn select(&self, name: &str) -> Result<ModelFile> {
        let model = self.locate(name)?;
        model.check()?;
        let is_installed = [self.downloaded(name), self.imported(name)].contains(&model.path);
        let model_name = if is_installed { name.into() } else { model.path.display().to_string() };
        let settings = Settings { version: SETTINGS_VERSION, model: model_name };
        disk::write(&self.settings_path(), serde_json::to_string_pretty(&settings)?)?;
        Ok(model)
    }

    /// Copies a GGUF file in and selects it, so that the USB stick can be taken away.
    pub fn import(&self, source: &Path, job: &Job) -> Result<ModelFile> {
        gguf::check(source)?;
        let mut id = stem(source);
        if catalogue::find(&id).is_some() {
            id += "-imported";
        }
        job.stage("Copying the model");
        let mut file = fs::File::open(source).map_err(|error| disk::explain("read", source, &error))?;
        disk::write_with(&self.imported(&id), |copy| std::io::copy(&mut file, copy).map(drop))?;
        self.select(&id)
    }

    fn locate(&self, name: &str) -> Result<ModelFile> {
        let as_path = Path::new(name);
        let (id, path) = if catalogue::find(name).is_some() {
            (name.into(), self.downloaded(name))
        } else if self.imported(name).is_file() && as_path.components().count() == 1 {
            (name.into(), self.imported(name))
        } else if as_path.is_file() || name.ends_with(".gguf") {
            (as_path.file_name().unwrap_or_default().to_string_lossy().into(), std::path::absolute(as_path)?)
        } else {
            bail!("There is no model called {name}. `hunch model list` shows the ones that Hunch knows.");
        };
        Ok(ModelFile { id, path })
    }

    fn settings(&self) -> Result<Option<Settings>> {
        let path = self.settings_path();
        let Ok(bytes) = fs::read(&path) else { return Ok(None) };
        let advice = || format!("Hunch cannot read {}. Choose a model again to replace it", path.display());
        let settings: Settings = serde_json::from_slice(&bytes).with_context(advice)?;
        if settings.version > SETTINGS_VERSION {
            bail!("{} was written by a newer Hunch. Update Hunch, or choose a model again.", path.display());
        }
        Ok(Some(settings))
    }

    fn settings_path(&self) -> PathBuf {
        self.folders.data.join("settings.json")
    }

    fn downloaded(&self, id: &str) -> PathBuf {
        self.folders.cache.join("models").join(format!("{id}.gguf"))
    }

    fn imported(&self, id: &str) -> PathBuf {
        self.folders.data.join("models").join(format!("{id}.gguf"))
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

//! The models on this computer, and which one is in use.

use crate::catalogue::{self, CATALOGUE, Entry};
use crate::settings::Settings;
use crate::{Base, EmbedderFiles, ModelFile, convert, download, gguf, memory};
use anyhow::{Context, Result, bail, ensure};
use hunch_system::{Folders, Job, disk, fingerprint, platform};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

/// Chosen once, before a model of Hunch's own has taken any of the memory.
static FREE_AT_START: LazyLock<u64> = LazyLock::new(memory::free_memory);

#[derive(Clone)]
pub struct Store {
    pub(crate) folders: Folders,
    /// `HUNCH_MODEL`, which wins over the settings.
    forced: Option<String>,
    /// `HUNCH_ADAPTER`, a file from `hunch train`.
    forced_adapter: Option<PathBuf>,
    /// `HUNCH_EMBEDDER`, a folder that wins over the catalogue's embedding model.
    forced_embedder: Option<PathBuf>,
}

impl Store {
    pub fn new(folders: Folders, forced: Option<String>) -> Store {
        let path = |name| std::env::var_os(name).and_then(|path| std::path::absolute(path).ok());
        Store { folders, forced, forced_adapter: path("HUNCH_ADAPTER"), forced_embedder: path("HUNCH_EMBEDDER") }
    }

    /// One that always selects this model and this adapter.
    pub fn forcing(&self, model: &str, adapter: Option<PathBuf>) -> Store {
        Store { forced: Some(model.into()), forced_adapter: adapter, ..self.clone() }
    }

    pub fn embedder(&self) -> Result<EmbedderFiles> {
        let id = &CATALOGUE.embedder.id;
        match &self.forced_embedder {
            Some(folder) => EmbedderFiles::in_folder(&folder.to_string_lossy(), folder).with_context(|| {
                format!("HUNCH_EMBEDDER names {}, which has no config.json and model.safetensors.", folder.display())
            }),
            None => EmbedderFiles::in_folder(id, &self.folders.resource(&format!("models/{id}"))).with_context(|| {
                format!("The embedding model is not on this computer yet. Download it with `hunch model get {id}`.")
            }),
        }
    }

    pub fn get_embedder(&self, job: &Job) -> Result<ModelFile> {
        let (entry, models) = (&CATALOGUE.embedder, self.folders.cache.join("models"));
        let (path, partial) =
            (self.folders.resource(&format!("models/{}", entry.id)), models.join(format!("{}.download", entry.id)));
        let _only_download = turn(&models.join(format!("{}.lock", entry.id)), job)?;
        let is_whole =
            |file: &catalogue::File| fs::metadata(path.join(&file.name)).is_ok_and(|has| has.len() == file.bytes);
        if !entry.files.iter().all(is_whole) {
            for file in &entry.files {
                download::fetch(entry, file, &partial, None, job)?;
            }
            if path.exists() {
                fs::remove_dir_all(&path)?;
            }
            disk::rename(&partial, &path)?;
        }
        Ok(ModelFile { id: entry.id.clone(), path, adapter: None })
    }

    /// The model that reads beliefs.
    pub fn selected(&self) -> Result<ModelFile> {
        let chosen = self
            .forced
            .clone()
            .map_or_else(|| Ok(Settings::load(&self.folders.data)?.model), |name| anyhow::Ok(Some(name)))?;
        let model = self.locate(chosen.as_deref().unwrap_or_else(|| self.unchosen()))?;
        Ok(ModelFile { adapter: self.forced_adapter.clone().or(model.adapter), ..model })
    }

    /// The recommended model, unless only the other tuned one is here.
    fn unchosen(&self) -> &'static str {
        let best = memory::recommended(*FREE_AT_START);
        let others = CATALOGUE.models.iter().filter(|entry| entry.base.is_some());
        &[best].into_iter().chain(others).find(|entry| self.weights_of(entry).exists()).unwrap_or(best).id
    }

    /// A course's adapter on the model that it was trained for, if that is on this computer.
    pub fn with_adapter(&self, adapter: &Path) -> Result<ModelFile> {
        let model = self.locate(&Base::of_adapter_file(adapter)?.name)?;
        Ok(ModelFile { adapter: Some(adapter.into()), ..model })
    }

    /// How far a model is believed: as it was calibrated on this computer, or else for the catalogue.
    pub fn trust(&self, model: &ModelFile) -> Option<serde_json::Value> {
        let own =
            Settings::load(&self.folders.data).ok().and_then(|mut settings| settings.trust.remove(&name_of(model)));
        let is_alike = |entry: &&Entry| entry.base.is_some() == model.adapter.is_some();
        let mut alike = CATALOGUE.models.iter().filter(is_alike);
        own.or_else(|| alike.find(|entry| entry.weights().id == model.untuned().id)?.trust.clone())
    }

    pub fn set_trust(&self, model: &ModelFile, trust: serde_json::Value) -> Result<()> {
        let mut settings = Settings::load(&self.folders.data)?;
        settings.trust.insert(name_of(model), trust);
        settings.save(&self.folders.data)
    }

    /// Downloads the selected model if need be.
    pub fn get_selected(&self, job: &Job) -> Result<ModelFile> {
        let selected = self.selected()?;
        match selected.check() {
            Err(_) if catalogue::find(&selected.id).is_some() => drop(self.get(&selected.id, job)?),
            // A file of the user's own cannot be fetched.
            checked => checked?,
        }
        Ok(selected)
    }

    /// Downloads and converts a catalogue model, unless it is here and whole.
    pub fn get(&self, name: &str, job: &Job) -> Result<ModelFile> {
        if name == CATALOGUE.embedder.id {
            return self.get_embedder(job);
        }
        let model = self.locate(name)?;
        let Some(entry) = catalogue::find(name).map(Entry::weights) else {
            return model.check().map(|()| model);
        };
        let (name, models) = (&entry.id, self.folders.cache.join("models"));
        let _only_download = turn(&models.join(format!("{name}.lock")), job)?;
        if model.untuned().check().is_ok() {
            return Ok(model);
        }
        let partial = models.join(format!("{name}.download"));
        for file in &entry.files {
            download::fetch(entry, file, &partial, None, job)?;
        }
        match &entry.convert {
            Some(conversion) => convert::to_gguf(&partial, conversion, &model.path, job)?,
            None => disk::rename(partial.join(&entry.files[0].name), &model.path)?,
        }
        fs::remove_dir_all(&partial)?;
        Ok(model)
    }

    pub fn select(&self, name: &str) -> Result<ModelFile> {
        let model = self.locate(name)?;
        model.check()?;
        let is_installed = catalogue::find(name).is_some() || self.imported(name) == model.path;
        let model_name = if is_installed { name.into() } else { model.path.display().to_string() };
        // Choosing a model is the way to replace settings that cannot be read.
        let mut settings = Settings::load(&self.folders.data).unwrap_or_default();
        settings.model = Some(model_name);
        settings.save(&self.folders.data)?;
        Ok(model)
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        let path = self.removable(name)?;
        fs::remove_file(&path).map_err(|error| disk::explain("delete", &path, &error))
    }

    pub(crate) fn removable(&self, name: &str) -> Result<PathBuf> {
        let path = self.locate(name)?.path;
        let is_ours = [&self.folders.cache, &self.folders.data]
            .iter()
            .any(|folder| path.parent() == Some(&folder.join("models")));
        ensure!(path.exists() && is_ours, "Hunch can delete only a model that you downloaded or imported.");
        ensure!(
            !self.selected().is_ok_and(|model| model.path == path),
            "{name} is in use. Choose another model first."
        );
        Ok(path)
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

    /// By its name in the catalogue, the name that it was imported under, or its path.
    pub fn locate(&self, name: &str) -> Result<ModelFile> {
        let (as_path, entry) = (Path::new(name), catalogue::find(name));
        let (id, path) = if let Some(entry) = entry {
            (name.into(), self.weights_of(entry))
        } else if self.imported(name).is_file() && as_path.components().count() == 1 {
            (name.into(), self.imported(name))
        } else if as_path.is_file() || name.ends_with(".gguf") {
            (as_path.file_name().unwrap_or_default().to_string_lossy().into(), std::path::absolute(as_path)?)
        } else {
            bail!("There is no model called {name}. `hunch model list` shows the ones that Hunch knows.");
        };
        let adapter = entry.and_then(Entry::adapter).map(|bytes| self.keep_adapter(bytes));
        Ok(ModelFile { id, path, adapter: adapter.transpose()? })
    }

    /// llama.cpp reads an adapter only from a file.
    pub fn keep_adapter(&self, bytes: &[u8]) -> Result<PathBuf> {
        // Any training changes the whole of an adapter, so its two ends tell it from another.
        let ends = [&bytes[..bytes.len().min(1 << 16)], &bytes[bytes.len().saturating_sub(1 << 16)..]];
        let name = fingerprint(ends.concat());
        let path = self.folders.cache.join("adapters").join(format!("{name}.gguf"));
        if !fs::metadata(&path).is_ok_and(|file| file.len() == bytes.len() as u64) {
            disk::write(&path, bytes)?;
        }
        Ok(path)
    }

    pub(crate) fn weights_of(&self, entry: &Entry) -> PathBuf {
        let name = format!("{}.gguf", entry.weights().id);
        let usual = self.folders.resource(&format!("models/{name}"));
        // A release has its largest model in a file of its own, beside the archive.
        let beside = platform::folders_around_program().into_iter().map(|folder| folder.join(&name));
        [usual.clone()].into_iter().chain(beside).find(|path| path.is_file()).unwrap_or(usual)
    }

    fn imported(&self, id: &str) -> PathBuf {
        self.folders.data.join("models").join(format!("{id}.gguf"))
    }
}

/// Another Hunch may hold the lock for as long as its download takes, so the wait is shown and can be cancelled.
fn turn(lock: &Path, job: &Job) -> Result<fs::File> {
    while fs::File::open(lock).is_ok_and(|file| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))) {
        job.stage("Waiting for the download that is already under way");
        job.check()?;
        std::thread::sleep(Duration::from_millis(200));
    }
    disk::lock(lock)
}

/// An adapter counts by its file's name.
fn name_of(model: &ModelFile) -> String {
    model.adapter.as_ref().map_or(model.id.clone(), |adapter| format!("{}+{}", model.id, stem(adapter)))
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

//! The packs on this computer, and the folders in which their exercises are worked on.

use crate::archive::{self, is_name, listed};
use crate::origin::Origin;
use crate::pack::{EXTENSION, Pack};
use crate::views::{Added, PackView, Shelf, exercise_views};
use anyhow::{Result, ensure};
use hunch_language::Languages;
use hunch_model::Store;
use hunch_system::{Folders, disk, lock};
use hunch_workspace::Target;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

type SizeAndDate = (u64, Option<SystemTime>);

pub struct Courses {
    pub(crate) data: PathBuf,
    /// Where code is given its data while it is marked.
    pub(crate) stages: PathBuf,
    pub(crate) languages: Languages,
    pub(crate) store: Store,
    opened: Mutex<HashMap<PathBuf, (SizeAndDate, Arc<Pack>)>>,
    /// The solution that was compiled last, and what it is the solution of.
    pub(crate) reference: Mutex<Option<(String, Arc<Target>)>>,
}

impl Courses {
    pub fn new(folders: &Folders, languages: &Languages, store: &Store) -> Courses {
        Courses {
            data: folders.data.clone(),
            stages: crate::marking::progress::home(folders),
            languages: languages.clone(),
            store: store.clone(),
            opened: Mutex::default(),
            reference: Mutex::default(),
        }
    }

    pub(crate) fn file_of(&self, id: &str) -> Result<PathBuf> {
        let path = self.data.join("packs").join(format!("{id}.{EXTENSION}"));
        ensure!(
            is_name(id) && path.exists(),
            "There is no pack called {id} on this computer. `hunch pack add FILE` adds one."
        );
        Ok(path)
    }

    pub(crate) fn open(&self, path: &Path) -> Result<Arc<Pack>> {
        let about = fs::metadata(path).map_err(|error| disk::explain("open", path, &error))?;
        let (now, mut opened) = ((about.len(), about.modified().ok()), lock(&self.opened));
        if opened.get(path).is_none_or(|(then, _)| *then != now) {
            opened.insert(path.into(), (now, Arc::new(Pack::open(path, &self.languages)?)));
        }
        Ok(opened[path].1.clone())
    }

    pub fn pack(&self, id: &str) -> Result<Arc<Pack>> {
        self.open(&self.file_of(id)?)
    }

    pub fn shelf(&self) -> Shelf {
        let (attempts, mut problems) = self.attempts();
        let mut packs = Vec::new();
        for path in
            listed(&self.data.join("packs")).iter().filter(|path| path.extension().is_some_and(|end| end == EXTENSION))
        {
            let pack = match self.open(path) {
                Ok(pack) => pack,
                Err(error) => {
                    problems.push(format!("{error:#}"));
                    continue;
                }
            };
            let (about, ours) = (pack.about.clone(), attempts.iter().filter(|attempt| attempt.pack == pack.id()));
            packs.push(PackView {
                exercises: exercise_views(&pack.exercises, &self.data.join("courses").join(&about.id)),
                attempts: ours.filter_map(|attempt| self.view_of(attempt).ok()).collect(),
                timed: pack.timed().iter().map(|it| it.title.clone()).collect(),
                id: about.id,
                title: about.title,
                version: about.version,
                minutes: about.minutes,
            });
        }
        Shelf { packs, problems }
    }

    /// It takes the place of a pack with the same id. The student's code stays.
    pub fn add(&self, pack: &Pack) -> Result<Added> {
        disk::write(&self.data.join("packs").join(format!("{}.{EXTENSION}", pack.id())), pack.to_bytes()?)?;
        let mut shelf = self.shelf();
        shelf.problems.extend(pack.adapter_warning());
        Ok(Added { id: pack.id().into(), shelf })
    }

    /// The student's code and attempts stay, and come back with the pack.
    pub fn remove(&self, id: &str) -> Result<Shelf> {
        let path = self.file_of(id)?;
        fs::remove_file(&path).map_err(|error| disk::explain("delete", &path, &error))?;
        Ok(self.shelf())
    }

    /// The folder to work in. It starts with the starter code, and an attempt has folders of its own.
    pub fn workspace(&self, pack: &str, exercise: &str, attempt: Option<&str>) -> Result<PathBuf> {
        let origin = Origin::new(pack, exercise, attempt);
        let pack = self.pack_of(&origin)?;
        let exercise = pack.exercise(exercise)?;
        let is_offered = attempt.is_none() || pack.timed().iter().any(|it| it.id == exercise.id);
        ensure!(is_offered, "{} is not part of a timed attempt. `hunch pack list` shows what is.", exercise.title);
        let parent = attempt.map_or(Ok(self.data.join("courses").join(pack.id())), |id| self.work_of(id))?;
        let folder = parent.join(&exercise.id);
        let has_code =
            archive::gather(&folder, |file| exercise.language.is_source(file)).is_ok_and(|files| !files.is_empty());
        if !has_code || !Origin::path(&folder).exists() {
            archive::unpack(&exercise.starter, &folder)?;
        }
        origin.save(&folder)?;
        Ok(folder)
    }
}

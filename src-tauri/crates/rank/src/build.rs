//! Compiles the tests and what they use into a folder, each file only when it or something that it uses has changed.

use crate::built::Built;
use crate::on_save::{BUILDING, OnSave};
use anyhow::Result;
use hunch_language::{Compiles, Source};
use hunch_system::{Job, fingerprint};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

impl OnSave {
    pub fn classes(&self) -> PathBuf {
        self.folder.join("classes")
    }

    pub fn libraries(&self) -> Vec<PathBuf> {
        let tested = self.kept.index.test_classes.values();
        let by_folder: BTreeMap<_, _> = tested.map(|path| (Path::new(path).parent(), path)).collect();
        let (mut found, mut seen): (Vec<_>, _) =
            (by_folder.values().flat_map(|path| self.workspace.project.libraries(path)).collect(), HashSet::new());
        found.retain(|library| seen.insert(library.clone()));
        found
    }

    /// Whether two files that the tests need declare one class, as a folder of exercises with a Main in each does.
    pub(crate) fn has_twins(&self) -> bool {
        let (index, mut seen) = (&self.kept.index, HashSet::new());
        index.needed().iter().flat_map(|path| &index.files[*path].classes).any(|class| !seen.insert(&class.name))
    }

    /// Whether code opens a data file by a path from a folder other than the root, as in a folder of exercises.
    pub(crate) fn has_homes(&self) -> bool {
        let is_exercise = |file: &&String| {
            Path::new(file).parent().is_some_and(|folder| !folder.starts_with("src") && folder != Path::new(""))
        };
        let data = self.workspace.project.data_files("").unwrap_or_default();
        let mut data = data.iter().filter(is_exercise).peekable();
        if data.peek().is_none() {
            return false;
        }
        let mut quoting = HashMap::<String, Vec<&String>>::new();
        for source in self.kept.index.files.keys() {
            let text = self.workspace.project.read(source).map(|read| read.text).unwrap_or_default();
            text.split(['"', '\'']).for_each(|piece| quoting.entry(piece.into()).or_default().push(source));
        }
        data.any(|file| {
            let (folder, name) = file.rsplit_once('/').unwrap_or_default();
            quoting.get(name).is_some_and(|sources| sources.iter().any(|source| Path::new(source).starts_with(folder)))
        })
    }

    fn remove_classes<'a>(&self, classes: impl Iterator<Item = &'a String>) {
        let language = &self.workspace.project.language;
        classes.for_each(|class| drop(fs::remove_file(self.classes().join(language.built_path(class)))));
    }

    pub fn build(&mut self, job: &Job) -> Compiles<()> {
        if let Some(problems) = self.workspace.project.unreadable(self.kept.index.needed()) {
            return Ok(Err(problems));
        }
        let libraries = self.libraries();
        let against = fingerprint(format!(
            "{:?}",
            libraries
                .iter()
                .map(|library| (library, fs::metadata(library).map(|it| it.len()).ok()))
                .collect::<Vec<_>>()
        ));
        if against != self.kept.built.against || !self.classes().exists() {
            // The folder itself stays, since a worker's right to read it would not pass to a new one.
            for old in fs::read_dir(self.classes()).into_iter().flatten().flatten().map(|entry| entry.path()) {
                if old.is_dir() { fs::remove_dir_all(old) } else { fs::remove_file(old) }?;
            }
            self.kept.built = Built { against, files: BTreeMap::new() };
        }
        fs::create_dir_all(self.classes()).and_then(|()| fs::write(self.folder.join(BUILDING), ""))?;
        self.compile(&libraries, job)
    }

    fn compile(&mut self, libraries: &[PathBuf], job: &Job) -> Compiles<()> {
        let needed: BTreeSet<String> = self.kept.index.needed().into_iter().map(String::from).collect();
        for path in self.kept.built.files.keys().filter(|path| !needed.contains(*path)).cloned().collect::<Vec<_>>() {
            let classes = self.kept.built.files.remove(&path).map_or(Vec::new(), |(_, file)| file.classes);
            self.remove_classes(classes.iter());
            self.kept.built.spoil(classes);
            self.is_dirty = true;
        }
        loop {
            let is_stale = |path: &&String| {
                self.kept.built.files.get(*path).is_none_or(|(hash, _)| *hash != self.kept.index.files[*path].hash)
            };
            let source = |path: &String| {
                Ok(Source { path: path.clone(), text: self.workspace.project.read(path)?.text, ..Source::default() })
            };
            let sources: Vec<_> = needed.iter().filter(is_stale).map(source).collect::<Result<_>>()?;
            if sources.is_empty() {
                return Ok(Ok(()));
            }
            job.check()?;
            job.stage("Compiling your code");
            // It is never cancelled half way, which would cost the warm compiler.
            let language = &self.workspace.project.language;
            let compiled = match language.build(&sources, libraries, &self.classes(), &Job::quiet())? {
                Ok(compiled) => compiled,
                Err(problems) => return Ok(Err(problems)),
            };
            let (mut reshaped, mut gone, mut lost_a_class) = (Vec::new(), Vec::new(), Vec::new());
            for (path, new) in &compiled {
                if let Some((_, old)) = self.kept.built.files.get(path) {
                    gone.extend(
                        old.classes
                            .iter()
                            .filter(|class| !compiled.values().any(|it| it.classes.contains(class)))
                            .cloned(),
                    );
                    lost_a_class.extend(
                        old.classes
                            .iter()
                            .any(|class| !class.contains('$') && gone.contains(class))
                            .then(|| path.clone()),
                    );
                    reshaped.extend(
                        old.classes
                            .iter()
                            .filter(|_| old.shape != new.shape || old.constants != new.constants)
                            .cloned(),
                    );
                }
            }
            self.remove_classes(gone.iter());
            self.kept.built.spoil(reshaped);
            for (path, file) in compiled {
                self.kept.built.files.insert(path.clone(), (self.kept.index.files[&path].hash.clone(), file));
            }
            // The compiler may have found a class that has gone among the old ones, so its file is compiled again without it.
            for (_, (hash, _)) in self.kept.built.files.iter_mut().filter(|(path, _)| lost_a_class.contains(*path)) {
                hash.clear();
            }
            self.is_dirty = true;
        }
    }
}

//! Compiles the tests and what they use into a folder, each file only when it or something that it uses has changed.

use crate::Suite;
use crate::suite::BUILDING;
use anyhow::Result;
use hunch_engine::Interruption;
use hunch_java::{BuiltFile, Problem, Source};
use hunch_system::{Job, fingerprint};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default, Serialize, Deserialize)]
pub struct Built {
    /// A fingerprint of the jars.
    against: String,
    /// Each with the hash of the text that it was compiled from, which is empty while it has to be compiled again.
    files: BTreeMap<String, (String, BuiltFile)>,
}

impl Built {
    /// Marks the files that use any of these classes, however indirectly.
    fn spoil(&mut self, classes: Vec<String>) {
        let (mut changed, mut seen) = (HashSet::<_>::from_iter(classes), HashSet::new());
        loop {
            let users = self.files.iter_mut().filter(|(path, (_, file))| {
                !seen.contains(*path) && file.uses.iter().any(|used| changed.contains(used))
            });
            let users: Vec<_> = users.collect();
            if users.is_empty() {
                return;
            }
            for (path, (hash, file)) in users {
                hash.clear();
                changed.extend(file.classes.iter().cloned());
                seen.insert(path.clone());
            }
        }
    }
}

impl Suite {
    pub fn classes(&self) -> PathBuf {
        self.folder.join("classes")
    }

    pub fn classpath(&self) -> Vec<PathBuf> {
        let tested = self.kept.index.test_classes.values();
        let by_folder: BTreeMap<_, _> = tested.map(|path| (Path::new(path).parent(), path)).collect();
        let (mut jars, mut seen): (Vec<_>, _) =
            (by_folder.values().flat_map(|path| self.project.classpath(path)).collect(), HashSet::new());
        jars.retain(|jar| seen.insert(jar.clone()));
        jars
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
        let data = self.project.data_files("").unwrap_or_default();
        let mut data = data.iter().filter(is_exercise).peekable();
        if data.peek().is_none() {
            return false;
        }
        let mut quoting = HashMap::<String, Vec<&String>>::new();
        for source in self.kept.index.files.keys() {
            let text = self.project.read(source).map(|read| read.text).unwrap_or_default();
            text.split('"').for_each(|piece| quoting.entry(piece.into()).or_default().push(source));
        }
        data.any(|file| {
            let (folder, name) = file.rsplit_once('/').unwrap_or_default();
            quoting.get(name).is_some_and(|sources| sources.iter().any(|source| Path::new(source).starts_with(folder)))
        })
    }

    fn remove_classes<'a>(&self, classes: impl Iterator<Item = &'a String>) {
        classes.for_each(|class| drop(fs::remove_file(self.classes().join(class.replace('.', "/") + ".class"))));
    }

    /// Ends the job with `CodeError` if a file does not compile.
    pub fn build(&mut self, job: &Job) -> Result<()> {
        let classpath = self.classpath();
        let against = fingerprint(format!(
            "{:?}",
            classpath.iter().map(|jar| (jar, fs::metadata(jar).map(|it| it.len()).ok())).collect::<Vec<_>>()
        ));
        if against != self.kept.built.against || !self.classes().exists() {
            // The folder itself stays, since a worker's right to read it would not pass to a new one.
            for old in fs::read_dir(self.classes()).into_iter().flatten().flatten().map(|entry| entry.path()) {
                if old.is_dir() { fs::remove_dir_all(old) } else { fs::remove_file(old) }?;
            }
            self.kept.built = Built { against, files: BTreeMap::new() };
        }
        fs::create_dir_all(self.classes()).and_then(|()| fs::write(self.folder.join(BUILDING), ""))?;
        self.compile(&classpath, job)
    }

    fn compile(&mut self, classpath: &[PathBuf], job: &Job) -> Result<()> {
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
                Ok(Source { path: path.clone(), text: self.project.read(path)?.text, ..Source::default() })
            };
            let sources: Vec<_> = needed.iter().filter(is_stale).map(source).collect::<Result<_>>()?;
            if sources.is_empty() {
                return Ok(());
            }
            job.check()?;
            job.stage("Compiling your code");
            // It is never cancelled half way, which would cost the warm compiler.
            let compiled = self.engine.service()?.build(&sources, classpath, &self.classes(), &Job::quiet())?;
            let compiled =
                compiled.map_err(|errors| Interruption::CodeError(errors.into_iter().map(Problem::from).collect()))?;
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
            // javac may have found a class that has gone among the old ones, so its file is compiled again without it.
            for (_, (hash, _)) in self.kept.built.files.iter_mut().filter(|(path, _)| lost_a_class.contains(*path)) {
                hash.clear();
            }
            self.is_dirty = true;
        }
    }
}

//! The files that code may open besides its classes, and whether they have changed. See docs/containment.md.

use super::{Project, beneath, build, canonical, folder, is_shared, joined, walk};
use crate::{Code, Compiled, Unit};
use anyhow::Result;
use hunch_system::fingerprint;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{self, Metadata};
use std::path::{Component, Path};
use std::time::{SystemTime, UNIX_EPOCH};
use walkdir::WalkDir;

const NEVER_DATA: [&str; 6] = [".class", ".jar", ".ctxt", ".bluej", ".iml", "~"];
/// A run that used more is taken to depend on their whole folders.
const MOST_NOTED: usize = 100;
const MOST_WALKED: usize = 100_000;

/// What a run opened or looked for, by its path from the root, and what was there then.
/// A path that ends in `/` stands for every data file beneath that folder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DataUsed(BTreeMap<String, String>);

/// Today's data files. Each is looked at once.
pub struct DataNow<'a> {
    root: &'a Path,
    seen: HashMap<String, String>,
}

impl Project {
    /// What a worker needs to run a compiled unit. With `Compiled::default()`, it is enough for `prepare`.
    pub fn code(&self, unit: &Unit, compiled: &Compiled) -> Result<Code> {
        let data_files = self.data_files(&unit.target)?;
        let home = self.working_folder(unit, &data_files);
        Ok(Code {
            classes: compiled.classes.clone(),
            target_classes: compiled.target_classes.clone(),
            classpath: unit.classpath.clone(),
            project: self.root.join(&home),
            data_files: data_files.iter().filter_map(|file| beneath(&home, file)).map(String::from).collect(),
            ..Code::default()
        })
    }

    /// In a place such as Downloads, only those that `file` and its tests name, or with "" that any Java file does.
    pub fn data_files(&self, file: &str) -> Result<Vec<String>> {
        if self.shallow {
            let texts = self.texts_around(file)?;
            return Ok(named(&self.root, texts.iter().flat_map(|text| quoted(text))));
        }
        let mut files = walk::list(&self.root, false)?.others;
        files.retain(|file| could_be_data(file));
        files.sort();
        Ok(files)
    }

    /// Each data file, with something that changes whenever it does.
    pub fn data_versions(&self) -> Result<BTreeMap<String, String>> {
        let files = self.data_files("")?.into_iter().filter(|file| could_be_data(file));
        Ok(files.map(|file| (file.clone(), version(&self.root, &file, None))).collect())
    }

    /// Where a data file may change or appear.
    pub fn data_folders(&self) -> Vec<String> {
        let is_wanted = |entry: &walkdir::DirEntry| {
            let is_unrelated = self.shallow && entry.depth() == 1 && entry.file_name() != "test";
            entry.file_type().is_dir() && !is_unrelated && !walk::is_skipped(entry, &self.root)
        };
        let folders = WalkDir::new(&self.root).min_depth(1).into_iter().filter_entry(is_wanted).flatten();
        let names = folders.filter_map(|entry| walk::slashed(entry.path().strip_prefix(&self.root).ok()?));
        [String::new()].into_iter().chain(names.take(MOST_WALKED)).collect()
    }

    /// Whether code could tell that something at `path` has changed, appeared or gone.
    pub fn is_data(&self, path: &str) -> bool {
        let is_named = || {
            let texts = self.texts_around("").unwrap_or_default();
            let mut names = texts.iter().flat_map(|text| quoted(text)).flat_map(places);
            names.any(|name| name.eq_ignore_ascii_case(path))
        };
        !path.is_empty() && could_be_data(path) && (!self.shallow || is_named())
    }

    fn texts_around(&self, file: &str) -> Result<Vec<String>> {
        if file.is_empty() {
            return Ok(self.files()?.iter().filter_map(|file| self.read(file).ok()).map(|read| read.text).collect());
        }
        let tests = self.own_tests(Some(file))?;
        let files = tests.iter().map(|test| test.file.as_str()).chain([file]);
        Ok(files.flat_map(|file| self.unit(file)).flat_map(|unit| unit.sources).map(|source| source.text).collect())
    }

    /// In a folder of exercises, each is run from its own folder. The paths in the code show which that is.
    fn working_folder(&self, unit: &Unit, data_files: &[String]) -> String {
        let paths: BTreeSet<_> = unit.sources.iter().flat_map(|source| quoted(&source.text)).collect();
        let fits =
            |home: &&str| data_files.iter().filter_map(|file| beneath(home, file)).any(|path| paths.contains(path));
        build::upwards(folder(&unit.target)).find(fits).map_or_else(|| self.build(&unit.target).module, String::from)
    }
}

impl Code {
    /// Whether it lies in a place such as Downloads, so that only its `data_files` belong to it.
    pub fn is_loose(&self) -> bool {
        is_shared(&self.project)
    }

    /// Lets loose code also open the files beside it that the student gave it, as in a belief or an argument.
    pub fn given<'a>(mut self, names: impl IntoIterator<Item = &'a str>) -> Code {
        if self.is_loose() {
            self.data_files.extend(named(&self.project, names.into_iter()));
        }
        self
    }
}

impl DataUsed {
    /// `names` are those that the code in `file` used in `code.project`, during a run that began at `started`.
    pub fn of(root: &Path, file: &str, code: &Code, names: &[String], started: SystemTime) -> DataUsed {
        if names.is_empty() {
            return DataUsed::default();
        }
        let home = code.project.strip_prefix(root).ok().and_then(walk::slashed).unwrap_or_default();
        let is_many = names.len() > MOST_NOTED && !code.is_loose();
        let noted =
            |name: &String| if is_many && could_be_data(name) { format!("{}/", folder(name)) } else { name.clone() };
        let mut paths = BTreeSet::new();
        for name in names.iter().map(noted).collect::<BTreeSet<_>>() {
            match name.strip_suffix('/') {
                Some(listed) => drop(paths.insert(format!("{}/", joined(&home, listed)))),
                // A file that appears nearer to the code makes that its working folder.
                None => paths.extend(build::upwards(folder(file)).chain([&*home]).map(|at| joined(at, &name))),
            }
        }
        DataUsed(paths.into_iter().map(|path| (path.clone(), version(root, &path, Some(started)))).collect())
    }

    /// For tests that do not say what they used.
    pub fn all(project: &Project) -> DataUsed {
        match project.shallow {
            true => DataUsed(project.data_versions().unwrap_or_default()),
            false => DataUsed([("/".into(), version(&project.root, "/", None))].into()),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<'a> DataNow<'a> {
    pub fn of(project: &'a Project) -> DataNow<'a> {
        DataNow { root: &project.root, seen: HashMap::new() }
    }

    pub fn differs_from(&mut self, used: &DataUsed) -> bool {
        let DataNow { root, seen } = self;
        used.0.iter().any(|(path, then)| seen.entry(path.clone()).or_insert_with(|| version(root, path, None)) != then)
    }
}

/// A run that began at `started` may have read either side of a later change, so that matches no version.
fn version(root: &Path, path: &str, started: Option<SystemTime>) -> String {
    let of_file = |about: Metadata| {
        let modified = about.modified().unwrap_or(UNIX_EPOCH);
        if started.is_some_and(|started| (started..=SystemTime::now()).contains(&modified)) {
            return "changing".into();
        }
        format!("{} {}", about.len(), modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos())
    };
    let name = path.strip_suffix('/').unwrap_or(path);
    if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
        return "missing".into();
    }
    if name == path {
        return match fs::metadata(root.join(name)) {
            Ok(about) if about.is_dir() => "folder".into(),
            Ok(about) => of_file(about),
            Err(_) => "missing".into(),
        };
    }
    // Saving a card writes a Java file, which must not make that card stale.
    let is_data = |entry: &walkdir::DirEntry| could_be_data(&entry.file_name().to_string_lossy());
    let entries = WalkDir::new(root.join(name)).min_depth(1).into_iter().filter_entry(is_data).flatten();
    let files = entries.take(MOST_WALKED).filter(|entry| !entry.file_type().is_dir());
    let described = |entry: walkdir::DirEntry| {
        let name = walk::slashed(entry.path().strip_prefix(root).ok()?)?;
        Some(format!("{name} {}\n", of_file(fs::metadata(entry.path()).ok()?)))
    };
    fingerprint(files.filter_map(described).collect::<BTreeSet<_>>().into_iter().collect::<String>())
}

fn could_be_data(path: &str) -> bool {
    !walk::is_java(path) && !is_hidden(path) && !NEVER_DATA.iter().any(|ending| path.ends_with(ending))
}

fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.'))
}

/// Every string literal, and what lies between two of them, which names no file.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').skip(1).filter(|piece| !piece.contains('\n'))
}

/// Where a name in loose code may lead: beside it, or into its `test` folder. A resource's name starts with `/`.
fn places(name: &str) -> Vec<String> {
    let name = name.replace(r"\\", "/");
    let name = name.strip_prefix("./").or(name.strip_prefix('/')).unwrap_or(&name);
    let is_plain = name.split('/').all(|part| !part.is_empty() && !part.contains(['\\', ':'])) && !is_hidden(name);
    let is_near = |path: &String| is_plain && (!path.contains('/') || path.starts_with("test/"));
    [name.to_owned(), format!("test/{name}")].into_iter().filter(is_near).collect()
}

/// As the disk spells them. A link is left out, since it leads to something else.
fn named<'a>(root: &Path, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let found = |path: String| {
        fs::symlink_metadata(root.join(&path)).ok().filter(Metadata::is_file)?;
        let spelt = walk::slashed(canonical(&root.join(&path)).ok()?.strip_prefix(root).ok()?)?;
        (spelt.matches('/').count() == path.matches('/').count() && !is_hidden(&spelt)).then_some(spelt)
    };
    let paths: BTreeSet<_> = names.flat_map(places).collect();
    paths.into_iter().filter_map(found).collect()
}

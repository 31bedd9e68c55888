//! The files that code opens besides its own, and whether they have changed. See docs/containment.md.

use crate::code::Code;
use crate::paths::{canonical, folder, is_shared, joined, slashed, upwards};
use crate::project::Project;
use crate::syntax::Syntax;
use hunch_system::fingerprint;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{self, Metadata};
use std::path::{Component, Path};
use std::time::{SystemTime, UNIX_EPOCH};
use walkdir::WalkDir;

pub const MOST_WALKED: usize = 100_000;
/// A run that used more is taken to depend on their whole folders.
const MOST_NOTED: usize = 100;

/// What a run opened or looked for, by its path from the root, and what was there then.
/// A path that ends in `/` stands for every data file beneath that folder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DataUsed(BTreeMap<String, String>);

/// Today's data files. Each is looked at once.
pub struct DataNow<'a> {
    project: &'a Project,
    seen: HashMap<String, String>,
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
    pub fn of(
        syntax: &dyn Syntax,
        root: &Path,
        file: &str,
        code: &Code,
        names: &[String],
        started: SystemTime,
    ) -> DataUsed {
        if names.is_empty() {
            return DataUsed::default();
        }
        let home = code.project.strip_prefix(root).ok().and_then(slashed).unwrap_or_default();
        let is_many = names.len() > MOST_NOTED && !code.is_loose();
        let noted = |name: &String| {
            if is_many && syntax.could_be_data(name) { format!("{}/", folder(name)) } else { name.clone() }
        };
        let mut paths = BTreeSet::new();
        for name in names.iter().map(noted).collect::<BTreeSet<_>>() {
            match name.strip_suffix('/') {
                Some(listed) => drop(paths.insert(format!("{}/", joined(&home, listed)))),
                // A file that appears nearer to the code makes that its working folder.
                None => paths.extend(upwards(folder(file)).chain([&*home]).map(|at| joined(at, &name))),
            }
        }
        DataUsed(
            paths
                .into_iter()
                .map(|path| (path.clone(), version(&|it| syntax.could_be_data(it), root, &path, Some(started))))
                .collect(),
        )
    }

    /// For tests that do not say what they used.
    pub fn all(project: &Project) -> DataUsed {
        match project.is_loose() {
            true => DataUsed(project.data_versions().unwrap_or_default()),
            false => DataUsed(
                [("/".into(), version(&|it| project.language.could_be_data(it), &project.root, "/", None))].into(),
            ),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<'a> DataNow<'a> {
    pub fn of(project: &'a Project) -> DataNow<'a> {
        DataNow { project, seen: HashMap::new() }
    }

    pub fn differs_from(&mut self, used: &DataUsed) -> bool {
        let DataNow { project, seen } = self;
        let now = |path: &str| version(&|it| project.language.could_be_data(it), &project.root, path, None);
        used.0.iter().any(|(path, then)| seen.entry(path.clone()).or_insert_with(|| now(path)) != then)
    }
}

/// A run that began at `started` may have read either side of a later change, so that matches no version.
pub fn version(could_be_data: &dyn Fn(&str) -> bool, root: &Path, path: &str, started: Option<SystemTime>) -> String {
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
    // Saving a card writes a source file, which must not make that card stale.
    let is_data = |entry: &walkdir::DirEntry| could_be_data(&entry.file_name().to_string_lossy());
    let entries = WalkDir::new(root.join(name)).min_depth(1).into_iter().filter_entry(is_data).flatten();
    let files = entries.take(MOST_WALKED).filter(|entry| !entry.file_type().is_dir());
    let described = |entry: walkdir::DirEntry| {
        let name = slashed(entry.path().strip_prefix(root).ok()?)?;
        Some(format!("{name} {}\n", of_file(fs::metadata(entry.path()).ok()?)))
    };
    fingerprint(files.filter_map(described).collect::<BTreeSet<_>>().into_iter().collect::<String>())
}

pub fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.'))
}

/// Every string literal, and what lies between two of them, which names no file.
pub fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').skip(1).filter(|piece| !piece.contains('\n'))
}

/// Where a name in loose code may lead: beside it, or into its `test` folder. A resource's name starts with `/`.
pub fn places(name: &str) -> Vec<String> {
    let name = name.replace(r"\\", "/");
    let name = name.strip_prefix("./").or(name.strip_prefix('/')).unwrap_or(&name);
    let is_plain = name.split('/').all(|part| !part.is_empty() && !part.contains(['\\', ':'])) && !is_hidden(name);
    let is_near = |path: &String| is_plain && (!path.contains('/') || path.starts_with("test/"));
    [name.to_owned(), format!("test/{name}")].into_iter().filter(is_near).collect()
}

/// As the disk spells them. A link is left out, since it leads to something else.
pub fn named<'a>(root: &Path, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let found = |path: String| {
        fs::symlink_metadata(root.join(&path)).ok().filter(Metadata::is_file)?;
        let spelt = slashed(canonical(&root.join(&path)).ok()?.strip_prefix(root).ok()?)?;
        (spelt.matches('/').count() == path.matches('/').count() && !is_hidden(&spelt)).then_some(spelt)
    };
    let paths: BTreeSet<_> = names.flat_map(places).collect();
    paths.into_iter().filter_map(found).collect()
}

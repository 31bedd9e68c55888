//! The files that code opens besides its own, and whether they have changed. See docs/containment.md.

use crate::code::Code;
pub use crate::folder::names::{is_hidden, named, places, quoted, version};
use crate::paths::{folder, is_shared, joined, slashed, upwards};
use crate::project::Project;
use crate::syntax::Syntax;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::time::SystemTime;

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

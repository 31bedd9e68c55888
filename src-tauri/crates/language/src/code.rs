//! A student's code on its way from text to something that runs.

use hunch_case::Api;
use hunch_system::fingerprint;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// Compiled classes or modules by name. Only their language can read one.
pub type Classes = BTreeMap<String, String>;

/// What a language needs to be given back, such as the version that a project's build uses. Nobody else looks inside.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Private(serde_json::Value);

impl Private {
    pub fn of(content: &impl Serialize) -> Private {
        Private(serde_json::to_value(content).unwrap_or_default())
    }

    pub fn read<T: DeserializeOwned + Default>(&self) -> T {
        T::deserialize(&self.0).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub path: String,
    pub text: String,
    pub package: String,
    pub types: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub target: String,
    /// The target comes first.
    pub sources: Vec<Source>,
    pub optional: Vec<String>,
    /// Files that use the target. They only hint at what it takes, and are no part of the code.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub callers: Vec<Source>,
    #[serde(rename = "classpath")]
    pub libraries: Vec<PathBuf>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Code {
    pub classes: Classes,
    pub target_classes: Vec<String>,
    #[serde(rename = "classpath")]
    pub libraries: Vec<PathBuf>,
    pub project: PathBuf,
    pub data_files: Vec<String>,
    /// Source text by path, for tests that read code which is not in `project`.
    #[serde(default)]
    pub sources: BTreeMap<String, String>,
    /// Further folders that the worker may read.
    #[serde(skip)]
    pub readable: Vec<PathBuf>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BuiltFile {
    pub classes: Vec<String>,
    pub shape: String,
    pub constants: String,
    pub uses: Vec<String>,
}

/// A file that compiles, with all that it uses.
#[derive(Clone, Debug)]
pub struct Compiled {
    pub file: String,
    pub unit: Unit,
    pub api: Api,
    pub code: Code,
    pub dialect: Private,
}

impl Compiled {
    pub fn text(&self) -> &str {
        self.unit.sources.iter().find(|source| source.path == self.file).map_or("", |source| &source.text)
    }

    /// The source that declares `class`, a canonical name.
    pub fn source_of(&self, class: &str) -> Option<&Source> {
        self.unit.sources.iter().find(|source| {
            let local = if source.package.is_empty() {
                Some(class)
            } else {
                class.strip_prefix(&format!("{}.", source.package))
            };
            local
                .and_then(|local| local.split('.').next())
                .is_some_and(|top| source.types.iter().any(|name| name == top))
        })
    }

    /// Whether the file, or one that it uses, holds `text`.
    pub fn mentions(&self, text: &str) -> bool {
        let mut used = self.api.classes.iter().filter_map(|class| self.source_of(&class.name));
        self.text().contains(text) || used.any(|source| source.text.contains(text))
    }

    /// The full name of a top-level class in the file's package.
    pub fn beside(&self, class: &str) -> String {
        if self.api.package.is_empty() { class.into() } else { format!("{}.{class}", self.api.package) }
    }

    /// The other files that it uses.
    pub fn neighbours(&self) -> Vec<String> {
        self.unit.sources.iter().skip(1).map(|source| source.path.clone()).collect()
    }

    /// Changes whenever the text of one of the neighbours does.
    pub fn context(&self) -> String {
        fingerprint(self.unit.sources.iter().skip(1).map(|source| source.text.as_str()).collect::<String>())
    }

    /// Also with the libraries of `tests`, and the files that it uses and this one lacks.
    pub fn with_needs_of(&self, tests: &Unit) -> Compiled {
        let mut wider = self.clone();
        let is_new = |source: &&Source| {
            let mut known = self.unit.sources.iter().filter(|known| known.package == source.package);
            !known.any(|known| known.types.iter().any(|name| source.types.contains(name)))
                && self.unit.sources.iter().all(|known| known.path != source.path)
        };
        wider.unit.sources.extend(tests.sources.iter().skip(1).filter(is_new).cloned());
        wider.unit.libraries.extend(tests.libraries.iter().filter(|it| !self.unit.libraries.contains(it)).cloned());
        wider.code.libraries.clone_from(&wider.unit.libraries);
        wider
    }
}

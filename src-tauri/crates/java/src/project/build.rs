//! What a project's own build files say, whichever tool wrote them.

use super::jar_pattern::JarPattern;
use super::pom::resolve;
use super::repository::{Dependency, Repositories};
use super::settings::{is_jar, junit_in};
use encoding_rs::Encoding;
use hunch_language::paths::{self, folder, upwards};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const JAR_FOLDERS: [&str; 3] = ["lib", "libs", "+libs"];
const MAX_JARS: usize = 400;

/// Folders are relative to the project's root. A file that cannot be parsed says nothing.
#[derive(Default)]
pub struct Build {
    pub module: String,
    pub sources: Vec<String>,
    pub tests: Vec<String>,
    pub junit: Option<u32>,
    /// Its tool runs nothing newer, so tests are in JUnit 4 even while it has no JUnit.
    pub prefers_junit4: bool,
    pub java: Option<u32>,
    pub charset: Option<&'static Encoding>,
    pub jars: Vec<PathBuf>,
    pub wanted: Vec<JarPattern>,
    pub unwanted: Vec<JarPattern>,
    pub dependencies: Vec<Dependency>,
}

impl Build {
    /// Whether the build compiles what lies at `path`.
    pub fn holds(&self, path: &str) -> bool {
        self.sources.iter().chain(&self.tests).any(|root| paths::beneath(root, path).is_some())
    }

    /// The JUnit that the build has. Jars that are named by a pattern are looked for only when they are needed.
    pub fn junit(&self) -> Option<u32> {
        let jars = self.wanted.iter().flat_map(JarPattern::jars).filter(|jar| !self.excludes(jar));
        self.junit.or_else(|| jars.filter_map(|jar| junit_in(jar.file_name()?.to_str()?)).max())
    }

    fn excludes(&self, jar: &Path) -> bool {
        self.unwanted.iter().any(|pattern| pattern.matches(jar))
    }

    pub fn classpath(&self, root: &Path, file: &str) -> Vec<PathBuf> {
        let mut jars = self.jars.clone();
        jars.extend(self.wanted.iter().flat_map(JarPattern::jars));
        for above in upwards(folder(file)).map(|above| root.join(above)) {
            let places = JAR_FOLDERS.iter().map(|name| (above.join(name), 3)).chain([(above.clone(), 1)]);
            let entries = places.flat_map(|(place, depth)| WalkDir::new(place).max_depth(depth).sort_by_file_name());
            // The jars in a place such as Downloads are nothing to do with the code.
            let is_library = |jar: &PathBuf| jar.parent() != Some(&above) || !paths::is_shared(&above);
            jars.extend(
                entries.flatten().map(|entry| entry.into_path()).filter(|path| is_jar(path)).filter(is_library),
            );
        }
        jars.extend(resolve(&Repositories::local(), &self.dependencies));
        let mut seen = HashSet::new();
        jars.retain(|jar| jar.is_file() && jar.to_str().is_some() && !self.excludes(jar) && seen.insert(jar.clone()));
        jars.truncate(MAX_JARS);
        jars
    }
}

/// The newest JUnit among the dependencies that Hunch can write tests for.
pub fn junit_among(dependencies: &[Dependency]) -> Option<u32> {
    let version = |it: &Dependency| match (it.group.as_str(), it.artifact.as_str()) {
        ("org.junit.jupiter", _) | (_, "spring-boot-starter-test") => Some(5),
        ("junit", "junit") if !it.version.starts_with('3') => Some(4),
        _ => None,
    };
    dependencies.iter().filter_map(version).max()
}

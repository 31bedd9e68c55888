//! What a project's own build files say, whichever tool wrote them.

use super::jar_pattern::JarPattern;
use super::repository::{Dependency, Repositories};
use super::{Layout, folder, gradle, ide, joined, maven, netbeans, vscode, walk};
use encoding_rs::Encoding;
use std::collections::HashSet;
use std::fs;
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
    /// The nearest build at or above the folder `start`.
    pub fn read(root: &Path, start: &str) -> Build {
        let mut found = upwards(start).map(|module| (module, Layout::of(&root.join(module))));
        let Some((mut module, layout)) = found.find(|(_, layout)| *layout != Layout::Loose) else {
            return Build::default();
        };
        // BlueJ marks every package as it marks the project.
        while layout == Layout::BlueJ && !module.is_empty() && Layout::of(&root.join(folder(module))) == layout {
            module = folder(module);
        }
        let home = root.join(module);
        let mut build = match layout {
            Layout::Maven => maven::read(&home),
            Layout::Gradle => gradle::read(&home),
            Layout::NetBeans => netbeans::read(&home),
            Layout::VsCode => vscode::read(&home),
            Layout::Eclipse => ide::eclipse(&home),
            Layout::IntelliJ => ide::intellij(&home),
            Layout::BlueJ | Layout::Loose => ide::bluej(&home),
        };
        for folder in build.sources.iter_mut().chain(&mut build.tests) {
            *folder = joined(module, folder.trim_start_matches("./").trim_matches('/'));
        }
        // Tests are never saved outside the project.
        build.tests.retain(|folder| !folder.contains("..") && !folder.contains(['$', ':']));
        Build { module: module.into(), ..build }
    }

    /// Whether the build compiles what lies at `path`.
    pub fn holds(&self, path: &str) -> bool {
        self.sources.iter().chain(&self.tests).any(|root| super::beneath(root, path).is_some())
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
            let is_library = |jar: &PathBuf| jar.parent() != Some(&above) || !super::layout::is_shared(&above);
            jars.extend(
                entries.flatten().map(|entry| entry.into_path()).filter(|path| is_jar(path)).filter(is_library),
            );
        }
        jars.extend(Repositories::local().resolve(&self.dependencies));
        let mut seen = HashSet::new();
        jars.retain(|jar| jar.is_file() && jar.to_str().is_some() && !self.excludes(jar) && seen.insert(jar.clone()));
        jars.truncate(MAX_JARS);
        jars
    }
}

pub fn upwards(start: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(start), |at| (!at.is_empty()).then(|| folder(at)))
}

pub fn is_jar(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(".jar")
        && !name.starts_with('.')
        && !name.ends_with("-sources.jar")
        && !name.ends_with("-javadoc.jar")
}

/// A folder as a settings file names it, from `home`. None if it lies outside.
pub fn inner_folder(home: &Path, written: &str) -> Option<String> {
    let path = home.join(written.replace('\\', "/"));
    walk::slashed(path.strip_prefix(home).ok()?).filter(|folder| folder.split('/').all(|part| part != ".."))
}

pub fn junit_in(jar: &str) -> Option<u32> {
    if jar.contains("junit-jupiter") || jar.contains("junit-platform-console-standalone") {
        Some(5)
    } else {
        jar.contains("junit-4").then_some(4)
    }
}

/// Empty if the file is missing or is not text.
pub fn text(path: &Path) -> String {
    const MAX_BYTES: u64 = 4 << 20;
    let bytes =
        path.metadata().ok().filter(|it| it.is_file() && it.len() <= MAX_BYTES).and_then(|_| fs::read(path).ok());
    bytes.and_then(|bytes| crate::encoding::decode(&bytes, None).ok()).map(|decoded| decoded.text).unwrap_or_default()
}

/// Also by the names that only Java uses, such as `MS932` and `MacRoman`.
pub fn charset(name: &str) -> Option<&'static Encoding> {
    let name = name.trim().to_lowercase().replace("iso8859_", "iso-8859-");
    let label = match name.trim_start_matches("x-") {
        "macroman" => "macintosh",
        "ms936" | "cp936" => "gbk",
        "ms949" | "cp949" | "windows-949" => "euc-kr",
        "ms950" | "cp950" | "windows-950" => "big5",
        "cp932" => "shift_jis",
        other => other,
    };
    Encoding::for_label_no_replacement(label.as_bytes()).filter(|encoding| encoding.is_ascii_compatible())
}

/// From the first number in `17`, `1.8`, `JDK_1_8` or `JavaLanguageVersion.of(21)`.
pub fn java_version(text: &str) -> Option<u32> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    numbers.find(|&number| number != 1).map(|version: u32| version.clamp(8, 25))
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

//! Which tool made a project, and where the project begins.

use super::build::Build;
use super::{beneath, canonical, ide, vscode, walk};
use std::path::{Path, PathBuf};

const MAX_CLIMB: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Loose,
    BlueJ,
    Eclipse,
    IntelliJ,
    NetBeans,
    VsCode,
    Maven,
    Gradle,
}

impl Layout {
    /// A build tool outranks the editor that imported it.
    pub(super) fn of(folder: &Path) -> Layout {
        let has = |names: &[&str]| names.iter().any(|name| folder.join(name).exists());
        if has(&["pom.xml"]) {
            Layout::Maven
        } else if has(&["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"]) {
            Layout::Gradle
        } else if has(&["nbproject/project.properties", "nbproject/project.xml"]) {
            Layout::NetBeans
        } else if has(&["package.bluej", "bluej.pkg"]) {
            Layout::BlueJ
        } else if has(&[".classpath"]) {
            Layout::Eclipse
        } else if has(&[".idea"]) || ide::module_file(folder).is_some() {
            Layout::IntelliJ
        } else if vscode::is_project(folder) {
            Layout::VsCode
        } else {
            Layout::Loose
        }
    }
}

impl std::fmt::Display for Layout {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Layout::Loose => f.write_str("Loose files"),
            Layout::VsCode => f.write_str("VS Code"),
            named => write!(f, "{named:?}"),
        }
    }
}

/// A place where unrelated things pile up.
pub fn is_shared(folder: &Path) -> bool {
    let home = dirs::home_dir();
    let usual = ["Desktop", "Documents", "Downloads"].map(|name| home.as_ref().map(|home| home.join(name)));
    let chosen = [dirs::desktop_dir(), dirs::document_dir(), dirs::download_dir(), Some(std::env::temp_dir())];
    let places = usual.into_iter().chain(chosen).chain([home.clone(), Some("/tmp".into()), Some("/var/tmp".into())]);
    folder.parent().is_none()
        || home.as_ref().is_some_and(|home| home.starts_with(folder))
        || places.flatten().any(|place| canonical(&place).is_ok_and(|place| place == folder))
}

pub fn root_of_folder(folder: &Path) -> PathBuf {
    claimant(folder).unwrap_or(folder).into()
}

pub fn root_of_file(file: &Path, package: &str) -> PathBuf {
    let folder = file.parent().unwrap_or(file);
    let package: PathBuf = package.split('.').filter(|part| !part.is_empty()).collect();
    let source_root = without(folder, &package).filter(|_| !folder.join(".hunch").is_dir()).unwrap_or(folder);
    let by_custom = || {
        let above = ["src/main/java", "src/test/java", "src"].iter().find_map(|it| without(source_root, it.as_ref()));
        above.or_else(|| without(source_root, "test".as_ref()).filter(|parent| holds_code(parent)))
    };
    claimant(source_root).or_else(by_custom).unwrap_or(source_root).into()
}

/// The nearest folder that Hunch has used, or whose build has `start` among its sources.
fn claimant(start: &Path) -> Option<&Path> {
    for folder in start.ancestors().take(MAX_CLIMB).take_while(|folder| !is_shared(folder)) {
        let inside = walk::slashed(start.strip_prefix(folder).ok()?)?;
        let builds_it = || {
            let build = Build::read(folder, "");
            let mut roots = build.sources.iter().chain(&build.tests).map(String::as_str).chain(["src", "test"]);
            inside.is_empty() || roots.any(|root| !root.is_empty() && beneath(root, &inside).is_some())
        };
        if folder.join(".hunch").is_dir() || Layout::of(folder) != Layout::Loose && builds_it() {
            return Some(folder);
        }
        if folder.join(".git").exists() {
            break;
        }
    }
    None
}

fn without<'a>(folder: &'a Path, ending: &Path) -> Option<&'a Path> {
    let above = folder.ancestors().nth(ending.iter().count())?;
    (folder.ends_with(ending) && !is_shared(above)).then_some(above)
}

fn holds_code(folder: &Path) -> bool {
    let mut names = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    names.any(|name| name == "src" || walk::is_java(&name.to_string_lossy()))
}

//! Which tool made a project.

use super::{ide, vscode};
use std::path::Path;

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

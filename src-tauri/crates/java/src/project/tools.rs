//! Finds a folder's build, and has the right tool's module read it.

use super::build::Build;
use super::layout::Layout;
use super::{gradle, ide, maven, netbeans, vscode};
use hunch_language::paths::{folder, joined, upwards};
use std::path::Path;

/// The nearest build at or above the folder `start`.
pub fn build_of(root: &Path, start: &str) -> Build {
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

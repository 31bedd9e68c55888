//! Where code runs, and so which data files it finds. See docs/containment.md.

use super::JavaProject;
use hunch_language::Unit;
use hunch_language::folder::names::working_folder;

impl JavaProject {
    pub(super) fn working_folder(&self, unit: &Unit, data_files: &[String]) -> String {
        let paths = unit.sources.iter().flat_map(|source| file_names(&source.text)).collect();
        working_folder(&unit.target, &paths, data_files).map_or_else(|| self.build(&unit.target).module, String::from)
    }
}

/// Without the names of resources, which are found on the class path and so say nothing of the working folder.
fn file_names(text: &str) -> impl Iterator<Item = &str> {
    let opens_resource =
        |before: &str| ["getResource(", "getResourceAsStream("].iter().any(|call| before.trim_end().ends_with(call));
    let pieces = text.split('"').zip(text.split('"').skip(1));
    pieces.filter(move |(before, _)| !opens_resource(before)).map(|(_, piece)| piece)
}

//! A file together with the other files that it needs.

use crate::project::customs::quoted;
use crate::project::imports::{Found, Modules};
use crate::project::python_project::{Known, PythonProject};
use crate::project::scan::Tests;
use crate::project::{environment, names};
use crate::syntax::outline::outline;
use anyhow::Result;
use hunch_language::folder::names::working_folder;
use hunch_language::paths::{distance, file_name, folder, joined, stem, upwards};
use hunch_language::{Source, Unit};
use std::collections::HashMap;
use std::sync::Arc;

const MOST_CALLERS: usize = 20;

/// Who imports whom.
pub(super) struct Graph<'a> {
    pub modules: Modules<'a>,
    by_file: HashMap<&'a str, &'a Known>,
}

impl<'a> Graph<'a> {
    /// Of two with one name, the later counts.
    pub fn of(known: impl IntoIterator<Item = &'a Known>) -> Graph<'a> {
        let by_file: HashMap<_, _> = known.into_iter().map(|known| (known.file.as_str(), known)).collect();
        Graph { modules: Modules::of(by_file.keys().copied()), by_file }
    }

    /// The file as the start of a program.
    pub fn main(&self, file: &'a str) -> Found<'a> {
        (file, self.modules.start_of(file, self.by_file[file].scan()))
    }

    pub fn imports(&self, importer: Found<'a>, main: Found) -> Vec<Found<'a>> {
        self.modules.needed_by(importer, self.by_file[importer.0].scan(), main)
    }

    /// What the `conftest.py` files above a test import for its fixtures.
    pub fn fixtures(&self, test: Found<'a>) -> Vec<Found<'a>> {
        let conftests = upwards(folder(test.0)).filter_map(|at| self.modules.get(&joined(at, "conftest.py")));
        conftests.flat_map(|conftest| self.imports(self.main(conftest), test)).collect()
    }

    /// Also through the `__init__.py` of a package, which passes on what it imports.
    pub fn uses(&self, mut direct: Vec<Found<'a>>, file: &str) -> bool {
        self.close(&mut direct, 0, None, |(file, _)| stem(file) == "__init__");
        direct.iter().any(|(used, _)| *used == file)
    }

    /// Adds what those from `next` onwards import, and so on.
    fn close(&self, found: &mut Vec<Found<'a>>, mut next: usize, main: Option<Found>, follows: impl Fn(Found) -> bool) {
        while let Some(&importer) = found.get(next) {
            let imports = follows(importer).then(|| self.imports(importer, main.unwrap_or(importer)));
            add_new(found, imports.into_iter().flatten().chain(self.modules.packages_of(importer)));
            next += 1;
        }
    }

    /// A file that cannot be read matters only if Python asks for it, which then says so.
    fn source(&self, (file, start): Found) -> Option<Source> {
        Some(names::source(file, start, self.by_file[file].text.clone()?))
    }
}

fn add_new<'a>(found: &mut Vec<Found<'a>>, more: impl IntoIterator<Item = Found<'a>>) {
    for new in more {
        if found.iter().all(|(file, _)| *file != new.0) {
            found.push(new);
        }
    }
}

impl PythonProject {
    /// `file`, the files that it imports and so on, and as `optional` those that extend its classes.
    pub(super) fn unit_of(&self, file: &str, text: String) -> Result<Unit> {
        self.folder.path(file)?;
        let classes: Vec<_> = outline(&text).classes.into_iter().map(|class| class.name).collect();
        let (known, target) = (self.known()?, Known::new(file, Some(text)));
        let graph = Graph::of(known.iter().map(Arc::as_ref).chain([&target]));
        let (main, is_test) = (graph.main(file), target.scan().tests == Some(Tests::Apart));
        let mut found = vec![main];
        graph.close(&mut found, 0, Some(main), |_| true);
        let mut extend = |more| {
            let before = found.len();
            add_new(&mut found, more);
            graph.close(&mut found, before, Some(main), |_| true);
            found[before..].iter().map(|(file, _)| file.to_string()).collect::<Vec<_>>()
        };
        if is_test {
            extend(graph.fixtures(main));
        }

        let name = if stem(file) == "__init__" { file_name(folder(file)) } else { stem(file) };
        let is_caller = |other: &&Arc<Known>| {
            let main = graph.main(&graph.by_file[other.file.as_str()].file);
            graph.uses(graph.imports(main, main), file)
        };
        // Hunch's own tests would feed a misreading back into the hints.
        let others = known.iter().filter(|it| it.file != file && it.mentions(name) && !it.mentions("Saved by Hunch"));
        let mut callers: Vec<_> = others.filter(|_| !is_test).filter(is_caller).collect();
        callers.sort_by_key(|other| distance(file, &other.file));
        callers.truncate(MOST_CALLERS);
        let extends_it = |other: &&&Arc<Known>| {
            other.scan().tests != Some(Tests::Apart) && other.scan().parents.iter().any(|it| classes.contains(it))
        };
        let optional = extend(callers.iter().filter(extends_it).map(|other| graph.main(&other.file)).collect());
        callers.retain(|other| found.iter().all(|(file, _)| *file != other.file));
        Ok(Unit {
            target: file.into(),
            sources: found.iter().filter_map(|found| graph.source(*found)).collect(),
            callers: callers.iter().filter_map(|other| graph.source(graph.main(&other.file))).collect(),
            libraries: environment::packages(&self.folder.root, file),
            optional,
        })
    }
}

/// The folder in which the names in the code are found, or else the program's own, as in IDLE, Thonny and PyCharm.
pub(super) fn home(unit: &Unit, data_files: &[String]) -> String {
    let names = unit.sources.iter().flat_map(|source| quoted(&source.text));
    let names: Vec<_> = names.map(|name| name.replace(r"\\", "/").replace('\\', "/")).collect();
    let paths = names.iter().map(|name| name.trim_start_matches("./")).collect();
    let own = folder(&unit.target);
    // Code that finds its data from its own place may look above that.
    let may_look_up = unit.sources.iter().any(|source| source.text.contains("__file__"));
    let otherwise = if !may_look_up && data_files.iter().any(|file| folder(file) == own) { own } else { "" };
    working_folder(&unit.target, &paths, data_files).unwrap_or(otherwise).into()
}

//! Which of a project's files an import means.

use crate::project::names::start_of;
use crate::project::scan::{Import, Scan};
use crate::project::standard::is_standard;
use hunch_language::paths::{beneath, distance, folder, joined, upwards};
use std::collections::BTreeSet;

/// A file, and the folder from which it was imported.
pub type Found<'a> = (&'a str, &'a str);

pub struct Modules<'a> {
    files: BTreeSet<&'a str>,
}

impl<'a> Modules<'a> {
    pub fn of(files: impl IntoIterator<Item = &'a str>) -> Modules<'a> {
        Modules { files: files.into_iter().collect() }
    }

    pub fn get(&self, file: &str) -> Option<&'a str> {
        self.files.get(file).copied()
    }

    pub fn start_of<'b>(&self, file: &'b str, scan: &Scan) -> &'b str {
        start_of(file, scan, |at| self.get(&joined(at, "__init__.py")).is_some())
    }

    /// All that a file loads, when the program was started from `main`.
    pub fn needed_by(&self, importer: Found, scan: &Scan, main: Found) -> Vec<Found<'a>> {
        let imported = scan.imports.iter().flat_map(|import| self.resolve(import, importer, main, scan.looks_further));
        let mut found: Vec<_> = imported.collect();
        let loaded = scan.loaded.iter().filter_map(|name| self.named(name, importer.0));
        found.extend(loaded.map(|file| (file, self.start_of(file, &Scan::default()))));
        found.retain(|(file, _)| *file != importer.0);
        found
    }

    /// The `__init__.py` of each package that a file is in.
    pub fn packages_of(&self, (file, start): Found) -> Vec<Found<'a>> {
        let inits = upwards(folder(file)).take_while(|at| *at != start).map(|at| joined(at, "__init__.py"));
        inits.filter_map(|init| self.get(&init)).map(|init| (init, &init[..start.len()])).collect()
    }

    pub fn resolve(&self, import: &Import, importer: Found, main: Found, looks_further: bool) -> Vec<Found<'a>> {
        let (file, start) = importer;
        if import.level > 0 {
            let Some(base) = upwards(folder(file)).nth(import.level - 1) else { return Vec::new() };
            let start = if beneath(start, base).is_some() { start } else { base };
            let found = self.get(&joined(base, "__init__.py")).into_iter().chain(self.beneath(base, import));
            return found.map(|file| (file, &file[..start.len()])).collect();
        }
        let Some(top) = import.module.first() else { return Vec::new() };
        let from = |start: &str| {
            let found = self.beneath(start, import);
            let is_reached = found.iter().any(|it| *it != file) || found.len() == 1 && import.module.len() == 1;
            is_reached.then(|| found.into_iter().map(|file| (file, &file[..start.len()])).collect::<Vec<_>>())
        };
        // Only the program's own folder comes before the standard library. An editor or a runner adds the rest.
        if is_standard(top) {
            let is_module = self.module(&joined(main.1, top)).is_some();
            return from(main.1).filter(|_| is_module).unwrap_or_default();
        }
        let around = [main.0, file].into_iter().flat_map(|file| upwards(folder(file)));
        let around = around.flat_map(|at| [at.to_owned(), joined(at, "src")]);
        let mut starts = [main.1, start, folder(file)].map(String::from).into_iter().chain(around);
        let anywhere = || {
            let ends = [format!("{top}.py"), format!("{top}/")];
            let starts = self.files.iter().flat_map(|other| upwards(folder(other)).map(move |at| (*other, at)));
            let mut starts: Vec<_> = starts
                .filter(|(other, at)| {
                    beneath(at, other).is_some_and(|rest| ends.iter().any(|end| rest.starts_with(end)))
                })
                .collect();
            starts.sort_by_key(|(other, _)| nearness(file, other));
            starts.into_iter().find_map(|(_, at)| from(at))
        };
        starts.find_map(|at| from(&at)).or_else(|| looks_further.then(anywhere)?).unwrap_or_default()
    }

    fn module(&self, path: &str) -> Option<&'a str> {
        self.get(&format!("{path}/__init__.py")).or_else(|| self.get(&format!("{path}.py")))
    }

    /// The packages on the way, the module, and those of the imported names that are modules.
    fn beneath(&self, base: &str, import: &Import) -> Vec<&'a str> {
        let (mut path, mut found) = (base.to_owned(), Vec::new());
        for piece in &import.module {
            path = joined(&path, piece);
            found.extend(self.module(&path));
        }
        found.extend(import.names.iter().filter_map(|name| self.module(&joined(&path, name))));
        found
    }

    /// The file that a string in `user` names.
    fn named(&self, name: &str, user: &str) -> Option<&'a str> {
        let name = name.trim_start_matches(['.', '/']);
        let near = upwards(folder(user)).find_map(|at| self.get(&joined(at, name)));
        let alike = self.files.iter().copied().filter(|file| file.ends_with(&format!("/{name}")));
        near.or_else(|| alike.min_by_key(|file| nearness(user, file)))
    }
}

/// `tests/week2/test_main.py` is about the `main.py` in `week2`.
fn nearness(user: &str, file: &str) -> (usize, (usize, usize)) {
    let unnamed = folder(file).split('/').filter(|part| !user.contains(part)).count();
    (unnamed, distance(user, file))
}

//! The files that code may open besides its classes. See docs/containment.md.

use super::{JavaProject, walk};
use anyhow::Result;
use hunch_language::data::{MOST_WALKED, is_hidden, named, places, quoted, version};
use hunch_language::paths::{self, beneath, folder};
use hunch_language::{Code, Unit};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use walkdir::WalkDir;

const NEVER_DATA: [&str; 6] = [".class", ".jar", ".ctxt", ".bluej", ".iml", "~"];

impl JavaProject {
    pub fn place(&self, unit: &Unit) -> Result<Code> {
        let data_files = self.data_files(&unit.target)?;
        let home = self.working_folder(unit, &data_files);
        Ok(Code {
            libraries: unit.libraries.clone(),
            project: self.root.join(&home),
            data_files: data_files.iter().filter_map(|file| beneath(&home, file)).map(String::from).collect(),
            ..Code::default()
        })
    }

    /// In a place such as Downloads, only those that `file` and its tests name, or with "" that any Java file does.
    pub fn data_files(&self, file: &str) -> Result<Vec<String>> {
        if self.shallow {
            let texts = self.texts_around(file)?;
            return Ok(named(&self.root, texts.iter().flat_map(|text| quoted(text))));
        }
        let mut files = walk::list(&self.root, false)?.others;
        files.retain(|file| could_be_data(file));
        files.sort();
        Ok(files)
    }

    /// Each data file, with something that changes whenever it does.
    pub fn data_versions(&self) -> Result<BTreeMap<String, String>> {
        let files = self.data_files("")?.into_iter().filter(|file| could_be_data(file));
        Ok(files.map(|file| (file.clone(), version(&could_be_data, &self.root, &file, None))).collect())
    }

    /// Where a data file may change or appear.
    pub fn data_folders(&self) -> Vec<String> {
        let is_wanted = |entry: &walkdir::DirEntry| {
            let is_unrelated = self.shallow && entry.depth() == 1 && entry.file_name() != "test";
            entry.file_type().is_dir() && !is_unrelated && !walk::is_skipped(entry, &self.root)
        };
        let folders = WalkDir::new(&self.root).min_depth(1).into_iter().filter_entry(is_wanted).flatten();
        let names = folders.filter_map(|entry| paths::slashed(entry.path().strip_prefix(&self.root).ok()?));
        [String::new()].into_iter().chain(names.take(MOST_WALKED)).collect()
    }

    /// Whether code could tell that something at `path` has changed, appeared or gone.
    pub fn is_data(&self, path: &str) -> bool {
        let is_named = || {
            let texts = self.texts_around("").unwrap_or_default();
            let mut names = texts.iter().flat_map(|text| quoted(text)).flat_map(places);
            names.any(|name| name.eq_ignore_ascii_case(path))
        };
        !path.is_empty() && could_be_data(path) && (!self.shallow || is_named())
    }

    fn texts_around(&self, file: &str) -> Result<Vec<String>> {
        if file.is_empty() {
            return Ok(self.files()?.iter().filter_map(|file| self.read(file).ok()).map(|read| read.text).collect());
        }
        let tests = self.own_tests(Some(file))?;
        let files = tests.iter().map(|test| test.file.as_str()).chain([file]);
        Ok(files.flat_map(|file| self.unit(file)).flat_map(|unit| unit.sources).map(|source| source.text).collect())
    }

    /// In a folder of exercises, each is run from its own folder. The paths in the code show which that is.
    fn working_folder(&self, unit: &Unit, data_files: &[String]) -> String {
        let paths: BTreeSet<_> = unit.sources.iter().flat_map(|source| file_names(&source.text)).collect();
        let found =
            |home: &&str| data_files.iter().filter_map(|it| beneath(home, it)).filter(|it| paths.contains(it)).count();
        let homes = paths::upwards(folder(&unit.target)).filter(|home| found(home) > 0);
        homes.min_by_key(|home| Reverse(found(home))).map_or_else(|| self.build(&unit.target).module, String::from)
    }
}

/// Without the names of resources, which are found on the class path and so say nothing of the working folder.
fn file_names(text: &str) -> impl Iterator<Item = &str> {
    let opens_resource =
        |before: &str| ["getResource(", "getResourceAsStream("].iter().any(|call| before.trim_end().ends_with(call));
    let pieces = text.split('"').zip(text.split('"').skip(1));
    pieces.filter(move |(before, _)| !opens_resource(before)).map(|(_, piece)| piece)
}

pub fn could_be_data(path: &str) -> bool {
    !walk::is_java(path) && !is_hidden(path) && !NEVER_DATA.iter().any(|ending| path.ends_with(ending))
}

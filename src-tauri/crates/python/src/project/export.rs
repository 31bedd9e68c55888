//! Python's side of [`Exporter`]: the settings with which plain pytest runs the tests as Hunch does.

use crate::project::names;
use crate::project::python_project::PythonProject;
use crate::project::scan::Scan;
use crate::python::Python;
use anyhow::Result;
use hunch_language::paths::joined;
use hunch_language::{Exporter, Portion, Sources, Standalone};
use hunch_system::disk;
use serde::Serialize;
use std::collections::HashMap;
use std::fs;
use std::path::Path;

/// Hidden, so that neither Hunch nor pytest takes what is in it for the student's work.
const TOOLS: &str = ".hunch-export";
const RUN_TESTS: &str = include_str!("../../../../runner/python/helpers/run_tests.py");
const HEADING: &str = "# Written by Hunch, so that `pytest` finds these tests and the code that they import.";
const SETTINGS: [&str; 6] = ["pytest.ini", ".pytest.ini", "pytest.toml", "pyproject.toml", "tox.ini", "setup.cfg"];

/// One start of pytest. Everything is named from the root.
#[derive(Serialize)]
struct Run<'a> {
    folder: &'a str,
    path: Vec<&'a str>,
    tests: Vec<&'a str>,
    has_doctests: bool,
}

impl Exporter for Python {
    fn standalone(&self, root: &Path, portions: &[Portion]) -> Result<Standalone> {
        let project = PythonProject::open(root, Some(root))?;
        let mut copy = Standalone::default();
        for file in project.folder.list()?.sources {
            let bytes = fs::read(root.join(&file)).map_err(|error| disk::explain("open", &root.join(&file), &error))?;
            copy.made.insert(file, bytes);
        }
        let files: HashMap<_, _> = project.own_tests(None)?.into_iter().map(|test| (test.class, test.file)).collect();
        let runs: Vec<_> = portions.iter().map(|it| Run::of(it, &files)).filter(|run| !run.tests.is_empty()).collect();
        let texts = SETTINGS.iter().filter_map(|name| Some((name, fs::read_to_string(root.join(name)).ok()?)));
        let has_settings = texts.into_iter().any(|(name, text)| {
            !project.is_loose()
                && !text.starts_with(HEADING)
                && (name.contains("pytest") || text.contains("pytest]") || text.contains("[tool.pytest"))
        });
        match &runs[..] {
            [only] if only.folder.is_empty() && !has_settings && only.is_plainly_named() => {
                copy.made.insert("pytest.ini".into(), only.settings().into());
                copy.command = "pytest".into();
            }
            _ => {
                copy.made.insert(joined(TOOLS, "run_tests.py"), RUN_TESTS.into());
                copy.made.insert(joined(TOOLS, "runs.json"), serde_json::to_vec_pretty(&runs)?);
                copy.command = format!("python {TOOLS}/run_tests.py");
            }
        }
        let has_packages = portions.iter().any(|portion| !portion.libraries.is_empty());
        let more = if has_packages { " and the packages that the code imports" } else { "" };
        copy.needs = format!("a Python as new as the code, 3.9 at least, with pytest{more}");
        Ok(copy)
    }
}

impl<'a> Run<'a> {
    fn of(portion: &'a Portion, files: &'a HashMap<String, String>) -> Run<'a> {
        let tests: Vec<_> = portion.tests.iter().filter_map(|class| Some(files.get(class)?.as_str())).collect();
        let mut path = Vec::new();
        for start in portion.sources.iter().map(names::import_root) {
            if !path.contains(&start) {
                path.push(start);
            }
        }
        let mut texts = portion.sources.iter().filter(|source| tests.contains(&source.path.as_str()));
        let has_doctests = texts.any(|source| Scan::of(&source.path, &source.text).has_doctests);
        Run { folder: &portion.home, path, tests, has_doctests }
    }

    /// The settings have no way to spell every name, and take some marks for patterns.
    fn is_plainly_named(&self) -> bool {
        let is_plain = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || " /._-()".contains(c));
        self.path.iter().chain(&self.tests).all(is_plain)
    }

    fn settings(&self) -> String {
        let listed = |names: &[&str]| {
            names.iter().map(|name| format!(" \"{}\"", if name.is_empty() { "." } else { name })).collect::<String>()
        };
        let doctests = if self.has_doctests { "addopts = --doctest-modules\n" } else { "" };
        format!(
            "{HEADING}\n[pytest]\npythonpath ={}\ntestpaths ={}\n{doctests}",
            listed(&self.path),
            listed(&self.tests)
        )
    }
}

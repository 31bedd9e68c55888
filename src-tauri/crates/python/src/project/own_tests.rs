//! The project's pytest, unittest and doctest tests.

use crate::project::imports::Found;
use crate::project::names;
use crate::project::python_project::{Known, PythonProject};
use crate::project::scan::Tests;
use crate::project::unit::Graph;
use crate::syntax::files::looks_like_a_test;
use anyhow::Result;
use hunch_language::OwnTestClass;
use hunch_language::paths::file_name;
use std::sync::Arc;

fn tests_in(known: &Known) -> Option<Tests> {
    (known.mentions("def test") || known.mentions(">>> ")).then(|| known.scan().tests)?
}

/// A test's name in an import, or its whole path if another of the `files` has that name too.
fn runner_name<'a>((file, start): Found, mut files: impl Iterator<Item = &'a str>) -> String {
    let has_twin = files.any(|other| other != file && file_name(other) == file_name(file));
    names::dotted(&names::source(file, if has_twin { "" } else { start }, String::new()))
}

impl PythonProject {
    /// One for each module, or with `file` only those that import it.
    pub(super) fn test_modules(&self, file: Option<&str>) -> Result<Vec<OwnTestClass>> {
        let all = self.known()?;
        let graph = Graph::of(all.iter().map(Arc::as_ref));
        let mut found = Vec::new();
        for (known, kind) in all.iter().filter_map(|known| Some((known, tests_in(known)?))) {
            let (main, is_inline) = (graph.main(&known.file), kind == Tests::Inline);
            let is_about = |file: &str| {
                let direct = graph.imports(main, main);
                let has_only_fixtures = direct.iter().all(|(used, _)| looks_like_a_test(used));
                graph.uses(if has_only_fixtures { graph.fixtures(main) } else { direct }, file)
            };
            if file.is_none_or(|file| if is_inline { known.file == file } else { is_about(file) }) {
                let class = runner_name(main, all.iter().map(|it| it.file.as_str()));
                found.push(OwnTestClass { file: known.file.clone(), class, is_inline });
            }
        }
        Ok(found)
    }

    /// What the runner calls the module in `file`, if that held `text`.
    pub(super) fn module_name(&self, file: &str, text: &str) -> String {
        let known = Known::new(file, Some(text.into()));
        let start = names::start_of(file, known.scan(), |at| self.folder.root.join(at).join("__init__.py").is_file());
        // Listing the project for each of its files would take too long, and only tests need it.
        let files = tests_in(&known).and_then(|_| self.source_files().ok()).unwrap_or_default();
        runner_name((file, start), files.iter().map(String::as_str))
    }
}

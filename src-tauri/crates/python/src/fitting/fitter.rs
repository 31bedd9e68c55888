//! Python's side of [`Fitter`].

use crate::fitting::{cutting, misfits, survey};
use crate::python::Python;
use crate::syntax::names;
use crate::syntax::tree::{Tree, docstring};
use hunch_language::paths::file_name;
use hunch_language::{Code, Fitter, Problem, Source, Survey};

const SETTINGS: [&str; 5] = ["pytest.ini", "pytest.toml", "pyproject.toml", "tox.ini", "setup.cfg"];
/// Whatever Python could import, or would read as it starts.
const CODE: [&str; 7] = [".py", ".pyc", ".pyw", ".pyd", ".so", ".pth", ".coveragerc"];

impl Fitter for Python {
    fn empty_like(&self, _: &Source) -> String {
        "# Write your code here.\n".into()
    }

    /// An export holds Hunch's helper, and the marker has its own.
    fn is_handed_in_source(&self, path: &str) -> bool {
        survey::own_name(path).is_some_and(|name| name != "hunch_helpers")
    }

    fn steers_tests(&self, path: &str) -> bool {
        let name = file_name(path).to_lowercase();
        SETTINGS.contains(&name.trim_start_matches('.')) || CODE.iter().any(|ending| name.ends_with(ending))
    }

    fn survey(&self, path: &str, text: &str) -> Survey {
        survey::of(path, text)
    }

    fn at(&self, source: &Source, path: &str) -> Source {
        names::source(path, path, &source.text)
    }

    /// A module's package is its folder, so [`Fitter::at`] has already moved it.
    fn moved(&self, moves: &[(&Source, &str)]) -> Vec<Source> {
        moves.iter().map(|(source, _)| (*source).clone()).collect()
    }

    fn lacks_files(&self, code: &Code) -> bool {
        misfits::lacks_files(code)
    }

    fn cut_down(&self, tests: &str, problems: &[&Problem]) -> String {
        cutting::without(tests, problems)
    }

    fn steps(&self, tests: &str, name: &str) -> Option<String> {
        let tree = Tree::parse(tests);
        let test = tree.root().all("function_definition").into_iter().find(|test| test.part("name") == name)?;
        let body = test.field("body")?;
        let mut lines = Vec::new();
        for statement in body.children().into_iter().skip(usize::from(docstring(body).is_some())) {
            let indent = statement.indent().unwrap_or_default();
            lines.extend(statement.text().lines().map(|line| line.strip_prefix(indent).unwrap_or(line)));
        }
        Some(lines.join("\n"))
    }
}

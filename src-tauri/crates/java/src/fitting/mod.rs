//! Java's side of [`Fitter`].

mod cutting;
mod edits;
mod moving;
mod survey;

use crate::java::Java;
use crate::syntax::Tree;
use hunch_language::paths::{file_name, stem};
use hunch_language::{Code, Fitter, Problem, Source, Survey};

impl Fitter for Java {
    fn empty_like(&self, solution: &Source) -> String {
        let package = &solution.package;
        let opening = if package.is_empty() { String::new() } else { format!("package {package};\n\n") };
        format!("{opening}public class {} {{\n\n}}\n", stem(&solution.path))
    }

    fn is_handed_in_source(&self, path: &str) -> bool {
        let name = file_name(path).to_lowercase();
        name.ends_with(".java") || name.contains(".java") && name.ends_with(".txt")
    }

    fn steers_tests(&self, path: &str) -> bool {
        let path = path.to_lowercase();
        path.contains("junit-platform") || path.contains("meta-inf")
    }

    fn survey(&self, path: &str, text: &str) -> Survey {
        survey::of(path, text)
    }

    fn at(&self, source: &Source, _: &str) -> Source {
        source.clone()
    }

    fn moved(&self, moves: &[(&Source, &str)]) -> Vec<Source> {
        moving::moved(moves)
    }

    fn lacks_files(&self, _: &Code) -> bool {
        false
    }

    fn cut_down(&self, tests: &str, problems: &[&Problem]) -> String {
        cutting::without(tests, problems)
    }

    fn steps(&self, tests: &str, name: &str) -> Option<String> {
        let tree = Tree::parse(tests);
        let method = tree.root().all("method_declaration").into_iter().find(|method| method.part("name") == name)?;
        let mut lines = Vec::new();
        for statement in method.field("body")?.children() {
            let indent = tests[..statement.range().start].rsplit('\n').next().unwrap_or_default();
            lines.extend(statement.text().lines().map(|line| line.strip_prefix(indent).unwrap_or(line)));
        }
        Some(lines.join("\n"))
    }
}

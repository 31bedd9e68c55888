//! The imports in a file of tests that would fail on some version of the code, and take every test with them.

use crate::fitting::bindings;
use crate::project::imports::Modules;
use crate::project::scan::{Import, Scan, imports_in, unaliased};
use crate::project::standard::is_standard;
use crate::syntax::tree::{Node, Tree};
use hunch_language::paths::{folder, stem};
use hunch_language::{Code, Problem, Source};
use std::collections::BTreeMap;

/// How Python's own words begin for a module that prompts. Its path follows.
pub const PROMPTS: &str = "EOFError: EOF when reading a line, in ";
const ALWAYS_THERE: [&str; 3] = ["pytest", "_pytest", "hunch_helpers"];

/// It gives a module its definitions, without running the script around them.
pub fn loading(path: &str) -> String {
    format!("__import__(\"hunch_helpers\").load({})", serde_json::Value::from(path))
}

/// `further` are files that the tests may use besides the code.
pub fn misfits(code: &Code, further: &[Source], tests: &[Source]) -> Vec<Problem> {
    let further = further.iter().chain(tests).map(|source| (source.path.as_str(), source.text.as_str()));
    let classes = code.classes.iter().map(|(path, text)| (path.as_str(), text.as_str()));
    let texts: BTreeMap<_, _> = further.chain(classes).collect();
    let fit = Fit { modules: Modules::of(texts.keys().copied()), texts, has_packages: !code.libraries.is_empty() };
    tests.iter().flat_map(|test| fit.problems_in(test)).collect()
}

/// It may be wrong about a name in a package, which costs only another compile.
pub fn lacks_files(code: &Code) -> bool {
    let modules = Modules::of(code.classes.keys().map(String::as_str));
    code.classes.iter().any(|(file, text)| {
        let importer = (file.as_str(), folder(file));
        let is_lacking = |import: &Import| {
            let found = modules.resolve(import, importer, importer, false);
            let is_outside = import.level == 0 && is_standard(&import.module.join("."));
            !is_outside && found.last().is_none_or(|last| stem(last.0) == "__init__")
        };
        Scan::of(file, text).imports.iter().any(is_lacking)
    })
}

struct Fit<'a> {
    texts: BTreeMap<&'a str, &'a str>,
    modules: Modules<'a>,
    has_packages: bool,
}

impl<'a> Fit<'a> {
    fn resolve(&self, import: &Import, file: &str) -> Vec<&'a str> {
        let importer = (file, folder(file));
        self.modules.resolve(import, importer, importer, true).into_iter().map(|(file, _)| file).collect()
    }

    fn problems_in(&self, test: &Source) -> Vec<Problem> {
        let (tree, mut problems) = (Tree::parse(&test.text), Vec::new());
        let mut note = |node: Node, message: String, compiler: String| {
            let before = &test.text[..node.range().start];
            let column = before.rsplit('\n').next().unwrap_or_default().chars().count() as u32 + 1;
            problems.push(Problem { file: test.path.clone(), line: node.lines().0, column, message, compiler });
        };
        let types_for_it = ["input", "stdin", "type_in"].iter().any(|word| test.text.contains(word));
        for statement in tree.root().descendants().into_iter().filter(|node| node.kind().starts_with("import_")) {
            let is_inside = |kinds: &[&str]| statement.ancestors().any(|above| kinds.contains(&above.kind()));
            // There the lecturer has said what happens if it fails, or it fails one test alone.
            let is_open = !is_inside(&["try_statement", "function_definition"]);
            let may_be_typed_for = types_for_it && is_inside(&["function_definition", "with_statement"]);
            for (import, place) in imports_in(statement).iter().zip(statement.children()) {
                let (found, module) = (self.resolve(import, &test.path), import.module.join("."));
                let script = found.iter().find_map(|file| Some((*file, self.prompt_in(file, &mut Vec::new())?)));
                if let Some((file, (asker, line))) = script.filter(|_| !may_be_typed_for)
                    && !test.text.contains(&loading(file))
                {
                    let message = format!(
                        "{asker} asks for input on line {line} as soon as it is imported, so it needs \
                         `if __name__ == \"__main__\":`. The tests were given only its definitions."
                    );
                    note(place, message, format!("{PROMPTS}{file}"));
                }
                let is_outside = is_standard(&module)
                    || self.has_packages
                    || import.module.first().is_none_or(|top| ALWAYS_THERE.contains(&top.as_str()));
                if is_open && found.is_empty() && !is_outside && !self.is_folder(&module) {
                    let compiler = format!("ModuleNotFoundError: No module named '{module}'");
                    note(place, format!("There is no module called {module}."), compiler);
                }
                for name in statement.children().into_iter().skip(1).map(unaliased).filter(|_| is_open) {
                    if import.names.iter().any(|it| it == name.text()) && self.lacks(import, name.text(), &test.path) {
                        let compiler = format!("ImportError: cannot import name '{}' from '{module}'", name.text());
                        note(name, format!("{module} has nothing called {}.", name.text()), compiler);
                    }
                }
            }
        }
        problems
    }

    /// A package needs no `__init__.py`.
    fn is_folder(&self, module: &str) -> bool {
        let path = format!("/{}/", module.replace('.', "/"));
        self.texts.keys().any(|file| format!("/{file}").contains(&path))
    }

    fn lacks(&self, import: &Import, name: &str, test: &str) -> bool {
        let only = |names: Vec<String>| self.resolve(&Import { names, ..import.clone() }, test);
        let (without, with) = (only(Vec::new()), only(vec![name.into()]));
        let is_it = |file: &&&str| {
            import
                .module
                .last()
                .is_some_and(|last| file.ends_with(&format!("{last}/__init__.py")) || stem(file) == last)
        };
        let Some(file) = without.last().filter(is_it).filter(|_| name != "*" && with == without) else { return false };
        bindings::names(Tree::parse(self.texts[file]).root()).is_some_and(|names| !names.contains(name))
    }

    /// The file and the line, which may be in something that `file` imports.
    fn prompt_in(&self, file: &'a str, seen: &mut Vec<&'a str>) -> Option<(&'a str, u32)> {
        if seen.contains(&file) {
            return None;
        }
        seen.push(file);
        let tree = Tree::parse(self.texts[file]);
        let imports: Vec<_> = bindings::on_import(tree.root()).into_iter().flat_map(imports_in).collect();
        let mut imported = imports.iter().flat_map(|import| self.resolve(import, file));
        let own = bindings::prompting_line(tree.root()).map(|line| (file, line));
        own.or_else(|| imported.find_map(|other| self.prompt_in(other, seen)))
    }
}

//! What a file imports, and whether it holds tests, from its text alone.

use crate::syntax::files::looks_like_a_test;
use crate::syntax::outline::outline;
use crate::syntax::tree::{Node, Tree, arguments, inside, last_name};
use hunch_language::paths::stem;

const IMPORTING_CALLS: [&str; 4] = ["import_module", "__import__", "run_module", "importorskip"];
/// Code that holds one of these may run a file that it names in a string.
const LOADERS: [&str; 4] = ["importlib", "runpy", "exec(", "hunch_helpers"];

/// `from ..shop import cart` has a level of 2, the module `shop` and the name `cart`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    pub level: usize,
    pub module: Vec<String>,
    pub names: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tests {
    /// The file is there to test others.
    Apart,
    /// Doctests, or a few test functions among the code.
    Inline,
}

#[derive(Debug, Default)]
pub struct Scan {
    pub imports: Vec<Import>,
    /// Source files that it names in strings, in order to run them.
    pub loaded: Vec<String>,
    /// Its imports may come from anywhere in the project.
    pub looks_further: bool,
    /// The simple names of what its classes extend.
    pub parents: Vec<String>,
    pub tests: Option<Tests>,
    pub has_doctests: bool,
}

impl Scan {
    pub fn of(file: &str, text: &str) -> Scan {
        let tree = Tree::parse(text);
        let nodes = tree.root().descendants();
        let imports: Vec<_> = nodes.iter().flat_map(|node| imports_in(*node)).collect();
        let strings: Vec<_> = nodes.iter().filter_map(|node| inside(*node)).collect();
        let outline = outline(text);

        let uses = |name: &str| imports.iter().any(|import| import.module.first().is_some_and(|top| top == name));
        let is_named_so = looks_like_a_test(file) || stem(file).to_lowercase().starts_with("test");
        let is_meant = is_named_so || uses("pytest") || uses("unittest");
        let (tests, code): (Vec<_>, Vec<_>) = outline.methods.iter().partition(|method| method.is_test);
        // A beginner's `test_score(mark)` is no test.
        let checks = |test: &&hunch_language::Method| {
            let source = &text[test.range.clone()];
            source.contains(&format!("{}()", test.name)) && source.contains("assert ")
        };
        let has_tests = if is_meant { !tests.is_empty() } else { tests.iter().any(checks) };
        let has_doctests = strings.iter().any(|it| it.lines().any(|line| line.trim_start().starts_with(">>> ")));
        let has_code =
            code.iter().any(|method| tests.iter().all(|test| test.class.is_empty() || test.class != method.class));
        let tests = match has_tests {
            true if is_named_so || !has_code => Some(Tests::Apart),
            _ => (has_tests || has_doctests).then_some(Tests::Inline),
        };

        let loads = tests == Some(Tests::Apart) || LOADERS.iter().any(|word| text.contains(word));
        let is_file = |name: &&&str| loads && name.ends_with(".py") && !name.contains('\n');
        Scan {
            loaded: strings.iter().filter(is_file).map(|name| name.replace(r"\\", "/")).collect(),
            looks_further: looks_like_a_test(file) || tests == Some(Tests::Apart) || text.contains("sys.path"),
            parents: outline.classes.into_iter().flat_map(|class| class.parents).collect(),
            has_doctests,
            imports,
            tests,
        }
    }
}

/// What stands before any `as`.
pub fn unaliased(name: Node<'_>) -> Node<'_> {
    name.field("name").filter(|_| name.kind() == "aliased_import").unwrap_or(name)
}

fn pieces(dotted: &str) -> Vec<String> {
    dotted.split('.').map(str::trim).filter(|piece| !piece.is_empty()).map(String::from).collect()
}

/// Those of one statement or call.
pub fn imports_in(node: Node) -> Vec<Import> {
    let absolute = |name: &str| Import { module: pieces(name), ..Import::default() };
    match node.kind() {
        "import_statement" => node.children().into_iter().map(|name| absolute(unaliased(name).text())).collect(),
        "import_from_statement" => {
            let module = node.part("module_name");
            let names = node.children().into_iter().skip(1).map(|name| unaliased(name).text().into()).collect();
            let level = module.chars().take_while(|c| matches!(c, '.' | ' ')).filter(|c| *c == '.').count();
            vec![Import { level, module: pieces(module), names }]
        }
        "call" if IMPORTING_CALLS.contains(&last_name(node.part("function"))) => {
            arguments(node).first().and_then(|name| inside(*name)).map(absolute).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

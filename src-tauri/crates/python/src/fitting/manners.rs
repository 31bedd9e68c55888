//! Whether code could leave a trace in a worker. When in doubt it could, which only costs a new worker.

use crate::project::scan::{imports_in, unaliased};
use crate::project::standard::is_standard;
use crate::syntax::tree::Node;

/// Calling these changes nothing that the worker does not put back.
const HARMLESS_MODULES: &str = "__future__ abc bisect cmath collections copy dataclasses datetime doctest enum \
    fractions functools heapq itertools json math random re statistics string sys textwrap time typing unittest";
const FRAMEWORK: &str = "pytest unittest _pytest pluggy hunch_runner";
const HARMLESS_IN_SYS: [&str; 6] = ["argv", "exit", "maxsize", "stderr", "stdin", "stdout"];
/// The names with which code gets from those to anything else.
const WAYS_OUT: &str = "eval exec compile globals locals vars getattr setattr delattr breakpoint help os builtins \
    modules mock patch MonkeyPatch monkeypatch register total_ordering update_wrapper";
const HARMLESS_DUNDERS: &str = "__name__ __init__ __doc__ __file__ __future__ __str__ __repr__ __eq__ __lt__ __len__";

fn listed(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

pub fn keeps_to_itself(root: Node) -> bool {
    let nodes = root.descendants();
    let imports: Vec<_> = nodes.iter().flat_map(|node| imports_in(*node)).collect();
    let is_harmless = |module: &str, names: &[String]| match module {
        "sys" => names.iter().all(|name| HARMLESS_IN_SYS.contains(&name.as_str())),
        "pytest" => true,
        _ if module.starts_with('_') && module != "__future__" => false,
        _ if is_standard(module) => listed(HARMLESS_MODULES, module),
        _ => !["hunch_runner", "hunch_helpers", "pluggy", "coverage", "pygments"].contains(&module),
    };
    let whole = nodes.iter().filter(|node| node.kind() == "import_statement").flat_map(|node| node.children());
    let modules: Vec<_> =
        whole.map(|name| (name.field("alias").unwrap_or(name).text(), unaliased(name).text())).collect();

    let leads_out = |node: &Node| {
        let (word, parent) = (node.text(), node.parent().unwrap_or(*node));
        match node.kind() {
            "identifier" if parent.kind() == "function_definition" => false,
            // Python reads `ｅｘｅｃ` as `exec`.
            "identifier" if !word.is_ascii() || listed(WAYS_OUT, word) => true,
            "identifier" if word.starts_with("__") && word.ends_with("__") => !listed(HARMLESS_DUNDERS, word),
            "identifier" if matches!(parent.kind(), "dotted_name" | "aliased_import") => false,
            "identifier" => {
                let member = parent.field("attribute").filter(|member| member != node).map(Node::text);
                let is_sys = word == "sys" || modules.contains(&(word, "sys"));
                let is_module = is_sys || modules.iter().any(|(name, _)| *name == word);
                is_module && member.is_none_or(|member| is_sys && !HARMLESS_IN_SYS.contains(&member))
            }
            "attribute" if node.part("object") != "self" => {
                let member = node.part("attribute");
                member.starts_with('_') && !member.ends_with("__") || !imports.is_empty() && is_changed(*node)
            }
            _ => false,
        }
    };
    !root.has_error()
        && imports.iter().all(|it| it.level > 0 || it.module.first().is_some_and(|top| is_harmless(top, &it.names)))
        && !nodes.iter().any(leads_out)
}

/// Whether it reaches inside the test framework, or replaces a part of it, as `pytest.approx = …` does.
pub fn meddles(root: Node) -> bool {
    let mut bound = Vec::new();
    for statement in root.descendants() {
        let names = statement.children().into_iter().skip(usize::from(statement.kind() == "import_from_statement"));
        match imports_in(statement).iter().filter_map(|import| import.module.first()).find(|it| listed(FRAMEWORK, it)) {
            Some(top) if !["pytest", "unittest"].contains(&top.as_str()) => return true,
            Some(_) => bound.extend(names.map(|name| name.field("alias").unwrap_or(name).text())),
            None => {}
        }
    }
    let is_its_own = |part: &Node| bound.iter().any(|name| part.text().starts_with(&format!("{name}.")));
    root.all("attribute").into_iter().filter(is_its_own).any(is_changed)
}

/// Whether it is assigned to or deleted, as in `math.pi = 3`.
fn is_changed(attribute: Node) -> bool {
    let is_group = |node: &Node| {
        node.kind().ends_with("pattern")
            || node.kind().ends_with("_list")
            || matches!(node.kind(), "tuple" | "list" | "subscript" | "parenthesized_expression")
    };
    let whole =
        attribute.ancestors().take_while(|it| is_group(it) && it.kind() != "argument_list").last().unwrap_or(attribute);
    let is_own = attribute.text().starts_with("self.");
    let holder = whole.parent().filter(|_| !is_own);
    holder.is_some_and(|holder| match holder.kind() {
        "assignment" | "augmented_assignment" | "for_statement" | "for_in_clause" => {
            holder.field("left") == Some(whole)
        }
        kind => matches!(kind, "delete_statement" | "as_pattern_target"),
    })
}

//! One test: what it declares, calls and asserts.

use super::assertions::{awaited, callee, is_assertion};
use crate::syntax::tree::{Node, Tree, docstring, parameter_name};
use hunch_language::{edited, pattern};
use std::collections::BTreeSet;

pub struct TestFunction {
    tree: Tree,
}

/// Whether an identifier names a variable, and not an attribute or a keyword argument.
fn is_variable(name: &Node) -> bool {
    let is_field = |parent: Node, field| parent.field(field) == Some(*name);
    !name
        .parent()
        .is_some_and(|it| is_field(it, "attribute") || it.kind() == "keyword_argument" && is_field(it, "name"))
}

impl TestFunction {
    pub fn new(text: &str) -> TestFunction {
        // A method's text lacks only its first line's indentation, so its decorators and its `def` do not line up.
        let start = pattern!(r"(?m)^[ \t]*((?:async )?def )")
            .captures(text)
            .and_then(|it| it.get(1))
            .map_or(0, |it| it.start());
        TestFunction { tree: Tree::parse(&("\n".repeat(start) + &text[start..])) }
    }

    fn node(&self) -> Node<'_> {
        self.tree.root().children().into_iter().next().unwrap_or(self.tree.root())
    }

    pub fn name(&self) -> Option<Node<'_>> {
        self.node().field("name")
    }

    pub fn body(&self) -> Node<'_> {
        self.node().field("body").unwrap_or(self.node())
    }

    /// Without its docstring.
    pub fn statements(&self) -> Vec<Node<'_>> {
        self.body().children().into_iter().skip(usize::from(docstring(self.body()).is_some())).collect()
    }

    pub fn comments(&self) -> Vec<Node<'_>> {
        self.node().all("comment")
    }

    /// Those that are not the test framework's, in the order in which they end.
    pub fn calls(&self) -> Vec<Node<'_>> {
        let mut calls = self.body().all("call");
        calls.retain(|call| !is_assertion(*call) && callee(*call) != "approx");
        calls.sort_by_key(|call| call.range().end);
        calls
    }

    pub fn assertions(&self) -> Vec<Node<'_>> {
        self.body().descendants().into_iter().filter(|node| is_assertion(*node)).collect()
    }

    pub fn expected_exception(&self) -> Option<&str> {
        self.assertions().into_iter().find_map(awaited)
    }

    /// The assignments to those of its own variables that have just one.
    pub fn locals(&self) -> Vec<Node<'_>> {
        let (all, node) = (self.body().all("assignment"), self.node());
        let parameters =
            node.all("parameters").into_iter().chain(node.all("lambda_parameters")).flat_map(Node::children);
        let globals = node.all("global_statement").into_iter().flat_map(Node::children);
        let others: Vec<_> = parameters.chain(globals).map(parameter_name).collect();
        let is_local = |local: &&Node| {
            let name = local.part("left");
            local.field("left").is_some_and(|left| left.kind() == "identifier")
                && local.ancestors().find(|it| it.kind().ends_with("definition")) == Some(node)
                && !others.contains(&name)
                && all.iter().filter(|other| other.part("left") == name).count() == 1
        };
        all.iter().filter(is_local).copied().collect()
    }

    pub fn uses(&self, name: &str) -> Vec<Node<'_>> {
        self.body().all("identifier").into_iter().filter(|it| it.text() == name && is_variable(it)).collect()
    }

    /// A variable would hide a function of the same name, so those count too.
    pub fn names(&self) -> BTreeSet<String> {
        self.node().all("identifier").into_iter().filter(is_variable).map(|name| name.text().into()).collect()
    }

    /// The body on few lines, without comments or a generator's boilerplate.
    pub fn brief(&self) -> String {
        let bare = |statement: &Node| {
            let within =
                |it: Node| it.range().start - statement.range().start..it.range().end - statement.range().start;
            edited(
                statement.text(),
                statement.all("comment").into_iter().map(|it| (within(it), String::new())).collect(),
            )
        };
        let statements: Vec<_> =
            self.statements().iter().filter(|it| !it.text().contains("__qualname__")).map(bare).collect();
        let lines = statements.iter().flat_map(|text| text.lines()).map(str::trim).filter(|line| !line.is_empty());
        pattern!(r"\bmodule_\d+\.|, abs=0\.01, rel=0\.01").replace_all(&lines.collect::<Vec<_>>().join("\n"), "").into()
    }
}

//! One test method: what it declares, calls and asserts.

use crate::syntax::{Node, Tree};
use std::collections::BTreeSet;
use std::ops::Range;

pub struct TestMethod {
    text: String,
    tree: Tree,
}

pub fn is_assertion(call: Node) -> bool {
    let name = call.part("name");
    call.kind() == "method_invocation" && (name.starts_with("assert") || name.starts_with("verify") || name == "fail")
}

pub fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
    call.field("arguments").map_or(Vec::new(), Node::children)
}

/// The method's name, or the class's for a `new`.
pub fn callee(call: Node<'_>) -> &str {
    let class = call.part("type").split('<').next().and_then(|name| name.rsplit('.').next());
    class.filter(|class| !class.is_empty()).unwrap_or(call.part("name"))
}

impl TestMethod {
    pub fn new(text: &str) -> TestMethod {
        TestMethod { text: text.into(), tree: Tree::parse(text) }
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

    pub fn edited(&self, edits: Vec<(Range<usize>, String)>) -> String {
        hunch_language::edited(&self.text, edits)
    }

    pub fn comments(&self) -> Vec<Node<'_>> {
        self.body().descendants().into_iter().filter(|node| node.is_comment()).collect()
    }

    /// Calls and `new`s that are not assertions, in the order in which they end.
    pub fn calls(&self) -> Vec<Node<'_>> {
        let is_call = |node: &Node| {
            matches!(node.kind(), "method_invocation" | "object_creation_expression") && !is_assertion(*node)
        };
        let mut calls: Vec<_> = self.body().descendants().into_iter().filter(is_call).collect();
        calls.sort_by_key(|call| call.range().end);
        calls
    }

    pub fn assertions(&self) -> Vec<Node<'_>> {
        self.body().descendants().into_iter().filter(|node| is_assertion(*node)).collect()
    }

    /// The declarators of the local variables whose name is declared just once.
    pub fn locals(&self) -> Vec<Node<'_>> {
        let is_local = |node: &Node| node.parent().is_some_and(|parent| parent.kind() == "local_variable_declaration");
        let declares = |node: Node, name: &str| {
            node.kind() != "method_invocation" && node.part("name") == name
                || node.kind() == "lambda_expression"
                    && node.part("parameters").split(|c: char| !c.is_alphanumeric()).any(|it| it == name)
        };
        let all = self.node().descendants();
        let is_single = |local: &Node| all.iter().filter(|node| declares(**node, local.part("name"))).count() == 1;
        self.body().all("variable_declarator").into_iter().filter(is_local).filter(is_single).collect()
    }

    /// Where a local variable is named, within its scope. A field or a method of the same name is something else.
    pub fn uses<'a>(&self, local: Node<'a>) -> Vec<Node<'a>> {
        let scope = local.parent().and_then(Node::parent).unwrap_or(local);
        let is_member = |node: &Node| {
            node.parent().is_some_and(|parent| match parent.kind() {
                "method_invocation" => parent.field("name") == Some(*node),
                "field_access" => parent.field("field") == Some(*node),
                "method_reference" => parent.range().start != node.range().start,
                _ => false,
            })
        };
        let is_it = |node: &Node| {
            node.text() == local.part("name") && node.range().start >= local.range().start && !is_member(node)
        };
        scope.all("identifier").into_iter().filter(is_it).collect()
    }

    /// Every name in it, apart from those of the methods that it calls.
    pub fn names(&self) -> BTreeSet<String> {
        let is_called = |node: &Node| {
            node.parent().is_some_and(|it| it.kind() == "method_invocation" && it.field("name") == Some(*node))
        };
        let names = self.node().descendants().into_iter().filter(|node| node.kind().ends_with("identifier"));
        names.filter(|node| !is_called(node)).map(|node| node.text().into()).collect()
    }

    /// The class of the exception that the test expects.
    pub fn expected_exception(&self) -> Option<&str> {
        let fails = |attempt: &Node| {
            attempt
                .field("body")
                .is_some_and(|body| body.all("method_invocation").iter().any(|it| it.part("name") == "fail"))
        };
        let caught = self
            .body()
            .all("try_statement")
            .into_iter()
            .find(fails)
            .and_then(|attempt| attempt.all("catch_type").into_iter().next());
        let asserted = self
            .assertions()
            .into_iter()
            .find(|it| it.part("name").starts_with("assertThrows"))
            .and_then(|it| it.all("class_literal").pop());
        let annotated = self
            .node()
            .all("element_value_pair")
            .into_iter()
            .find(|pair| pair.part("key") == "expected")
            .and_then(|it| it.field("value"));
        caught
            .or(asserted)
            .or(annotated)
            .map(|class| class.text().trim_end_matches(".class").rsplit('.').next().unwrap_or_default())
    }

    /// The body on few lines, without comments or a generator's boilerplate.
    pub fn brief(&self) -> String {
        let noise = self
            .body()
            .descendants()
            .into_iter()
            .filter(|node| node.is_comment() || is_assertion(*node) && node.part("name") == "fail");
        let noise: Vec<_> = noise.collect();
        let outer = noise
            .iter()
            .filter(|node| !noise.iter().any(|other| other != *node && other.range().contains(&node.range().start)));
        let bare =
            TestMethod::new(&self.edited(
                outer.map(|node| (node.range(), if node.is_comment() { "" } else { "fail()" }.into())).collect(),
            ));
        let lines =
            bare.body().text().trim_start_matches('{').strip_suffix('}').unwrap_or_default().lines().map(str::trim);
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n").replace("final ", "")
    }
}

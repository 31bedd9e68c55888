//! Source as a syntax tree, in any language that has a tree-sitter grammar. It tolerates code that does not compile.

use std::marker::PhantomData;
use std::ops::Range;

pub trait Grammar {
    fn rules() -> tree_sitter::Language;
}

pub struct Tree<G> {
    text: String,
    tree: tree_sitter::Tree,
    grammar: PhantomData<G>,
}

/// Kinds and field names are those of the grammar.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    text: &'a str,
    node: tree_sitter::Node<'a>,
}

impl<G: Grammar> Tree<G> {
    pub fn parse(text: &str) -> Self {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&G::rules()).expect("the grammar is built for this parser");
        let tree = parser.parse(text, None).expect("nothing cancels the parser");
        Tree { tree, text: text.into(), grammar: PhantomData }
    }

    /// Where its comments are, in order.
    pub fn comments(&self) -> Vec<Range<usize>> {
        self.root().descendants().into_iter().filter(|node| node.is_comment()).map(Node::range).collect()
    }

    pub fn root(&self) -> Node<'_> {
        Node { text: &self.text, node: self.tree.root_node() }
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl<'a> Node<'a> {
    fn with(self, node: tree_sitter::Node<'a>) -> Node<'a> {
        Node { node, ..self }
    }

    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub fn text(self) -> &'a str {
        &self.text[self.range()]
    }

    pub fn range(self) -> Range<usize> {
        self.node.byte_range()
    }

    /// The first and the last, counting from 1.
    pub fn lines(self) -> (u32, u32) {
        (self.node.start_position().row as u32 + 1, self.node.end_position().row as u32 + 1)
    }

    /// The white space before it, if it is the first thing on a line after the first.
    pub fn indent(self) -> Option<&'a str> {
        let before = &self.text[..self.range().start];
        Some(&before[before.rfind('\n')? + 1..]).filter(|indent| indent.trim().is_empty())
    }

    pub fn follows_a_gap(self) -> bool {
        self.text[..self.range().start].trim_end_matches([' ', '\t']).ends_with("\n\n")
    }

    pub fn has_error(self) -> bool {
        self.node.has_error()
    }

    pub fn is_comment(self) -> bool {
        self.kind().ends_with("comment")
    }

    pub fn field(self, name: &str) -> Option<Node<'a>> {
        self.node.child_by_field_name(name).map(|node| self.with(node))
    }

    /// The text of a field, or "" if there is none.
    pub fn part(self, name: &str) -> &'a str {
        self.field(name).map_or("", Node::text)
    }

    pub fn parent(self) -> Option<Node<'a>> {
        self.node.parent().map(|node| self.with(node))
    }

    /// Its parent, and so on up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn previous(self) -> Option<Node<'a>> {
        self.node.prev_named_sibling().map(|node| self.with(node))
    }

    /// Without punctuation, keywords and comments.
    pub fn children(self) -> Vec<Node<'a>> {
        let mut cursor = self.node.walk();
        self.node.named_children(&mut cursor).map(|node| self.with(node)).filter(|node| !node.is_comment()).collect()
    }

    /// Itself and everything in it, comments too, in the order of the source.
    pub fn descendants(self) -> Vec<Node<'a>> {
        let (mut cursor, mut found) = (self.node.walk(), Vec::new());
        loop {
            if cursor.node().is_named() {
                found.push(self.with(cursor.node()));
            }
            if cursor.goto_first_child() {
                continue;
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return found;
                }
            }
        }
    }

    pub fn all(self, kind: &str) -> Vec<Node<'a>> {
        self.descendants().into_iter().filter(|node| node.kind() == kind).collect()
    }
}

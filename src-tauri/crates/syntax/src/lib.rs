//! Java source as a syntax tree, without a JVM. It tolerates code that does not compile, and knows no types.
//! Only this crate knows tree-sitter.

mod outline;
mod tree;
mod words;

pub use outline::{Class, Method, Outline};
pub use tree::{Node, Tree};
pub use words::{split, words};

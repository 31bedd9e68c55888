//! Reading and editing one JUnit test as a syntax tree, for polish.

mod declared;
mod focus;
mod headings;
mod locals;
mod method;
mod rewriter;
mod values;

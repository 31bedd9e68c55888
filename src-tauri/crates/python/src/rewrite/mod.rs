//! Reading and editing one pytest or unittest test as a syntax tree, for polish.

mod assertions;
mod declared;
mod focus;
mod function;
mod locals;
mod naming;
mod rewriter;
mod values;

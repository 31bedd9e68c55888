//! The crate through its public interface, on small projects and with the real interpreter.

mod fitting;
mod project_layouts;
mod project_units;
mod render;
mod rewrite;
mod running;
mod searching;
mod service;
mod syntax;
mod tree;

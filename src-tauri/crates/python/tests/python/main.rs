//! The crate through its public interface, on small projects and with the real interpreter.

mod service;
mod fitting;
mod project_layouts;
mod project_units;
mod tree;
mod running;
mod render;
mod rewrite;
mod syntax;
mod searching;

//! Each rule is checked on this repository, and on a small one that breaks it.

mod crates;
mod graph;
mod rust_imports;
mod rust_source;
mod tree;
mod ui_imports;

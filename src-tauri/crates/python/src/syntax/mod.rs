//! Python source as a syntax tree, without an interpreter.

pub mod files;
pub mod names;
pub mod outline;
pub mod state;
pub mod tree;

//! Python source as a syntax tree, without an interpreter.

pub mod files;
pub mod names;
pub mod outline;
mod seam;
mod state;
pub mod tree;

//! What the editor and the file list do to a project. Whatever is replaced or deleted goes into the history.
//! This crate knows no language, no model and no mode.

mod cards;
mod conflict;
mod data;
pub mod document;
mod merge;
mod names;
pub mod new_project;
mod rename;
pub mod steps;

pub use conflict::{Conflict, conflict};
pub use merge::{Merged, merge};

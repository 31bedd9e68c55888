//! A folder of Python code, however its editor laid it out. See docs/projects.md.

mod customs;
pub(crate) mod encoding;
mod environment;
mod export;
mod files;
pub(crate) mod imports;
mod layout;
pub mod names;
mod own_tests;
pub(crate) mod python_project;
mod root;
pub(crate) mod scan;
mod sources;
pub mod standard;
mod tests_place;
mod unit;

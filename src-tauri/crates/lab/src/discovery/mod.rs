//! How good discovery's cards are, and how fast the search and the bug hunt run.

mod file;
mod mutmut;
mod options;
mod outside;
mod run;

pub use options::Options;
pub use run::measure;

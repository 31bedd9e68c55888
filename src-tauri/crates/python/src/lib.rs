//! Python behind the language seam: its projects, its syntax, its tests, and the two programs that read and run them.
//! This crate knows nothing of beliefs, cards or models. Only the app may depend on it.

mod declarations;
mod describe;
mod editing;
mod embedded;
mod farewell;
mod fitting;
mod format;
mod interpreter;
mod language;
mod project;
mod python;
mod recorder;
mod render;
mod rewrite;
mod runner;
mod searcher;
pub mod syntax;
mod wording;

pub use fitting::misfits::misfits;
pub use interpreter::Interpreter;
pub use project::python_project::PythonProject;
pub use project::standard::is_standard;
pub use python::Python;
pub use render::{HELPER, HELPER_NAME, cards_source};

mod idiom;

pub use idiom::PythonIdiom;

//! Java behind the language seam: its projects, its syntax, its tests, and the two JVM programs that compile and run them.
//! This crate knows nothing of beliefs, cards or models. Only the app may depend on it.

mod declarations;
mod dialect;
mod editing;
mod fitting;
mod idiom;
mod java;
mod jvm;
mod language;
mod problem;
mod project;
mod recorder;
pub mod render;
mod rewrite;
mod runner;
mod searcher;
mod service;
pub mod syntax;
mod wording;

pub use dialect::{Dialect, Frame};
pub use idiom::JavaIdiom;
pub use java::Java;
pub use jvm::{Jvm, Part, SERVICE, WORKER, jars};
pub use problem::Diagnostic;
pub use project::{JavaProject, Layout, source};
pub use service::{Described, Service};

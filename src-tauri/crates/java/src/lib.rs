//! Java behind the language seam: its projects, its syntax, its tests, and the two JVM programs that compile and run them.
//! This crate knows nothing of beliefs, cards or models. Only the app may depend on it.

mod containment;
mod declarations;
mod dialect;
mod editing;
mod fitting;
mod java;
mod jvm;
mod language;
mod problem;
mod project;
mod recorder;
pub mod render;
mod rewrite;
mod runner;
mod schedule;
mod scratch;
mod searcher;
mod service;
mod suite;
pub mod syntax;
mod wording;
mod worker;
mod workers;
mod writes;

pub use dialect::{Dialect, Frame};
pub use java::Java;
pub use jvm::{Jvm, Part, SERVICE, WORKER, jars};
pub use problem::Diagnostic;
pub use project::{JavaProject, Layout, source};
pub use service::{Described, Service};
pub use workers::{Results, Workers};

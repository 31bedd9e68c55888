//! The engine with the real JVM. Cases are made by hand, so that no model is needed.

mod awkward;
mod board;
mod console;
mod discovery;
mod fallback;
mod hunt;
mod kinds;
mod saved;
mod support;
mod verdicts;
mod workspace;

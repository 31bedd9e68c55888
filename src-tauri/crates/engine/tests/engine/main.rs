//! The engine with the real JVM. Cases are built in code or written in the notation, so that no model is needed.

mod awkward;
mod board;
mod console;
mod data;
mod discovery;
mod history;
mod hunt;
mod kinds;
mod saved;
mod shapes;
mod support;
mod verdicts;
mod workspace;

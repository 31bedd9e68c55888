//! The workspace with the real JVM. Cases are built in code or written in the notation, so that no model is needed.

mod awkward;
mod board;
mod data;
mod history;
mod kinds;
mod python;
mod remembered;
mod saved;
mod shapes;
mod verdicts;

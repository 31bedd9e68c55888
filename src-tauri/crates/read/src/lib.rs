//! Reads a student's sentence in any mode. It joins `clarify`, which is pure, to the model and the compiler. It runs nothing.

mod edges;
mod interpreter;
mod understand;

pub use interpreter::{Interpreter, ModelReader, tuned_prompt};
pub use understand::{Focus, Lines, Setting, Understood, understand};

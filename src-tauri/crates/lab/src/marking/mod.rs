//! Marks generated classes as each platform exports them, and compares the marks and the time with javac and JUnit.

mod answers;
mod downloads;
mod plain;
mod runs;
mod students;

pub use runs::{Options, measure};

//! The Case as a pytest test, and tests as a file.

mod assertion;
mod calls;
mod every;
mod file;
mod function;
mod literals;
mod modules;
mod output;
mod renderer;
mod source;
mod steps;
mod values;
mod written;

pub use file::{HELPER, HELPER_NAME, cards_source};

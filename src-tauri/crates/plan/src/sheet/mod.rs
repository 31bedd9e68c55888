//! A sheet cut into passages, and the values that stand in them.

pub mod figures;
pub mod part;
pub mod passage;
pub mod said;
mod split;

pub use split::{on_one_line, passages};

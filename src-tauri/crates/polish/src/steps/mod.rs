//! The four steps. Each asks the model, checks its words, and gives the test's new text.

mod comments;
mod data;
pub mod name;
pub mod proposer;
pub mod step;
mod truth;
mod variables;

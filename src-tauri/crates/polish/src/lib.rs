//! Makes JUnit tests readable. See docs/polish.md.
//!
//! The model only proposes words and values. `steps` applies them to the syntax tree, and `bench` runs the result.

mod bench;
mod cards;
mod method;
mod polisher;
mod prompt;
mod steps;

pub use bench::{Behaviour, Bench};
pub use method::anonymous;
pub use polisher::{Counts, Polished, PolishedTest, accept, polish};

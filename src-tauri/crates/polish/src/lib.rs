//! Makes tests readable. See docs/tests.md.
//!
//! The model only proposes words and values. `steps` checks them and has the language apply them,
//! and `proof` runs the result.

mod asker;
mod cards;
mod polisher;
mod proof;
mod steps;
mod tested;
mod view;
mod work;

pub use polisher::{accept, polish};
pub use proof::{Conduct, Proof};
pub use view::{Counts, Polished, PolishedTest};

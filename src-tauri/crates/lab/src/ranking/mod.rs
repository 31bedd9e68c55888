//! The rankers on real changes with planted bugs, the time from a save to its failure, and how ranking grows.

mod mutation;
mod plot;
mod scores;
mod speed;

pub use scores::{Options, measure};
pub use speed::growth;

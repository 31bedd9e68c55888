//! A sentence as tokens, and what its words may mean. Nothing here knows about Cases.

mod lexicon;
mod likeness;
mod numbers;
mod sentence;
mod span;
mod tokens;

pub use lexicon::Role;
pub use likeness::{Hit, is_weak, parts};
pub use sentence::Sentence;
pub use span::{MAX_TOKENS, Mask, Span};
pub use tokens::{Commas, Kind, Token};

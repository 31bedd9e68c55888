//! A sentence as tokens, and what its words may mean. Nothing here knows about Cases.

mod lexicon;
mod likeness;
mod numbers;
mod sentence;
mod span;
mod tokens;

pub use lexicon::{ARTICLES, Role, stem};
pub use likeness::{NAMED, NEAR_EXACT, SYNONYM, is_weak, parts, synonyms};
pub use numbers::{ordinal, spelt};
pub use sentence::{Hit, Sentence};
pub use span::{Bits, MAX_TOKENS, Mask, Span};
pub use tokens::{Commas, Kind, Token, cut};

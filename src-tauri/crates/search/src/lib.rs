//! Finds the inputs that make a file's code do different things. Discovery, plans and suggestions draw on it.
//! The language's search only offers Cases. Each is proved as a real test before it counts.

mod behaviours;
mod deck;
mod proposals;
mod unreached;

pub use behaviours::behaviours;
pub use deck::{Aids, Deck, Search, Secret};
pub use unreached::unreached;

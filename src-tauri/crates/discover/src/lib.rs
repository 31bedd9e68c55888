//! Discovery mode: the code is the truth, and the student uncovers its cases. See docs/discovery.md.

mod discovery;
mod guess;
mod hints;
mod progress;
mod round;
mod view;

pub use discovery::Discovery;
pub use view::{CardState, Game, GameCard, GuessOutcome, Guessed};

//! Everything that Hunch can do. The window and the command line only show what this returns.
//! It knows nothing of Tauri or terminals, and reaches Java and the model through their crates.

mod board;
mod card;
mod check;
mod console;
mod discovery;
mod engine;
mod fallback;
mod files;
mod hunt;
mod input;
mod reader;
mod refresh;
mod reply;
mod run;
mod samples;
mod saved;
mod state;
mod target;
mod trial;
mod verdict;
mod view;

pub use card::Card;
pub use discovery::{Aids, CardState, Deck, Game, GameCard, GuessOutcome, Guessed, Secret};
pub use engine::Engine;
pub use fallback::Writer;
pub use hunch_clarify::{Answer, Briefing, Clarified, Judge, Question};
pub use hunt::{Bug, BugStatus, Hunt};
pub use reply::{Interruption, Reply, reply};
pub use target::Target;
pub use trial::{TEST_CLASS, TIMEOUT};
pub use view::*;

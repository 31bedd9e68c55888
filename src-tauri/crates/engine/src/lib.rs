//! Everything that Hunch can do. The window and the command line only show what this returns.
//! It knows nothing of Tauri or terminals, and reaches Java and the model through their crates.

mod board;
mod by_hand;
mod card;
mod check;
mod companions;
mod console;
mod desk;
mod discovery;
mod engine;
mod fallback;
mod files;
mod hunt;
mod input;
mod probe;
mod reader;
mod reference;
mod refresh;
mod reply;
mod run;
mod samples;
mod saved;
pub mod state;
mod suggest;
mod target;
mod trial;
mod understand;
mod undo;
mod verdict;
mod view;

pub use card::{Card, sound_case};
pub use companions::{Course, HELD_BACK, Kept, Lesson, Memory};
pub use desk::{Desk, Earlier, Mode, Turn};
pub use discovery::{Aids, CardState, Deck, Game, GameCard, GuessOutcome, Guessed, Secret};
pub use engine::Engine;
pub use fallback::Writer;
pub use files::looks_like_a_test;
pub use hunch_clarify::{Answer, Briefing, Clarified, Judge, Question};
pub use hunt::{Bug, BugStatus, Hunt};
pub use reference::{ReferenceCheck, Situation, widened};
pub use reply::{Interruption, Reply, reply};
pub use target::Target;
pub use trial::{TEST_CLASS, TIMEOUT};
pub use understand::{Answers, Focus, Lines, Meant, Setting};
pub use verdict::of_test as verdict_of_test;
pub use view::*;

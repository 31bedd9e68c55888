//! A project's cards, their storage, and running them. Every mode stands on this.
//! It knows no language, no model and no mode.

mod board;
pub mod bookmark;
pub mod by_hand;
mod cache;
mod card;
mod companions;
pub mod files;
pub mod history;
mod input;
mod now;
pub mod own_tests;
mod probe;
pub mod reference;
pub mod refresh;
mod reply;
pub mod run;
pub mod saved;
mod situation;
pub mod state;
mod stored_board;
mod target;
pub mod traces;
mod trial;
pub mod undo;
pub mod verdict;
mod view;
mod workspace;
mod writing;

pub use cache::Cache;
pub use card::{Card, Earlier, sound_case};
pub use companions::{Course, Memory, Verified};
pub use input::try_answering;
pub use probe::probe;
pub use reply::Reply;
pub use situation::{ReferenceCheck, Situation};
pub use target::{HELD_BACK, Lesson, Target};
pub use trial::{coverage_of, run_cards, try_cases};
pub use view::*;
pub use workspace::Workspace;
pub use writing::{compile_cards, not_written, write_test};

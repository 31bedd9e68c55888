//! Replays a card or a program, shows what made a value, and says where to look for the fault.
//! Every statement comes from a recording. This crate knows no language and no model.

mod chain;
mod counting;
mod evidence;
mod explanation;
mod heap;
mod history;
mod moment;
mod question;
mod recorded;
mod roots;
mod rounds;
mod sentences;
mod skips;
mod slice;
mod suspects;
mod trials;
mod view;

pub use evidence::{Evidence, rank};
pub use explanation::Explanation;
pub use recorded::{Replays, replay_card, replay_program};
pub use view::*;

//! Which tests matter for a change, and running those first. See docs/tests.md.
//!
//! `index` and `change` read the sources, `rankers` is plain arithmetic on those, and only `build` and `run` need a compiler.

mod baseline;
mod build;
mod built;
mod change;
mod history;
mod index;
mod on_save;
mod rankers;
mod ranking;
mod reach;
mod run;
mod scout;
mod vectors;
mod view;
mod words;

pub use change::Change;
pub use index::Test;
pub use on_save::OnSave;
pub use rankers::Ranker;
pub use ranking::{Ranked, keep_within};
pub use view::{ChangeEvent, ChangeResult, ChangeRun};

//! Which tests matter for a change, and running those first. See docs/on-save.md.
//!
//! `index` and `change` read the sources, `rankers` is plain arithmetic on those, and only `build` and `run` need Java.

mod build;
mod change;
mod history;
mod index;
mod rankers;
mod reach;
mod run;
mod scout;
mod suite;
mod vectors;
mod words;

pub use change::Change;
pub use hunch_java::TestOutcome as Outcome;
pub use index::Test;
pub use rankers::Ranker;
pub use run::{ChangeEvent, ChangeResult, ChangeRun};
pub use suite::{Ranked, Suite, keep_within};

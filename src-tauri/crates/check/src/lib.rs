//! Test mode. A belief becomes cards, and so can a run of the program by hand.

mod belief;
mod console;
mod delivery;
mod scene;

pub use belief::{Checker, Inspection};
pub use console::{Console, ConsoleEnd, ConsoleEvent, ProgramRun};
pub use delivery::{FileChange, WrittenFile};

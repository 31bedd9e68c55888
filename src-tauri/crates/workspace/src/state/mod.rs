//! `.hunch/`: one JSON file for each kind of state and each source file. See docs/formats.md.

mod folder;
mod moved;
mod sketch;

pub use folder::*;
pub use moved::{adopt, keep_in_place};

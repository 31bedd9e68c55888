//! Every version of a student's file that Hunch has replaced or deleted. Whatever writes in a project comes through here.
//! They are kept in the project, so they move with it, and go when it does. See docs/formats.md.

mod bounds;
mod browse;
mod keeping;
mod shelf;

pub(crate) use bounds::trim_project as trim;
pub use browse::{FileHistory, LineKind, Version, VersionLine, VersionText, all, compare, restore, version};
pub use keeping::{delete, keep_unsaved, write, write_text};
pub use shelf::Cause;
pub(crate) use shelf::{drop_versions, follow};

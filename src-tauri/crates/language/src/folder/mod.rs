//! What every language's projects share: finding, reading and writing files, within limits. See docs/projects.md.

pub mod customs;
pub mod index;
pub mod names;
pub mod source_folder;
pub mod walk;

//! The one way that Hunch fetches a file: with resume, a checksum, a stall timeout and cancelling.
//! It knows nothing of what the file is for. A source other than a web address, such as hf-hub, brings its own request.

#[doc(hidden)]
pub mod mock;
mod resume;
mod web;

pub use resume::{Body, Download};
pub use web::{file, text};

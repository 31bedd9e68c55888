//! The one way that Hunch fetches a file: with resume, a checksum, a stall timeout and cancelling.
//! It knows nothing of what the file is for. A source other than a web address, such as hf-hub, brings its own request.

mod failure;
#[doc(hidden)]
pub mod mock;
mod patience;
mod resume;
mod web;

pub use failure::Failure;
pub use patience::Patience;
pub use resume::{Body, Download};
pub use web::{file, text};

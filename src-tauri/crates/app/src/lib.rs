//! Puts Hunch together for the window and the command line. It chooses the languages, and hands each mode what it uses.

mod doctor;
mod hunch;
mod opening;
pub mod samples;

pub use doctor::{Doctor, doctor};
pub use hunch::Hunch;
pub use opening::{Opened, Startup, open_in, open_path, open_preferring, open_sample};

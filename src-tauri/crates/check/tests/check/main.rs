//! Test mode with the real JVM and no model.

mod beliefs;
mod console;
mod delivery;

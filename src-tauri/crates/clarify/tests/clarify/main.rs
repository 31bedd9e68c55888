//! Sentences in, readings or questions out. The model is a stand-in here; the binary's tests use the real one.

mod code;
mod follow_ups;
mod hints;
mod methods;
mod model;
mod notation;
mod objects;
mod programs;
mod properties;
mod questions;

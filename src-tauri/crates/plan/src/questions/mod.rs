//! Choosing the inputs to ask about. Many are invented, each is marked with what it tells apart, and `rank` orders them.

mod candidate;
mod chooser;
mod contrast;
mod dialogue;
mod domain;
mod inputs;
mod invent;
mod marks;
mod pool;
pub mod proposals;
mod quote;
pub mod rank;
mod shapes;
mod texts;

pub use chooser::Chooser;

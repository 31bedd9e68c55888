//! Training data: verified Cases about real programs, each with a sentence that a student might have typed.
//! It knows nothing of training, and no sentence of it is ever scored. See docs/training.md.

mod cases;
mod example;
mod from_tests;
mod holds;
mod lessons;
mod make;
mod methods2test;
mod noise;
mod paraphrase;
mod sentences;
mod sources;
mod vary;
mod wording;

pub use example::{Author, Example, read_lines};
pub use lessons::lessons;
pub use make::{Made, Options, TRAIN, VALIDATION, make};
pub use sources::{Program, gather};

//! Training data: checked Cases about programs, each with a sentence that a student might have typed.
//! It knows nothing of training, and no sentence of it is ever scored. See docs/training.md.

mod cases;
mod example;
mod faithful;
mod from_tests;
mod holds;
mod lessons;
mod make;
mod methods2test;
mod migrate;
mod noise;
mod of_program;
mod paraphrase;
mod program;
mod sentences;
mod sources;
mod vary;
mod wording;
mod written;

pub use example::{Author, Example, NOT_RUN, read_lines};
pub use lessons::lessons;
pub use make::{Made, TRAIN, VALIDATION, make};
pub use migrate::examples_in;
pub use of_program::Options;
pub use program::Program;
pub use sources::gather;

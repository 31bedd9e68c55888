//! Tries labelled beliefs, with parts of Hunch switched off, and says how often it is right. See docs/training.md.
//! Lecturers reach it through `hunch eval`, and the lab builds on it.

mod calibrate;
pub mod cold;
mod evaluation;
pub mod figures;
pub mod free_form;
pub mod grade;
mod judged;
mod measured;
mod options;
mod page;
pub mod plot;
pub mod processes;
pub mod rows;
mod setup;
mod summary;

pub use calibrate::{Calibration, calibrate};
pub use evaluation::{Evaluation, evaluate};
pub use options::EvalOptions;
pub use summary::table;

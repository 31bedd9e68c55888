//! From the files that someone handed in to a mark for each exercise.

mod assembly;
pub mod choice;
pub mod class;
pub mod fitted;
pub mod key;
mod losses;
pub mod mark;
pub mod marker;
mod own_tests;
pub mod progress;
mod running;
pub mod stage;
mod student_data;

//! Course packs: building one, opening its exercises, timed attempts, and marking.
//! It knows no language. See docs/lecturers.md.

mod archive;
mod attempt;
mod build;
mod download;
mod exercise;
mod feedback;
mod gradebook;
mod hand_in;
mod home;
mod lesson;
mod marking;
mod markup;
mod origin;
mod pack;
mod page;
mod report;
mod shelf;
mod views;

pub use build::{Built, build};
pub use download::platform::Platform;
pub use download::work::Fate;
pub use exercise::Exercise;
pub use gradebook::book::{ClassSummary, Gradebook, HandedFile, HardTest, Student};
pub use gradebook::export::{SavedMarks, check_place};
pub use gradebook::grading_sheet::GradingSheet;
pub use hand_in::{Exported, HandedIn, hand_in};
pub use lesson::Assignment;
pub use marking::class::{code_of, grade};
pub use marking::mark::{Count, Failure, Loss, Mark, MarkStatus};
pub use markup::{Markup, Tag};
pub use pack::{EXTENSION, Pack};
pub use page::page;
pub use shelf::Courses;
pub use views::{Added, AttemptView, ExamReport, ExerciseView, PackView, Shelf};

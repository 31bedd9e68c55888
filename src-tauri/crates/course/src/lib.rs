//! Course packs: building one, opening its exercises, timed attempts, and marking.
//! It knows no language. See docs/lecturers.md and docs/pack-format.md.

mod archive;
mod attempt;
mod build;
mod grade;
mod hand_in;
mod key;
mod lesson;
mod mark;
mod markup;
mod pack;
mod report;
mod shelf;

pub use attempt::{AttemptView, ExamReport};
pub use build::{Built, build};
pub use grade::{Graded, grade};
pub use hand_in::{Exported, HandedIn, hand_in};
pub use lesson::Assignment;
pub use mark::{Count, Mark, MarkStatus};
pub use markup::{Markup, Tag};
pub use pack::{EXTENSION, Exercise, Pack};
pub use report::{csv, page};
pub use shelf::{Added, Courses, ExerciseView, PackView, Shelf};

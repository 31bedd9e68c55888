//! From an assignment's text to a test plan. See docs/plan.md.
//!
//! `document` reads the file and `sheet` cuts it up. `examples` become cards, and `questions` chooses the inputs to
//! ask the student about. Nothing here works out what a sheet requires, and no expected value comes from the code.

mod answer;
mod card;
mod document;
mod examples;
mod hints;
mod making;
mod planner;
mod questions;
mod review;
mod scaffold;
mod scope;
mod sheet;
mod stored;
mod subject;
mod testing;
mod view;

pub use card::{Decision, Group};
pub use document::{EXTENSIONS, SheetSource};
pub use planner::{Guides, Planner};
pub use scaffold::{NewClass, classes_to_create, create_classes};
pub use view::{Plan, PlanCard, RequirementView, Standing};

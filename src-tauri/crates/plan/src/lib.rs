//! From an assignment's text to a test plan. See docs/plan.md.

mod document;
mod plan;
mod planner;

pub use document::{EXTENSIONS, SheetSource};
pub use plan::{Decision, Group, Plan, PlanCard, RequirementView, Standing};
pub use planner::Planner;

/// A pattern that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($text).expect("the tests use every pattern"));
        &*COMPILED
    }};
}
use pattern;

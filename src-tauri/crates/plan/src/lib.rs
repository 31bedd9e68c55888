//! From an assignment's text to a test plan. See docs/plan.md.
//!
//! `document` reads the file, `requirement` cuts it up, `examples` and `rules` find what it settles,
//! `fitted` tries readings against the examples, and `stated` lets the model try where those cannot.
//! None of them sees a method body or runs the student's code.

mod bounds;
mod changes;
mod declared;
mod document;
mod draft;
mod examples;
mod fitted;
mod inputs;
mod likeness;
mod line;
mod making;
mod plan;
mod planner;
mod requirement;
mod rules;
mod scope;
mod stated;
mod subject;
mod units;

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

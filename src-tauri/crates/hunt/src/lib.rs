//! The bug hunt: would the student's tests notice a small mistake? See docs/discovery.md.

mod hunt;
mod hunters;
mod view;

pub use hunt::{hunt, hunt_cards};
pub use view::{Bug, BugStatus, Hunt};

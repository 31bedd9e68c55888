//! The Case as a JUnit test, and tests as a class. The Java service lays the result out.

mod assertion;
mod class;
mod computed;
mod every;
mod expression;
mod helpers;
mod method;
pub(crate) mod names;
mod output;
mod renderer;
mod steps;
mod written;

pub use class::class_source;
pub use helpers::{HELPERS, Helper, helper_source, helpers_beside};
pub use method::test_method;
pub use renderer::frame;

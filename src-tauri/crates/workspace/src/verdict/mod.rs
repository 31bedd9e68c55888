//! What a run showed, in a beginner's words. Plain functions from a result to a verdict.

mod difference;
mod exceptions;
mod expected;
mod instead;
mod kinds;
mod notes;
mod output;
mod place;
mod stops;
mod summary;
mod transcript;
mod tries;

pub use exceptions::crashed;
pub use instead::instead;
pub use place::is_target;
pub use stops::stopped;
pub use summary::{of_card, of_test};
pub use transcript::{last_result_line, printed};

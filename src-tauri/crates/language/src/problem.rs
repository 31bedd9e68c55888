//! What keeps code from running at all.

use serde::Serialize;
use ts_rs::TS;

/// Code that does not compile is an outcome, and not a failure.
pub type Compiles<T> = anyhow::Result<Result<T, Problems>>;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Problem {
    pub file: String,
    pub line: u32,
    pub column: u32,
    pub message: String,
    /// The compiler's own words, which the student will meet in other tools.
    pub compiler: String,
}

/// At least one, in the compiler's order.
#[derive(Clone, Debug, PartialEq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn first(&self) -> &Problem {
        &self.0[0]
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}, line {}: {}", self.file, self.line, self.message.lines().next().unwrap_or_default())
    }
}

impl std::fmt::Display for Problems {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "The code does not compile. {}", self.first())
    }
}

/// For a caller that cannot go on without the code, and has no student to show them to.
impl std::error::Error for Problems {}

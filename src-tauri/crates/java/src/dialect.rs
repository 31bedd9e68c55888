//! Which Java and which JUnit a test is written for.

use serde::{Deserialize, Serialize};

/// What the student's build can compile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dialect {
    pub junit4: bool,
    pub java: u32,
    /// The project's sources are not UTF-8, so only ASCII means the same to every compiler.
    pub ascii: bool,
}

impl Default for Dialect {
    fn default() -> Dialect {
        Dialect { junit4: false, java: 25, ascii: false }
    }
}

/// What a test class needs to know about the code.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub package: String,
    pub static_state: bool,
    pub junit4: bool,
}

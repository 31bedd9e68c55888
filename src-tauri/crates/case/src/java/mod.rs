//! The Case as a JUnit test, and tests as a class. The Java service lays the result out.

mod assertion;
mod class;
mod computed;
mod every;
mod expression;
mod generics;
mod method;
mod names;
mod output;
mod steps;
mod style;
mod text;

pub use class::{Helper, class_source};
pub use every::tries_every_value;
pub use generics::bindings;
pub use method::{test_method, written_method};
pub use names::{capital, sentence_name, step_names, test_name, unused};
pub use style::{Comments, Names, Style};
pub use text::{comment, quote};

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What the student's build can compile.
#[derive(Clone, Copy, Debug, PartialEq)]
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

/// One test method, with what it needs from the class around it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub name: String,
    pub source: String,
    /// Each as it follows the word `import`.
    pub imports: BTreeSet<String>,
    pub helpers: BTreeSet<Helper>,
}

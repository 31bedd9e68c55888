//! The small Java files that are saved beside the tests that use them.

use crate::Source;
use hunch_case::java::Helper;

pub const HELPERS: [Helper; 7] = [
    Helper::TestConsole,
    Helper::PrintedText,
    Helper::TestExamples,
    Helper::Hidden,
    Helper::FreshStart,
    Helper::FreshStart4,
    Helper::FreshTry,
];

/// The helper as a member of `package`. Its path is the bare file name.
pub fn helper_source(helper: Helper, package: &str) -> Source {
    let body = match helper {
        Helper::TestConsole => include_str!("../../../runner/helpers/TestConsole.java"),
        Helper::PrintedText => include_str!("../../../runner/helpers/PrintedText.java"),
        Helper::TestExamples => include_str!("../../../runner/helpers/TestExamples.java"),
        Helper::Hidden => include_str!("../../../runner/helpers/Hidden.java"),
        Helper::FreshStart => include_str!("../../../runner/helpers/FreshStart.java"),
        Helper::FreshStart4 => include_str!("../../../runner/helpers/FreshStart4.java"),
        Helper::FreshTry => include_str!("../../../runner/helpers/FreshTry.java"),
    };
    let text = if package.is_empty() { body.into() } else { format!("package {package};\n\n{body}") };
    Source { path: format!("{helper:?}.java"), text, package: package.into(), types: vec![format!("{helper:?}")] }
}

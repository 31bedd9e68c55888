//! The small Java files that are saved beside the tests that use them.

use hunch_case::{Api, simple_name};
use hunch_language::Source;

/// A small file from `runner/helpers` that is saved beside the tests that use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Helper {
    TestConsole,
    PrintedText,
    Hidden,
    FreshStart,
    FreshStart4,
    TestExamples,
    FreshTry,
}

impl Helper {
    pub fn name(self) -> String {
        format!("{self:?}")
    }
}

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
        Helper::TestConsole => include_str!("../../../../runner/helpers/TestConsole.java"),
        Helper::PrintedText => include_str!("../../../../runner/helpers/PrintedText.java"),
        Helper::TestExamples => include_str!("../../../../runner/helpers/TestExamples.java"),
        Helper::Hidden => include_str!("../../../../runner/helpers/Hidden.java"),
        Helper::FreshStart => include_str!("../../../../runner/helpers/FreshStart.java"),
        Helper::FreshStart4 => include_str!("../../../../runner/helpers/FreshStart4.java"),
        Helper::FreshTry => include_str!("../../../../runner/helpers/FreshTry.java"),
    };
    let text = if package.is_empty() { body.into() } else { format!("package {package};\n\n{body}") };
    Source { path: format!("{helper:?}.java"), text, package: package.into(), types: vec![format!("{helper:?}")] }
}

/// All whose names the code leaves free, since the service remembers the last list that it compiled.
pub fn helpers_beside(api: &Api) -> Vec<Source> {
    let is_free = |helper: &Source| !api.classes.iter().any(|class| simple_name(&class.name) == helper.types[0]);
    HELPERS.into_iter().map(|helper| helper_source(helper, &api.package)).filter(is_free).collect()
}

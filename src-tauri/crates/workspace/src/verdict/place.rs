//! Where in the student's code something happened.

use crate::target::Target;

pub fn is_target(file: &Option<String>, target: &Target) -> bool {
    file.as_deref() == target.file.rsplit('/').next()
}

/// Such as `line 5`, or `line 5 of Other.java`.
pub fn line_of(file: &Option<String>, line: Option<u32>, target: &Target) -> Option<String> {
    let elsewhere =
        file.as_ref().filter(|_| !is_target(file, target)).map_or(String::new(), |file| format!(" of {file}"));
    Some(format!("line {}{elsewhere}", line?))
}

/// The text of a line of the student's code, or nothing.
pub fn code_on<'a>(file: &Option<String>, line: Option<u32>, target: &'a Target) -> &'a str {
    let source = target.unit.sources.iter().find(|source| source.path.rsplit('/').next() == file.as_deref());
    let code = source.zip(line).and_then(|(source, line)| source.text.lines().nth((line as usize).checked_sub(1)?));
    code.unwrap_or_default()
}

//! Java's side of [`Renderer`].

use super::class::class_source;
use super::helpers::{HELPERS, Helper, helper_source};
use super::method::test_method;
use super::written;
use crate::dialect::{Dialect, Frame};
use crate::java::Java;
use crate::syntax::outline;
use anyhow::{Result, bail};
use hunch_case::{Api, Case, Comments, Effect, Style, text};
use hunch_language::paths::stem;
use hunch_language::rendering::WRITES_FILES;
use hunch_language::{Claim, Compiled, HelperFile, Private, Renderer, Test, TestFile, TestResult, rounds};
use hunch_system::Job;

impl Renderer for Java {
    fn render(&self, claim: Claim, name: &str, code: &Compiled, style: &Style, only_in_hunch: Option<&str>) -> Test {
        let test = match claim {
            Claim::Case(case) => test_method(case, name, &code.api, code.dialect.read(), only_in_hunch),
            Claim::Statements { belief, body } => written::test(body, belief, name, code, only_in_hunch),
        };
        Test { source: with_headings(&test.source, style.comments), ..test }
    }

    /// The formatter takes only whole classes.
    fn lay_out(&self, test: &str, job: &Job) -> Result<String> {
        let Ok(class) = self.service()?.format(&format!("class Test {{\n{test}}}\n"), job) else {
            job.check()?;
            return Ok(test.into());
        };
        let lines: Vec<_> = class.lines().map(|line| line.strip_prefix("  ").unwrap_or(line)).collect();
        Ok(lines[1..lines.len() - 1].join("\n").trim().to_owned() + "\n")
    }

    fn rewritten(&self, test: &Test, source: &str, code: &Compiled) -> Result<Test> {
        let outline = outline(&format!("class Tests {{\n{source}\n}}"));
        let name = match &outline.methods[..] {
            [method] if method.is_test && outline.classes.len() == 1 => method.name.clone(),
            _ => bail!("A card holds one method, marked @Test. Check its brackets, or put more in a test class."),
        };
        let imports = test.imports.iter().cloned().chain(written::imports(source, code)).collect();
        Ok(Test { name, source: source.trim_end().to_owned() + "\n", imports, helpers: test.helpers.clone() })
    }

    fn only_in_hunch(&self, case: Option<&Case>, result: &TestResult, code: &Compiled) -> Option<&'static str> {
        let (may, has_no_case) = (|effect| case.is_some_and(|case| case.may(effect)), case.is_none());
        if !result.files_written.is_empty() {
            Some(WRITES_FILES)
        } else if (has_no_case || may(Effect::Reads) || !result.transcript.is_empty())
            && code.mentions("System.console()")
        {
            Some("the code uses System.console(), which a test cannot type into")
        } else if result.exit_status.is_some() && !may(Effect::Exits) || has_no_case && code.mentions("System.exit") {
            Some("the code can call System.exit, which would end the whole test run")
        } else if has_no_case && code.mentions("JOptionPane") {
            Some("the code opens dialogs, which Hunch answers for it")
        } else {
            None
        }
    }

    fn tries_every_value(&self, case: &Case, api: &Api) -> bool {
        rounds::tries_every_value(case, api)
    }

    fn frame(&self, code: &Compiled) -> Private {
        Private::of(&frame(code))
    }

    fn test_file(&self, path: &str, tests: &[&Test], frame: &Private) -> TestFile {
        let frame: Frame = frame.read();
        let (text, needed) = class_source(stem(path), tests, &frame);
        let file = |helper: Helper| {
            let source = helper_source(helper, &frame.package);
            HelperFile { name: source.path, text: source.text, is_needed: needed.contains(&helper.name()) }
        };
        TestFile { text, helpers: HELPERS.map(file).into() }
    }

    fn comment(&self, words: &str) -> String {
        format!("// {}", text::comment(words, true))
    }
}

pub fn frame(code: &Compiled) -> Frame {
    let junit4 = code.dialect.read::<Dialect>().junit4;
    Frame { package: code.api.package.clone(), static_state: code.api.static_state, junit4 }
}

/// No value can pass for a heading, since a literal never starts a line with `//`.
fn with_headings(source: &str, comments: Comments) -> String {
    let reword = |line: &str| match line.starts_with("// A") {
        true => (Comments::default().words().into_iter().zip(comments.words()))
            .fold(line.to_owned(), |line, (from, to)| line.replace(from, to)),
        false => line.to_owned(),
    };
    source.split_inclusive('\n').map(reword).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_headings_are_reworded() {
        let source = "// Act and Assert\nf(\"Act\");\n";
        assert_eq!(with_headings(source, Comments::GivenWhenThen), "// When and Then\nf(\"Act\");\n");
    }
}

//! Python's side of [`Renderer`].

use super::file::{self, Frame, HELPER, HELPER_NAME, LONGEST_LINE};
use super::source::Source;
use super::written;
use crate::python::Python;
use crate::syntax::names::identifier;
use anyhow::Result;
use hunch_case::{Api, Case, Style, text};
use hunch_language::rendering::WRITES_FILES;
use hunch_language::{Claim, Compiled, HelperFile, Private, Renderer, Test, TestFile, TestResult, rounds};
use hunch_system::Job;

impl Renderer for Python {
    fn render(&self, claim: Claim, name: &str, code: &Compiled, style: &Style, only_in_hunch: Option<&str>) -> Test {
        let name = identifier(&format!("test_{}", name.strip_prefix("test_").unwrap_or(name)));
        let mut source = Source::new(&name, code, style);
        source.skip_elsewhere(only_in_hunch);
        match claim {
            Claim::Case(case) => {
                source.write(case);
                source.close(&case.reading())
            }
            Claim::Statements { belief, body } => {
                body.lines().for_each(|line| source.line(line));
                written::with_needs(source.close(belief), code)
            }
        }
    }

    /// A test is written as ruff would leave it, apart from lines that are too long.
    fn lay_out(&self, test: &str, job: &Job) -> Result<String> {
        // No character is wider than it is long in bytes.
        let is_too_long = |line: &str| line.len() > LONGEST_LINE && !line.starts_with('#') && !line.ends_with("():");
        if !test.lines().any(is_too_long) {
            return Ok(test.into());
        }
        let laid_out = self.format(test, job);
        job.check()?;
        Ok(laid_out.unwrap_or_else(|_| test.into()))
    }

    fn rewritten(&self, test: &Test, source: &str, code: &Compiled) -> Result<Test> {
        written::rewritten(test, source, code)
    }

    /// A saved test works in a copy of the project, which a full path gets past.
    fn only_in_hunch(&self, _: Option<&Case>, result: &TestResult, code: &Compiled) -> Option<&'static str> {
        let project = code.code.project.to_string_lossy();
        let spellings = [project.to_string(), project.replace('\\', "/"), project.replace('\\', "\\\\")];
        let mut ways_out = spellings.iter().map(String::as_str).chain(["expanduser", ".home()"]);
        let is_at_large = ways_out.any(|way| !way.is_empty() && code.mentions(way));
        (is_at_large && !result.files_written.is_empty()).then_some(WRITES_FILES)
    }

    fn tries_every_value(&self, case: &Case, api: &Api) -> bool {
        rounds::tries_every_value(case, api)
    }

    fn frame(&self, code: &Compiled) -> Private {
        Private::of(&Frame::of(code))
    }

    fn test_file(&self, path: &str, tests: &[&Test], frame: &Private) -> TestFile {
        let helper = HelperFile { name: HELPER_NAME.into(), text: HELPER.replace("\r\n", "\n"), is_needed: true };
        TestFile { text: file::source(tests, Some((path, &frame.read()))), helpers: vec![helper] }
    }

    /// At the top of a file, `coding:` would choose its encoding.
    fn comment(&self, words: &str) -> String {
        format!("# {}", text::comment(words, true).replace("coding:", "coding :").replace("coding=", "coding ="))
    }
}

//! Examples of version 1, whose listing and answer are in an earlier form. Their code and Case give both anew.

use crate::Example;
use crate::example::VERSION;
use anyhow::{Context, Result};
use hunch_case::{Api, notation};
use hunch_language::{Code, Languages, Private};
use hunch_system::Job;
use std::path::Path;

/// The examples of a file, in today's form. The file is left as it is.
pub fn examples_in(languages: &Languages, path: &Path, job: &Job) -> Result<Vec<Example>> {
    let mut examples = Example::read_all(path)?;
    let is_alike = |a: &Example, b: &Example| (a.version, &a.project, &a.file) == (b.version, &b.project, &b.file);
    for alike in examples.chunk_by_mut(is_alike).filter(|alike| alike[0].version < VERSION) {
        let code = path.with_file_name("").join(&alike[0].project);
        let (file, advice) = (&alike[0].file, "Copy the dataset's whole folder, or make it again with `hunch dataset`");
        let needs = || {
            format!("{} is from an earlier Hunch, and needs its code in {}. {advice}", path.display(), code.display())
        };
        let project = languages.open(&code.join(file), Some(&code)).with_context(needs)?;
        let unit = project.unit(file).with_context(needs)?;
        let api = project.language.compile(unit, Code::default(), Private::default(), job)?.with_context(needs)?.api;
        for example in alike {
            let answer =
                example.case.as_ref().map_or_else(|| respelt(&example.answer, &api), |case| case.notation(&api));
            (example.version, example.listing, example.answer) = (VERSION, hunch_clarify::listing(&api), answer);
        }
    }
    Ok(examples)
}

/// The answer of an example that should get a question, and so has no Case.
fn respelt(answer: &str, api: &Api) -> String {
    let (mut line, mut made) = (answer.replace(" throws an exception", " throws"), "");
    if let Some(typing) = line.strip_prefix("typing ") {
        line = format!("run({}", typing.replacen(" prints ", "); prints ", 1).replacen(" throws", ") throws", 1));
    }
    let statements = line.split("; ").map(|statement| match statement.strip_prefix("new ") {
        Some(object) if made.is_empty() => {
            made = "a.";
            format!("a = {object}")
        }
        _ => format!("{made}{statement}"),
    });
    let line = statements.collect::<Vec<_>>().join("; ");
    notation::parse(&line, api, None)
        .ok()
        .and_then(|mut parsed| parsed.cases.pop())
        .map_or(line, |case| case.notation(api))
}

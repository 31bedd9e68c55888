//! Inputs from the model. It reads the sheet, and sees none of the student's code.

use crate::examples::example::{Example, last_claim};
use crate::sheet::passage::Sheet;
use crate::subject::Kind;
use anyhow::Result;
use hunch_case::{Case, Check, Expect};
use hunch_model::{Models, Prompt};
use hunch_system::Job;

/// A laptop reads some tens of tokens a second, and writes a few.
const LONGEST_SHEET: usize = 1500;
const MOST_TOKENS: usize = 80;

pub fn inputs(sheet: Sheet, examples: &[Example], models: &Models, job: &Job) -> Result<Vec<Case>> {
    let is_example = |at: usize| examples.iter().any(|it| it.passages.contains(&at) && !it.cases.is_empty());
    let rules = sheet.passages.iter().enumerate().filter(|(at, _)| !is_example(*at)).map(|(_, it)| it.text.as_str());
    let text = hunch_case::text::shortened(&rules.collect::<Vec<_>>().join(" "), LONGEST_SHEET);
    let signatures: Vec<_> =
        sheet.subjects.iter().filter(|it| it.kind != Kind::Program).map(|it| it.member.signature()).collect();
    let line = |case: &Case| {
        let expect = Expect { negated: true, check: Check::Throws { exception: None, message: None } };
        Case { expect, ..case.clone() }.notation(sheet.api).trim_end_matches(" works").to_owned()
    };
    let shown = examples
        .iter()
        .flat_map(|it| &it.cases)
        .filter(|case| case.steps.len() < 6)
        .max_by_key(|case| case.steps.len())
        .map(line);
    let first = || sheet.subjects.iter().find(|it| it.kind == Kind::Function).map(|it| format!("{}(", it.name()));
    // With no line to copy, the model is only good for a call.
    let Some(opening) = shown.as_ref().map(|line| format!("{line}\n")).or_else(first) else { return Ok(Vec::new()) };
    let prompt = Prompt::scripted(include_str!("proposals.txt"), format!("{text}\n{}", signatures.join("\n")));
    let written = models.write(prompt.answering(&opening), "\n\n", MOST_TOKENS, job)?;
    let written = if shown.is_some() { written } else { opening + &written };
    let steps = |line: &str| {
        Some(line[..=line.split("//").next()?.split(" #").next()?.split("->").next()?.rfind(')')?].trim().to_owned())
    };
    Ok(written.lines().filter_map(|line| last_claim(&format!("{} works", steps(line)?), sheet.api)).collect())
}

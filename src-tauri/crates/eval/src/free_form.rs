//! The obvious design: the model writes the whole test, and cold Java tools run it.

use crate::cold::Toolchain;
use crate::figures::timed;
use crate::grade::Graded;
use crate::processes;
use crate::rows::Row;
use anyhow::Result;
use hunch_language::Source;
use hunch_model::{Models, Prompt};
use hunch_system::Job;
use hunch_workspace::Target;
use serde::{Deserialize, Serialize};
use std::path::Path;

const END_OF_METHOD: &str = "\n}";
const MAX_TOKENS: usize = 400;
const IMPORTS: &str = "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*; import java.util.*; import java.io.*;";

#[derive(Clone, Serialize, Deserialize)]
pub struct FreeForm {
    pub graded: Graded,
    /// Empty if the model asked a question.
    pub test: String,
    pub compiles: bool,
    /// For the code, which the window would have evaluated before Enter.
    pub reading_ms: f64,
    pub writing_ms: f64,
    pub tools_ms: f64,
}

impl FreeForm {
    /// From Enter.
    pub fn ms(&self) -> f64 {
        self.writing_ms + self.tools_ms
    }

    pub fn without_a_test(graded: Graded, tools_ms: f64) -> FreeForm {
        FreeForm { graded, test: String::new(), compiles: false, reading_ms: 0.0, writing_ms: 0.0, tools_ms }
    }

    pub fn of(models: &Models, cold: &Toolchain, row: &Row, target: &Target, job: &Job) -> Result<FreeForm> {
        let mut prompt = prompt_for(target);
        let (read, reading_ms) = timed(|| models.write(prompt.clone(), END_OF_METHOD, 1, job));
        read?;
        prompt.user += &format!(" {}", row.say);
        processes::wait_until_idle(std::process::id());
        let (written, writing_ms) = timed(|| models.write(prompt, END_OF_METHOD, MAX_TOKENS, job));
        let written = written?;
        if written.trim_start().starts_with("QUESTION") {
            return Ok(FreeForm {
                reading_ms,
                writing_ms,
                ..FreeForm::without_a_test(Graded::of(row, "question", "", ""), 0.0)
            });
        }

        let mut test = written.lines().filter(|line| !line.starts_with("```")).collect::<Vec<_>>().join("\n");
        if !test.ends_with(END_OF_METHOD) {
            test += END_OF_METHOD;
        }
        let package = &target.api.package;
        let opening = if package.is_empty() { String::new() } else { format!("package {package};") };
        let class =
            source("FreeFormTest.java", format!("{opening}{IMPORTS}\nclass FreeFormTest {{\n{test}\n}}\n"), target);
        let (outcome, tools_ms) = timed(|| {
            cold.format(&class)?;
            cold.test(&target.unit, &target.code, &class, &[])
        });
        let outcome = outcome?;
        let graded =
            outcome.map_or_else(|reason| Graded::broke(reason.into()), |outcome| Graded::of(row, outcome, &test, ""));
        Ok(FreeForm {
            graded,
            test,
            compiles: outcome != Err(crate::cold::DOES_NOT_COMPILE),
            reading_ms,
            writing_ms,
            tools_ms,
        })
    }
}

/// All of the prompt up to the belief itself.
fn prompt_for(target: &Target) -> Prompt {
    let sources = &target.unit.sources;
    let mentioned = |source: &&Source| source.types.iter().any(|name| sources[0].text.contains(name));
    let neighbours = sources[1..].iter().filter(mentioned);
    let code: Vec<_> = neighbours.chain(&sources[..1]).map(|source| source.text.trim()).collect();
    Prompt::scripted(include_str!("baseline.txt"), format!("{}\n\nBelief:", code.join("\n\n")))
}

pub fn source(path: &str, text: String, target: &Target) -> Source {
    let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into();
    Source { path: path.into(), text, package: target.api.package.clone(), types: vec![name] }
}

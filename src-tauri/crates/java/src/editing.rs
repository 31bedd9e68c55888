//! Java's side of [`Editing`].

use crate::java::Java;
use anyhow::{Context, Result};
use hunch_language::paths::{folder, joined};
use hunch_language::{Compiles, Completion, Definition, Editing, Problem, Renamed, Renaming, Source, Test, Unit};
use hunch_system::Job;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Parts the pieces of a card in the file that they are put in to be renamed.
const SEAM: &str = "\n//\u{1}\n";

#[derive(Deserialize)]
struct Found<T> {
    found: Option<T>,
}

impl Java {
    fn find<T: DeserializeOwned>(&self, unit: &Unit, request: Value, job: &Job) -> Compiles<Option<T>> {
        Ok(self.service()?.ask_about(unit, request, job)?.map(|answer: Found<T>| answer.found))
    }
}

impl Editing for Java {
    fn problems(&self, unit: &Unit, job: &Job) -> Result<Vec<Problem>> {
        Ok(self.service()?.compile(unit, job)?.err().map_or(Vec::new(), |problems| problems.0))
    }

    fn completions(&self, unit: &Unit, offset: u32, job: &Job) -> Result<Vec<Completion>> {
        Ok(self.find(unit, json!({"op": "complete", "offset": offset}), job)??.unwrap_or_default())
    }

    fn definition(&self, unit: &Unit, offset: u32, job: &Job) -> Result<Option<Definition>> {
        Ok(self.find(unit, json!({"op": "define", "offset": offset}), job)??)
    }

    fn formatted(&self, unit: &Unit, indent: u32, job: &Job) -> Compiles<String> {
        Ok(match self.find(unit, json!({"op": "tidy", "indent": indent}), job)? {
            Ok(text) => Ok(text.context("The formatter gave no answer.")?),
            Err(problems) => Err(problems),
        })
    }

    fn renamed(&self, unit: &Unit, renaming: &Renaming, job: &Job) -> Result<Renamed> {
        self.find(unit, json!({"op": "rename", "renaming": renaming}), job)??.context("The compiler gave no answer.")
    }

    fn renamed_in_test(
        &self,
        unit: &Unit,
        test: &Test,
        statements: Option<&str>,
        renaming: &Renaming,
        job: &Job,
    ) -> Result<(Test, Option<String>)> {
        let package = unit.sources.first().map_or(String::new(), |target| target.package.clone());
        let opening = if package.is_empty() { String::new() } else { format!("package {package};") };
        let imports: String = test.imports.iter().map(|import| format!("import {import};\n")).collect();
        let body = statements.unwrap_or_default();
        let text =
            [&opening, &imports, "class HunchCard {", &test.source, "void statements() {", body, "} }"].join(SEAM);
        let mut unit = unit.clone();
        unit.target = joined(folder(&unit.target), "HunchCard.java");
        unit.sources.insert(0, Source { path: unit.target.clone(), text, package, types: Vec::new() });

        let renamed = self.renamed(&unit, renaming, job)?.text;
        let [_, imports, _, source, _, body, _] = renamed.split(SEAM).collect::<Vec<_>>()[..] else {
            return Ok((test.clone(), statements.map(String::from)));
        };
        let imports = imports.lines().filter_map(|line| line.strip_prefix("import ")?.strip_suffix(';'));
        let test = Test { source: source.into(), imports: imports.map(String::from).collect(), ..test.clone() };
        Ok((test, statements.map(|_| body.into())))
    }
}

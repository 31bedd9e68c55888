//! Python's side of [`Editing`].

use crate::python::Python;
use anyhow::Result;
use hunch_language::{
    Compiles, Completion, Definition, Editing, Problem, Problems, Renamed, Renaming, Source, Test, Unit,
};
use hunch_system::Job;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Parts the pieces of a card in the file that they are put in to be renamed.
const SEAM: &str = "\n#\u{1}\n";

#[derive(Deserialize)]
struct Found<T> {
    found: T,
}

impl Python {
    fn find<T: DeserializeOwned>(&self, request: &Value, job: &Job) -> Result<T> {
        self.service()?.ask(request, job).map(|answer: Found<T>| answer.found)
    }
}

impl Editing for Python {
    /// Also each name that nothing defines, which Python itself finds only when it gets there.
    fn problems(&self, unit: &Unit, job: &Job) -> Result<Vec<Problem>> {
        self.ask_for_problems(&json!({"op": "review", "unit": unit}), job)
    }

    fn completions(&self, unit: &Unit, offset: u32, job: &Job) -> Result<Vec<Completion>> {
        self.find(&json!({"op": "complete", "unit": unit, "offset": offset}), job)
    }

    fn definition(&self, unit: &Unit, offset: u32, job: &Job) -> Result<Option<Definition>> {
        self.find(&json!({"op": "define", "unit": unit, "offset": offset}), job)
    }

    fn formatted(&self, unit: &Unit, indent: u32, job: &Job) -> Compiles<String> {
        let target = &unit.sources[..unit.sources.len().min(1)];
        let problems = self.problems_in(target, job)?;
        if !problems.is_empty() {
            return Ok(Err(Problems(problems)));
        }
        self.format_with(target.first().map_or("", |source| &source.text), indent, job).map(Ok)
    }

    fn renamed(&self, unit: &Unit, renaming: &Renaming, job: &Job) -> Result<Renamed> {
        self.find(&json!({"op": "rename", "unit": unit, "renaming": renaming}), job)
    }

    fn renamed_in_test(
        &self,
        unit: &Unit,
        test: &Test,
        statements: Option<&str>,
        renaming: &Renaming,
        job: &Job,
    ) -> Result<(Test, Option<String>)> {
        let imports: Vec<_> = test.imports.iter().map(String::as_str).collect();
        let text = [&imports.join("\n"), &test.source, statements.unwrap_or_default()].join(SEAM);
        let mut unit = unit.clone();
        unit.target = "test_hunch_card.py".into();
        unit.sources.insert(0, Source { path: unit.target.clone(), text, ..Source::default() });
        let request = json!({"op": "rename", "unit": unit, "renaming": renaming, "isCard": true});
        let renamed: Renamed = self.find(&request, job)?;
        let [imports, source, body] = renamed.text.split(SEAM).collect::<Vec<_>>()[..] else {
            return Ok((test.clone(), statements.map(String::from)));
        };
        let mut test = Test { source: source.into(), imports: Default::default(), ..test.clone() };
        for line in imports.lines() {
            // The service writes `name = load(path)` for an import that the new file name rules out.
            match line.contains(" = load(") {
                true => open_with(line, &mut test),
                false => _ = test.imports.insert(line.into()),
            }
        }
        Ok((test, statements.map(|_| body.into())))
    }
}

/// Makes `line` the first statement of the test.
fn open_with(line: &str, test: &mut Test) {
    let heading = test.source.find(&format!("def {}(", test.name)).unwrap_or(0);
    let body = test.source[heading..].find(":\n").map_or(test.source.len(), |end| heading + end + 2);
    test.source.insert_str(body, &format!("    {line}\n"));
    test.helpers.insert("load".into());
}

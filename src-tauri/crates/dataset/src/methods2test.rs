//! Pairs of a method and its test in the methods2test format, put back together as classes.

use crate::{Program, read_lines};
use anyhow::{Context, Result};
use hunch_java::source;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;

const WHAT: &str = "a methods2test pair";

#[derive(Deserialize)]
#[serde(untagged, expecting = "it needs `focal_class`, `focal_method` and `test_case`, or `src_fm` and `target`")]
pub enum Pair {
    Full {
        focal_class: Class,
        focal_method: Code,
        test_case: Code,
        repository: Option<Value>,
    },
    /// The form of the published corpus, in which the class is known only by the start of `src_fm_fc`.
    Corpus {
        src_fm: String,
        src_fm_fc: Option<String>,
        target: String,
    },
}

#[derive(Deserialize)]
pub struct Class {
    identifier: String,
    #[serde(default)]
    fields: Vec<Field>,
}

#[derive(Deserialize)]
pub struct Field {
    original_string: String,
}

#[derive(Deserialize)]
pub struct Code {
    body: String,
}

/// A file that was only found in a folder may be about something else altogether, and is then passed over.
pub fn read(path: &Path, is_named: bool) -> Result<Vec<Pair>> {
    let text = hunch_system::text::decode_text(&std::fs::read(path)?).unwrap_or_default();
    if !is_named && !text.contains("\"focal_method\"") && !text.contains("\"src_fm\"") {
        return Ok(Vec::new());
    }
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("jsonl")) {
        return Ok(read_lines(path, WHAT)?.into_iter().map(|(_, pair)| pair).collect());
    }
    let pairs = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(&text),
        false => serde_json::from_str(&text).map(|pair| vec![pair]),
    };
    pairs.with_context(|| format!("{} is not {WHAT}", path.display()))
}

/// One program for each class, with all of its methods that the pairs show.
pub fn programs(pairs: Vec<Pair>) -> Vec<Program> {
    let mut classes = BTreeMap::<(String, String), (Vec<String>, Vec<String>)>::new();
    for pair in pairs {
        let (home, name, members, test) = match pair {
            Pair::Full { focal_class: class, focal_method, test_case, repository } => {
                let is_used = |field: &String| {
                    let declared = field.split(['=', ';']).next().and_then(|start| start.split_whitespace().last());
                    declared.is_some_and(|name| focal_method.body.contains(name))
                };
                let fields = class.fields.into_iter().map(|field| field.original_string).filter(is_used);
                let members = fields.chain([focal_method.body.clone()]).collect();
                (
                    repository.map(|it| it["url"].to_string()).unwrap_or_default(),
                    class.identifier,
                    members,
                    test_case.body,
                )
            }
            Pair::Corpus { src_fm, src_fm_fc, target } => {
                let name = src_fm_fc.as_deref().and_then(|class| class.split([' ', '{', '<']).next());
                (String::new(), name.unwrap_or("Focal").into(), vec![src_fm], target)
            }
        };
        let (known, tests) = classes.entry((home, name)).or_default();
        let new: Vec<String> = members.into_iter().filter(|member| !known.contains(member)).collect();
        known.extend(new);
        tests.push(format!("class Tests {{ {test} }}"));
    }
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let program = |((home, name), (members, tests)): ((String, String), (Vec<String>, _))| {
        let text = format!(
            "import java.math.*;\nimport java.util.*;\n\npublic class {name} {{\n{}\n}}\n",
            members.join("\n\n")
        );
        let sources = vec![source(&format!("{name}.java"), &text)];
        Program { family: format!("{home} {name}"), name, sources, tests, ..Program::default() }
    };
    classes.into_iter().filter(|((_, name), _)| is_name(name)).map(program).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn pairs_about_one_class_become_one_program_and_a_bad_line_is_named() {
        let pair = |method: &str| {
            let fields = [json!({"original_string": "int rate = 2;"}), json!({"original_string": "Logger log;"})];
            json!({"focal_class": {"identifier": "Tax", "fields": fields}, "focal_method": {"body": method}, "test_case": {"body": "void t() {}"}})
        };
        let corpus =
            json!({"src_fm": "int one() { return 1; }", "src_fm_fc": "Unit { int one() }", "target": "void t() {}"});
        let lines = format!(
            "{}\n{}\n{corpus}\n",
            pair("int due(int n) { return n * rate; }"),
            pair("int none() { return 0; }")
        );
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pairs.jsonl");
        std::fs::write(&path, &lines).unwrap();
        let made = programs(read(&path, true).unwrap());
        assert_eq!(
            made.iter().map(|it| (it.name.as_str(), it.tests.len())).collect::<Vec<_>>(),
            [("Tax", 2), ("Unit", 1)]
        );
        let tax = &made[0].sources[0].text;
        assert!(
            ["int rate", "int due", "int none"].iter().all(|it| tax.contains(it)) && !tax.contains("Logger"),
            "{tax}"
        );

        std::fs::write(&path, lines + "{\"target\": 1}").unwrap();
        assert!(read(&path, true).err().unwrap().to_string().starts_with("Line 4 of"));
    }
}

//! Examples that were written out: Java files, each followed by sentences and their readings. See docs/training.md.

use crate::program::{Program, Written};
use anyhow::{Context, Result, bail, ensure};
use hunch_java::source;
use hunch_system::disk;
use std::path::Path;

const HEADING: &str = "=== ";

/// None at all for a text file of another kind.
pub fn read(path: &Path) -> Result<Vec<Program>> {
    let bytes = std::fs::read(path).map_err(|error| disk::explain("read", path, &error))?;
    let Ok(text) = hunch_system::text::decode_text(&bytes) else { return Ok(Vec::new()) };
    if !text.trim_start().starts_with(HEADING) {
        return Ok(Vec::new());
    }
    programs(&text).with_context(|| format!("Hunch cannot use {}", path.display()))
}

fn programs(text: &str) -> Result<Vec<Program>> {
    let mut files: Vec<(&str, String, Vec<Written>)> = Vec::new();
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    while let Some((number, line)) = lines.next() {
        if let Some(name) = line.trim_start().strip_prefix(HEADING).map(str::trim) {
            let is_name =
                name.strip_suffix(".java").is_some_and(|it| it.chars().all(|c| c.is_alphanumeric() || c == '_'));
            ensure!(is_name, "Line {number} should name a Java file, as in `=== Shop.java`.");
            files.push((name, String::new(), Vec::new()));
            continue;
        }
        let (_, code, pairs) = files.last_mut().context("It should start with a line such as `=== Shop.java`.")?;
        let follow_up = line.strip_prefix("F:").filter(|_| !pairs.is_empty());
        if let Some(say) = line.strip_prefix("S:").or(follow_up) {
            let answer = lines.next().and_then(|(_, line)| line.strip_prefix("T:"));
            let answer =
                answer.with_context(|| format!("Line {number} needs a line that starts with `T:` after it."))?;
            pairs.push(Written {
                say: say.trim().into(),
                answer: answer.trim().into(),
                is_follow_up: follow_up.is_some(),
            });
        } else if pairs.is_empty() && !line.starts_with("T:") && !line.starts_with("F:") {
            *code += &format!("{line}\n");
        } else {
            bail!("Line {number} should start with `S:` or `===`.");
        }
    }
    let program = |(file, code, written): (&str, String, _)| Program {
        name: file.trim_end_matches(".java").into(),
        sources: vec![source(file, &code)],
        family: code,
        written,
        ..Program::default()
    };
    Ok(files.into_iter().map(program).collect())
}

#[cfg(test)]
mod tests {
    use super::{Written, programs};

    #[test]
    fn a_file_saved_on_windows_gives_each_program_its_own_pairs() {
        let read = programs("=== A.java\r\nclass A {}\r\n\r\nS: one \r\nT: f(1) == 1\r\n=== B.java\r\nclass B {}\r\n")
            .unwrap();
        assert_eq!(read[0].written, [Written { say: "one".into(), answer: "f(1) == 1".into(), is_follow_up: false }]);
        assert_eq!((&*read[0].sources[0].text, &*read[1].name, read[1].written.len()), ("class A {}\n", "B", 0));
    }

    #[test]
    fn a_line_out_of_place_is_named() {
        let fault = |text| programs(text).err().unwrap().to_string();
        assert!(fault("=== A.java\nS: one\nS: two").starts_with("Line 2 needs"));
        assert!(fault("=== A.java\nS: one\nT: f(1) == 1\nclass A {}").starts_with("Line 4 should start"));
        assert!(fault("=== ../A.java\n").starts_with("Line 1 should name"));
    }
}

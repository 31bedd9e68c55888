//! Names that tell what a variable holds.

use super::proposer::Proposer;
use super::truth::is_identifier;
use anyhow::Result;
use hunch_language::identifiers::split;
use hunch_language::{Anatomy, Local, PolishExamples, edited};

/// A name that spells out a value often gets it wrong.
const NUMBERS: &str = "one two three four five six seven eight nine ten twenty thirty forty fifty hundred";
const MOST_ASKED: usize = 4;

fn tells(name: &str, local: &Local, examples: &[&str]) -> bool {
    !split(name).iter().any(|word| NUMBERS.split(' ').any(|it| it == word))
        && name.len() > 2
        && !name.ends_with(char::is_numeric)
        && !local.type_name.eq_ignore_ascii_case(name)
        && !examples.iter().any(|word| name.to_lowercase().contains(word))
}

pub fn propose(proposer: &mut Proposer, text: &str, test: &Anatomy) -> Result<Option<String>> {
    let language = proposer.tested.language;
    let PolishExamples { words: examples, casing, .. } = language.polish_examples();
    let (mut said, mut edits, mut given) = (String::new(), Vec::new(), Vec::<String>::new());
    for local in test.locals.iter().filter(|local| local.is_vague) {
        let is_free =
            |name: &String| !test.taken.contains(name) && !given.contains(name) && !language.is_reserved(name);
        let (start, mut answer) = (format!("{said}Rename {} to", local.name), None);
        if !(local.is_sure && is_free(&local.by_code)) && said.lines().count() < MOST_ASKED {
            answer = proposer.asked(&format!("Better {casing} variable names."), &start, 6, |answer| {
                let name = Some(answer.trim_end_matches('.')).filter(|name| is_identifier(name));
                name.map(|name| language.joined(&split(name)))
                    .filter(|name| tells(name, local, examples) && is_free(name))
            })?;
        }
        if let Some(name) = &answer {
            said = format!("{start} {name}\n");
        }
        let ordinals = ["", "other ", "third ", "fourth ", "fifth "];
        let mut by_code = ordinals.into_iter().map(|word| language.joined(&split(&format!("{word}{}", local.by_code))));
        let Some(name) = answer.or_else(|| by_code.find(is_free)) else { continue };
        edits.extend(local.uses.iter().map(|used| (used.clone(), name.clone())));
        given.push(name);
    }
    Ok((!edits.is_empty()).then(|| edited(text, edits)))
}

//! Headings over the three parts of a test.

use super::proposer::Proposer;
use super::truth::contradicts;
use anyhow::Result;
use hunch_case::Comments;
use hunch_language::Anatomy;
use hunch_language::identifiers::split;

/// A few plain words after `start`. Nothing in them can end a comment or be read as an escape.
fn phrase(proposer: &mut Proposer, start: &str, is_true: impl Fn(&[String]) -> bool) -> Result<Option<String>> {
    proposer.asked("Comments.", start, 11, |answer| {
        // "A tank with 100 litres" may be its size or what it holds.
        let vague = answer.split_once(" with ").filter(|(_, rest)| start == "Given" && rest.contains(char::is_numeric));
        let answer = vague.map_or(answer, |(thing, _)| thing).trim_end_matches('.');
        let words = split(answer);
        let is_plain =
            answer.chars().all(|c| c.is_ascii_alphanumeric() || " ,'-".contains(c)) && !answer.ends_with([',', '-']);
        let is_cut = words.len() > 8
            || words.last().is_some_and(|last| {
                "a an the of and with to is are in for that be has from at".split(' ').any(|it| it == last)
            });
        (is_plain && words.len() >= 2 && !is_cut && is_true(&words)).then(|| answer.into())
    })
}

fn is_heading(comment: &str) -> bool {
    split(comment).first().is_some_and(|word| "given when then arrange act assert".split(' ').any(|it| it == word))
}

pub fn propose(proposer: &mut Proposer, text: &str, test: &Anatomy) -> Result<Option<String>> {
    let Some(focus) = test.focus.as_ref().filter(|_| !test.comments.iter().any(|it| is_heading(it))) else {
        return Ok(None);
    };
    let (language, act) = (proposer.tested.language, focus.statement);
    let check = test.statements.iter().position(|it| it.asserts).filter(|&at| at >= act);

    // It speaks of something that those statements make, and claims no figure or sign.
    let made: Vec<_> = test.statements[..act].iter().flat_map(|it| split(&it.text)).filter(|it| it.len() > 3).collect();
    let is_claim = |word: &String| {
        word.starts_with(char::is_numeric) || ["negative", "zero", "null", "none"].contains(&word.as_str())
    };
    let is_plain = |words: &[String]| {
        !words.iter().any(is_claim) && words.iter().any(|word| made.iter().any(|it| word.starts_with(it)))
    };
    let given = if act > 0 { phrase(proposer, "Given", is_plain)? } else { None };
    let start = format!("Given {}\nThen", given.as_deref().unwrap_or("the values"));
    let is_true = |words: &[String]| !contradicts(words, test, language.polish_examples().words);
    let then = match &test.throws {
        Some(exception) => Some(format!("it {} {exception}", language.polish_examples().throws)),
        None if check.is_some() => phrase(proposer, &start, is_true)?,
        None => None,
    };

    let [first, second, third] = proposer.style.comments.words();
    let link = if proposer.style.comments == Comments::GivenWhenThen { " " } else { ": " };
    let heading = |word: &str, phrase: &Option<String>| {
        phrase.as_ref().map_or(word.to_owned(), |phrase| format!("{word}{link}{phrase}"))
    };
    let mut headings = Vec::from_iter((act > 0).then(|| (0, heading(first, &given))));
    match check {
        Some(check) if check == act => headings.push((act, heading(&format!("{second} and {third}"), &then))),
        _ => headings.extend([(act, second.into())].into_iter().chain(check.map(|at| (at, heading(third, &then))))),
    }
    Ok(language.with_headings(text, &headings))
}

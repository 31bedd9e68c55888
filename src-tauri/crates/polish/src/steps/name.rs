//! A name that says what the test shows, and that no other test has.

use super::proposer::Proposer;
use super::truth::{contradicts, is_identifier};
use anyhow::Result;
use hunch_case::names::sentence_name;
use hunch_language::identifiers::{camel, split};
use hunch_language::{Anatomy, MainCall, PolishExamples, edited};

/// `test0`, `testCase12`, `t3`.
fn is_meaningless(name: &str) -> bool {
    split(name).iter().all(|word| {
        word.len() == 1
            || word.starts_with(char::is_numeric)
            || ["test", "tests", "case", "it", "foo", "method"].contains(&word.as_str())
    })
}

/// The model's name for a test, if it names the call that the test is about and does not contradict the test.
fn faithful(answer: &str, test: &Anatomy, focus: &str, examples: &[&str]) -> Option<String> {
    let mut words = split(answer.split('(').next()?);
    words.retain(|word| word != "test");
    let name = camel(&words);
    let is_named = split(focus)
        .iter()
        .filter(|part| *part != "get")
        .all(|part| words.iter().any(|word| word.starts_with(part.trim_end_matches('e'))));
    let says_more = words.len() > split(focus).len() + 1 && words.len() < 11;
    let is_whole = words
        .last()
        .is_some_and(|last| !"of and with to is are when for the a in returns if".split(' ').any(|it| it == last));
    (is_identifier(&name) && is_named && says_more && is_whole && !contradicts(&words, test, examples)).then_some(name)
}

/// The model's name, in camel case, if it is faithful.
pub fn ask(proposer: &mut Proposer, test: &Anatomy, focus: &MainCall) -> Result<Option<String>> {
    // An answer that starts with the right method wanders less.
    let (language, new) = (proposer.tested.language, if focus.constructs { "new" } else { "" });
    let start = language.joined(&["test".into(), new.into(), focus.callee.clone()]);
    let PolishExamples { words: examples, casing, .. } = language.polish_examples();
    let accept = |rest: &str| faithful(&format!("{start}{rest}"), test, &focus.callee, examples);
    proposer.asked(&format!("One long {casing} test name."), &start, 12, accept)
}

/// What the test does, word for word.
fn literal_name(test: &Anatomy, focus: &MainCall, arguments: &[String], throws: &str) -> String {
    let (new, of) = (if focus.constructs { "new " } else { "" }, if arguments.is_empty() { "" } else { "of " });
    let outcome = test.throws.as_ref().map(|class| format!("{throws} {class}")).or(focus.claim.clone());
    let outcome = outcome.unwrap_or("gives expected result".into());
    sentence_name(&format!("{new}{} {of}{} {outcome}", focus.callee, arguments.join(" and ")))
}

pub fn named(text: &str, test: &Anatomy, name: &str) -> String {
    edited(text, vec![(test.name_at.clone(), name.into())])
}

pub fn propose(proposer: &mut Proposer, text: &str, test: &Anatomy) -> Result<Option<String>> {
    let Some(focus) = test.focus.as_ref().filter(|_| is_meaningless(&test.name)) else { return Ok(None) };
    let language = proposer.tested.language;
    let [short, long] =
        [&[], &focus.arguments[..]].map(|it| literal_name(test, focus, it, language.polish_examples().throws));
    let numbered = (2..).map(|number| format!("{short}Case{number}"));
    let names = ask(proposer, test, focus)?.into_iter().chain([short.clone(), long]).chain(numbered);
    let name = names.map(|name| language.styled(&name, proposer.style)).find(|name| !proposer.taken.contains(name));
    Ok(name.map(|name| named(text, test, &name)))
}

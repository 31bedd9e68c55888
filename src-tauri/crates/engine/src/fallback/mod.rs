//! For a belief that no Case can express, the model writes the test's statements.
//! It sees compile errors and never a run, so it cannot bend a test towards passing.

mod code;
mod faithful;
mod prompt;
mod tokens;

use crate::{Card, Engine, Origin, Target};
use anyhow::Result;
use hunch_case::java::{self, Test};
use hunch_case::{Member, Value, simple_name};
use hunch_model::Prompt;
use hunch_syntax::Tree;
use hunch_system::Job;

pub const STOP: &str = "\n}";
pub const MAX_TOKENS: usize = 220;
const MAX_REPAIRS: usize = 8;

/// A student may write these, though the model may not.
const MORE_ASSERTIONS: [&str; 4] = ["fail", "assertAll", "assertSame", "assertIterableEquals"];

const UTILITIES: &str = "ArrayDeque ArrayList Arrays Collection Collections Deque HashMap HashSet LinkedHashMap \
    LinkedList List Map Objects Queue Set Stack TreeMap TreeSet";

/// The model: continues a prompt up to the end of the test method.
pub type Writer<'a> = dyn FnMut(Prompt) -> Result<String> + 'a;

impl Engine {
    /// None when the writer gives no test that compiles and is faithful to the belief.
    pub fn try_written(
        &self,
        target: &Target,
        belief: &str,
        members: &[Member],
        values: &[Value],
        writer: &mut Writer,
        job: &Job,
    ) -> Result<Option<Card>> {
        if members.is_empty() || members.iter().any(|member| member.hidden) {
            return Ok(None);
        }
        let first = prompt::first(target, belief, members, &self.examples(target));
        let mut prompt = first.clone();
        let (mut first_literals, mut seen) = (None, Vec::new());
        for round in 0..=MAX_REPAIRS {
            job.stage(if round == 0 { "The model is writing a test" } else { "The model is repairing its test" });
            let written = writer(prompt)?;
            let Some((body, tokens)) = tokens::read(written.split(STOP).next().unwrap_or_default()) else {
                return Ok(None);
            };
            let literals = faithful::literals(&tokens);
            if *first_literals.get_or_insert(literals.clone()) != literals {
                return Ok(None);
            }
            let Some(judged) = faithful::judge(&tokens, belief, members, values) else { return Ok(None) };
            let errors = match self.compile_tests(target, &[&test(&body, belief, "belief", target, None)], job)? {
                Ok(_) => return self.run_written(target, belief, body, judged.chose_inputs, job),
                Err(errors) => errors,
            };
            let messages: Vec<_> = errors.iter().map(|error| error.message.clone()).collect();
            if seen.contains(&messages) {
                return Ok(None);
            }
            prompt = prompt::repair(target, first.clone(), &body, &messages);
            seen.push(messages);
        }
        Ok(None)
    }

    fn run_written(
        &self,
        target: &Target,
        belief: &str,
        body: String,
        chose_inputs: bool,
        job: &Job,
    ) -> Result<Option<Card>> {
        let mut cards = [Card { body: Some(body), ..Card::new(None, belief, Origin::Model) }];
        let result = self.run_cards(target, &mut cards, job)?.pop().flatten();
        let [mut card] = cards;
        if chose_inputs {
            card.verdict.notes.push("The model chose an input itself, so this is one example and not a proof.".into());
        }
        // A test that crashes in its own lines, or that leaves the code waiting for input, says nothing about the belief.
        let is_sound = |result: &hunch_java::TestResult| {
            !result.input_ran_out && result.thrown.as_ref().is_none_or(|thrown| thrown.line.is_some())
        };
        Ok(result.filter(is_sound).map(|_| card))
    }
}

/// The test around the model's statements, with the imports that they need.
pub fn test(body: &str, belief: &str, name: &str, target: &Target, only_in_hunch: Option<&str>) -> Test {
    let escaped = |c: char| c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect();
    let plain = |c: char| if c.is_ascii() || !target.dialect.ascii { c.to_string() } else { escaped(c) };
    let statements =
        format!("// Written by the model from your belief.\n{}", body.chars().map(plain).collect::<String>());
    let mut test = java::written_method(belief, &statements, name, &target.api, target.dialect, only_in_hunch);
    test.imports.extend(imports(body, target));
    test
}

/// What some statements need, going by the words in them.
pub fn imports(code: &str, target: &Target) -> Vec<String> {
    let assertions = if target.dialect.junit4 { "org.junit.Assert" } else { "org.junit.jupiter.api.Assertions" };
    let (tree, mut imports) = (Tree::parse(&format!("class Tests {{ {{\n{code}\n}} }}")), Vec::new());
    let names = tree.root().descendants().into_iter().filter(|node| node.kind().ends_with("identifier"));
    for word in names.map(|node| node.text().to_owned()) {
        let declared = target.api.classes.iter().find(|class| simple_name(&class.name) == word);
        let import = match declared {
            Some(class) if class.hidden || class.name == target.beside(&word) || !class.binary_name.contains('.') => {
                None
            }
            Some(class) => Some(class.name.clone()),
            None if faithful::ASSERTIONS.contains(&word.as_str()) || MORE_ASSERTIONS.contains(&word.as_str()) => {
                Some(format!("static {assertions}.{word}"))
            }
            None => UTILITIES.split(' ').find(|known| *known == word).map(|known| format!("java.util.{known}")),
        };
        imports.extend(import);
    }
    imports
}

//! A card's test, rewritten by the student. From then on Hunch runs it and never writes it.

use crate::{Board, Engine, Reply, reply, written};
use anyhow::{Context, Result, bail, ensure};
use hunch_java::Project;
use hunch_syntax::Outline;
use hunch_system::Job;

const MOST_CHARS: usize = 20_000;

impl Engine {
    /// `source` is the whole test method.
    pub fn edit_test(&self, project: &Project, file: &str, id: &str, source: &str, job: &Job) -> Result<Reply<Board>> {
        reply(|| {
            ensure!(source.len() <= MOST_CHARS, "A test can have at most {MOST_CHARS} characters. Split it in two.");
            let (mut others, target) = (self.cards(project, file)?, self.target(project, file, job)?);
            let at = others.iter().position(|card| card.id == id).context("That card is no longer there.")?;
            let mut card = others.remove(at);
            let outline = Outline::of(&format!("class Tests {{\n{source}\n}}"));
            let name = match &outline.methods[..] {
                [method] if method.is_test && outline.classes.len() == 1 => method.name.clone(),
                _ => bail!("A card holds one method, marked @Test. Check its brackets, or put more in a test class."),
            };
            ensure!(
                others.iter().all(|other| other.test.name != name),
                "Another card's test is called {name}. Rename this one."
            );
            card.test.imports.extend(written::imports(source, &target));
            (card.test.name, card.test.source) = (name, source.trim_end().to_owned() + "\n");
            if let Err(errors) = self.compile_tests(&target, &[&card.test], job)? {
                let cause = errors.first().map(|error| error.message.as_str()).unwrap_or_default();
                bail!("That test does not compile, so the card is unchanged: {cause}");
            }
            (card.edited, card.case, card.body, card.quote) = (true, None, None, None);
            let mut cards = [card];
            self.run_cards(&target, &mut cards, job)?;
            self.replace_cards(project, &target, cards.into(), None, job)
        })
    }
}

//! In a class that Hunch wrote, only discovery's cards lack the student's own words. They get better names.

use crate::method::{TestMethod, callee};
use crate::polisher::MOST_TEST_CHARS;
use crate::prompt::Asker;
use crate::steps::{faithful_name, name_question};
use crate::{Bench, Polished, PolishedTest};
use anyhow::Result;
use hunch_engine::{Card, Engine, Origin};
use hunch_java::Project;
use hunch_syntax::Outline;
use hunch_system::Job;

/// The file whose cards are saved in `test_file`, and those cards.
fn cards(engine: &Engine, project: &Project, test_file: &str) -> Result<(String, Vec<Card>)> {
    for file in project.files()? {
        if engine.board(project, &file)?.test_file.as_deref() == Some(test_file) {
            return Ok((file.clone(), engine.cards(project, &file)?));
        }
    }
    Ok(Default::default())
}

pub fn rename(
    engine: &Engine,
    project: &Project,
    bench: &Bench,
    mut polished: Polished,
    on: &mut dyn FnMut(&Polished),
    job: &Job,
) -> Result<Polished> {
    let ((_, cards), source) = (cards(engine, project, &polished.file)?, polished.source.clone());
    for method in Outline::of(&source).methods.iter().filter(|method| method.is_test) {
        let before = source[method.range.clone()].to_owned();
        let (test, mut name) = (TestMethod::new(&before), method.name.clone());
        let is_discovered = cards.iter().any(|card| {
            card.test.name == name && card.origin == Origin::Discovery && !card.edited && card.title.is_none()
        });
        if let Some(focus) = test
            .focus(|name| bench.is_ours(name))
            .map(callee)
            .filter(|it| is_discovered && it.starts_with(char::is_lowercase))
        {
            let mut asker =
                Asker::new(engine, job, format!("{}\n\n{}", bench.source_for(&test), test.brief(MOST_TEST_CHARS)));
            let (request, start) = name_question(focus);
            let answer = asker.ask(request, &start, 12)?;
            let better = answer.as_ref().and_then(|rest| faithful_name(&format!("{start}{rest}"), &test, focus));
            polished.counts.timeouts += asker.timeouts;
            polished.counts.invalid += usize::from(answer.is_some() && better.is_none());
            let better = better
                .map(|it| bench.target().lesson.style.name(&it))
                .filter(|it| !polished.source.contains(&format!(" {it}(")));
            name = better.unwrap_or(name);
        }
        let after = test.named(&name);
        polished.counts.unimproved += usize::from(after == before);
        polished.source = polished.source.replacen(&before, &after, 1);
        polished.tests.push(PolishedTest {
            was: method.name.clone(),
            name,
            improved: after != before,
            before,
            after,
            notes: Vec::new(),
        });
        on(&polished);
    }
    Ok(polished)
}

pub fn accept(engine: &Engine, project: &Project, test_file: &str, tests: &[&PolishedTest]) -> Result<()> {
    let names: Vec<_> = tests.iter().map(|test| (test.was.as_str(), test.name.as_str())).collect();
    engine.name_cards(project, &cards(engine, project, test_file)?.0, &names).map(drop)
}

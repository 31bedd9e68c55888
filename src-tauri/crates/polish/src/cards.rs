//! In a class that Hunch wrote, only discovery's cards lack the student's own words. They get better names.

use crate::asker::Asker;
use crate::steps::name;
use crate::steps::proposer::Proposer;
use crate::tested::{Tested, context};
use crate::view::{Polished, PolishedTest};
use anyhow::Result;
use hunch_model::Models;
use hunch_system::Job;
use hunch_workspace::{Card, Origin, Target, Workspace, undo};

/// The file whose cards are saved in `test_file`, and those cards.
fn cards(workspace: &Workspace, test_file: &str) -> Result<(String, Vec<Card>)> {
    for file in workspace.project.files()? {
        if workspace.board(&file)?.test_file.as_deref() == Some(test_file) {
            return Ok((file.clone(), workspace.cards(&file)?));
        }
    }
    Ok(Default::default())
}

pub fn rename(
    workspace: &Workspace,
    models: &Models,
    tests: &Target,
    on: &mut dyn FnMut(&Polished),
    job: &Job,
) -> Result<Polished> {
    let (cards, source, tested) = (cards(workspace, &tests.file)?.1, tests.text(), Tested::by(tests));
    let mut polished = Polished { file: tests.file.clone(), source: source.into(), ..Polished::default() };
    for method in tests.language.outline(source).methods.iter().filter(|method| method.is_test) {
        let (before, mut new_name) = (&source[method.range.clone()], method.name.clone());
        let test = tested.dissect(before);
        let is_discovered = cards.iter().any(|card| {
            card.test.name == method.name && card.origin == Origin::Discovery && !card.edited && card.title.is_none()
        });
        if let Some(focus) = test.focus.as_ref().filter(|focus| is_discovered && !focus.constructs) {
            let asker = Asker::new(models, tests.language.polish_examples().prompt, job, context(&test));
            let mut proposer = Proposer { asker, tested: &tested, style: &tests.lesson.style, taken: &[], invalid: 0 };
            let better =
                name::ask(&mut proposer, &test, focus)?.map(|it| tests.language.styled(&it, &tests.lesson.style));
            polished.counts.timeouts += proposer.asker.timeouts;
            polished.counts.invalid += proposer.invalid;
            new_name = better.filter(|it| !polished.source.contains(&format!(" {it}("))).unwrap_or(new_name);
        }
        let after = name::named(before, &test, &new_name);
        polished.counts.unimproved += usize::from(after == before);
        polished.source = polished.source.replacen(before, &after, 1);
        polished.tests.push(PolishedTest::new(&method.name, new_name, before, after, Vec::new()));
        on(&polished);
    }
    Ok(polished)
}

pub fn accept(workspace: &Workspace, test_file: &str, tests: &[&PolishedTest]) -> Result<()> {
    let names: Vec<_> = tests.iter().map(|test| (test.was.as_str(), test.name.as_str())).collect();
    undo::name_cards(workspace, &cards(workspace, test_file)?.0, &names).map(drop)
}

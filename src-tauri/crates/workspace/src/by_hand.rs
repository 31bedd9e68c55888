//! Changes that the student makes to a card. None of them needs the model.

use crate::card::Card;
use crate::input::unwritable;
use crate::or_reply;
use crate::reply::Reply;
use crate::target::Target;
use crate::trial::run_cards;
use crate::view::{Board, Outcome};
use crate::workspace::Workspace;
use anyhow::{Context, Result, anyhow, bail, ensure};
use hunch_system::Job;

const MOST_CHARS: usize = 20_000;

/// `source` is the whole test. From then on Hunch runs it and never writes it.
pub fn edit_test(workspace: &Workspace, file: &str, id: &str, source: &str, job: &Job) -> Result<Reply<Board>> {
    ensure!(source.len() <= MOST_CHARS, "A test can have at most {MOST_CHARS} characters. Split it in two.");
    let (mut others, target) = (workspace.cards(file)?, or_reply!(workspace.target(file, job)?));
    let at = others.iter().position(|card| card.id == id).context("That card is no longer there.")?;
    let mut card = others.remove(at);
    card.test = target.language.rewritten(&card.test, source, &target)?;
    let name = &card.test.name;
    ensure!(
        others.iter().all(|other| other.test.name != *name),
        "Another card's test is called {name}. Rename this one."
    );
    if let Some((_, cause)) = target.language.compile_cards(&target, &[&card.test], job)?.1.pop_first() {
        bail!("That test does not compile, so the card is unchanged: {cause}");
    }
    (card.edited, card.case, card.body, card.quote) = (true, None, None, None);
    let mut cards = [card];
    run_cards(&target, &mut cards, job)?;
    workspace.replace_cards(&target, cards.into(), None, job).map(Reply::done)
}

/// Replaces one value on a card and runs it again.
pub fn correct(
    workspace: &Workspace,
    file: &str,
    id: &str,
    slot: usize,
    text: &str,
    job: &Job,
) -> Result<Reply<Board>> {
    change_case(workspace, file, id, job, |card, target| {
        let case = card
            .case
            .as_mut()
            .context("The model wrote this test, so it has no values to correct. Type the belief again.")?;
        case.correct(slot, text, &target.api).map_err(|advice| anyhow!(advice))?;
        // The claim is now the student's own, and no longer the assignment's.
        card.quote = None;
        Ok(())
    })
}

/// "I was wrong": the only way in which a result of the code becomes an expectation.
pub fn take_actual(workspace: &Workspace, file: &str, id: &str, job: &Job) -> Result<Reply<Board>> {
    change_case(workspace, file, id, job, |card, target| {
        ensure!(card.stamp == target.stamp, "Your code has changed since this card ran. Run all, then look again.");
        let (case, instead) = (card.case.as_mut().zip(card.instead.take()))
            .context("This card has no result that a test could expect. Type a new belief instead.")?;
        case.expect = instead;
        Ok(())
    })
}

fn change_case(
    workspace: &Workspace,
    file: &str,
    id: &str,
    job: &Job,
    change: impl FnOnce(&mut Card, &Target) -> Result<()>,
) -> Result<Reply<Board>> {
    let card = workspace.cards(file)?.into_iter().find(|card| card.id == id);
    let mut cards = [card.context("That card is no longer there.")?];
    let target = or_reply!(workspace.target(file, job)?);
    let was_outdated = cards[0].verdict.outcome == Outcome::Outdated;
    change(&mut cards[0], &target)?;
    (cards[0].blames_code, cards[0].title) = (false, None);
    let ran = run_cards(&target, &mut cards, job)?.pop().flatten().is_some();
    ensure!(ran || was_outdated, unwritable(&cards[0]));
    workspace.replace_cards(&target, cards.into(), None, job).map(Reply::done)
}

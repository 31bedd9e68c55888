//! Gives cards their tests, written for today's code, and compiles them.

use crate::card::Card;
use crate::refresh;
use crate::target::Target;
use crate::view::{Origin, Outcome, Verdict};
use anyhow::Result;
use hunch_case::names;
use hunch_language::{Claim, Classes, Suite};
use hunch_system::{Job, fingerprint};

/// The suite, and which cards are in it. The others become `Outdated`, and cannot harm the rest.
pub fn compile_cards(target: &Target, cards: &mut [Card], job: &Job) -> Result<(Suite, Vec<usize>)> {
    if cards.is_empty() {
        return Ok((Suite::of_cards(target.code.clone(), Classes::new(), Vec::new()), Vec::new()));
    }
    job.stage("Writing the test");
    let mut taken: Vec<_> = cards.iter().filter(|card| card.edited).map(|card| card.test.name.clone()).collect();
    for card in cards.iter_mut().filter(|card| !card.edited) {
        follow_code(card, target);
        let wanted =
            card.title.clone().unwrap_or_else(|| target.language.styled(&card.wanted_name(), &target.lesson.style));
        let is_named =
            card.test.name.strip_prefix(&wanted).is_some_and(|rest| rest.bytes().all(|b| b.is_ascii_digit()));
        if !is_named || taken.contains(&card.test.name) {
            card.test.name = names::unused(&wanted, &taken);
        }
        taken.push(card.test.name.clone());
        write_test(target, card, job)?;
    }
    let mut live = Vec::new();
    for (at, card) in cards.iter_mut().enumerate() {
        match card.case.as_ref().and_then(|case| refresh::missing(case, &target.api)) {
            Some(gone) => outdate(card, format!("cannot find {}", gone.signature())),
            None => live.push(at),
        }
    }
    let tests: Vec<_> = live.iter().map(|&at| &cards[at].test).collect();
    let (suite, misfits) = target.language.compile_cards(target, &tests, job)?;
    for (place, cause) in misfits.into_iter().rev() {
        outdate(&mut cards[live.remove(place)], cause);
    }
    Ok((suite, live))
}

/// Renders the test under the name that it has, and lays it out.
pub fn write_test(target: &Target, card: &mut Card, job: &Job) -> Result<()> {
    if card.edited {
        return Ok(());
    }
    let statements = Claim::Statements { belief: &card.belief, body: card.body.as_deref().unwrap_or_default() };
    let (claim, reason) = (card.case.as_ref().map_or(statements, Claim::Case), card.only_in_hunch.as_deref());
    let mut test = target.language.render(claim, &card.test.name, target, &target.lesson.style, reason);
    let draft = fingerprint(&test.source);
    test.source = match draft == card.draft {
        true => std::mem::take(&mut card.test.source),
        false => target.language.lay_out(&test.source, job)?,
    };
    (card.test, card.draft) = (test, draft);
    Ok(())
}

pub fn not_written() -> Verdict {
    Verdict::new(Outcome::Outdated, "This test will run on your code once that part is written and compiles.".into())
}

fn follow_code(card: &mut Card, target: &Target) {
    let main = target.api.targets().next().map(|class| class.name.clone()).unwrap_or_default();
    if let Some(case) = &mut card.case {
        if !card.class.is_empty()
            && target.api.class(&card.class).is_none()
            && let Some(renamed) = refresh::class_renamed(case, &card.class, &main)
        {
            *case = renamed;
        }
        refresh::members(case, &target.api);
    }
    card.class = main;
}

fn outdate(card: &mut Card, cause: String) {
    if card.stamp.is_empty() && (card.situation.is_some() || card.origin == Origin::Plan) {
        card.verdict = not_written();
        return;
    }
    let summary = "This test no longer fits your code. Something that it uses was renamed, changed or removed.";
    card.verdict = Verdict::new(Outcome::Outdated, summary.into());
    card.verdict.notes.push("It is left out of the saved tests. Change the code back, or delete the card.".into());
    card.verdict.trace = Some(cause);
    (card.actual, card.instead, card.probes) = Default::default();
}

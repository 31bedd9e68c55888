//! A belief run against the lecturer's solution as well, which tells a wrong idea from wrong code.
//! Nothing of that solution is shown: not its source, and not what it returned.

use crate::card::Card;
use crate::probe::probe;
use crate::refresh;
use crate::situation::Situation;
use crate::target::Target;
use crate::verdict::printed;
use crate::view::Origin;
use crate::writing::{not_written, write_test};
use anyhow::Result;
use hunch_case::{Action, Api, Case, Check, Member, Value};
use hunch_language::{CARD_TIMEOUT, Status, TestResult};
use hunch_system::Job;

/// A class with no name of its own hides everything in it. Otherwise a hidden member is the solution's own business.
fn is_asked_for(member: &Member, api: &Api) -> bool {
    !member.hidden || api.class(&member.owner).is_some_and(|class| class.hidden)
}

/// The student's API with what the exercise asks for and the code does not do yet, so that beliefs about it can be read.
pub fn widened(own: &Api, reference: &Api) -> Api {
    let mut api = Api { package: reference.package.clone(), idiom: reference.idiom, ..own.clone() };
    for theirs in reference.targets() {
        if api.class(&theirs.name).is_none() {
            let (doc, constructors, methods, fields, program) = Default::default();
            api.classes.push(hunch_case::Class { doc, constructors, methods, fields, program, ..theirs.clone() });
        }
        let Some(ours) = api.classes.iter_mut().find(|class| class.name == theirs.name) else { continue };
        for (ours, theirs) in [(&mut ours.methods, &theirs.methods), (&mut ours.constructors, &theirs.constructors)] {
            for asked in theirs.iter().filter(|member| is_asked_for(member, reference)) {
                let asked = Member { doc: String::new(), line: 0, end_line: 0, ..asked.clone() };
                match ours.iter_mut().find(|own| own.name == asked.name && own.params.len() == asked.params.len()) {
                    Some(own) if own.effects.is_empty() && own.changes.is_empty() => {
                        (own.effects, own.changes, own.reads) = (asked.effects, asked.changes, asked.reads);
                    }
                    Some(_) => {}
                    None => ours.push(asked),
                }
            }
        }
        if theirs.program.is_some() && ours.program.as_ref().is_none_or(|own| own.main.reads.is_empty()) {
            ours.program.clone_from(&theirs.program);
        }
    }
    api.exceptions.extend(reference.exceptions.iter().cloned());
    api
}

/// Whether `api` has every member that the Case uses.
pub fn can_run(case: &Case, api: &Api, accept: impl Fn(&Member) -> bool) -> bool {
    case.members().iter().all(|used| {
        let mut members = api.class(&used.owner).into_iter().flat_map(refresh::all);
        members.any(|has| {
            has.name == used.name && (has.params.len() == used.params.len() || has.name == "main") && accept(has)
        })
    })
}

/// `results` are of the student's code, where it ran.
pub(crate) fn check_reference(
    reference: Option<&Target>,
    cards: &mut [Card],
    results: &[Option<TestResult>],
    job: &Job,
) -> Result<()> {
    cards.iter_mut().for_each(|card| card.situation = None);
    let Some(reference) = reference else { return Ok(()) };
    let checkable = |(at, card): (usize, &Card)| {
        let case = card.case.clone().filter(|_| card.origin != Origin::Discovery)?;
        can_run(&case, &reference.api, |member| is_asked_for(member, &reference.api)).then_some((at, case))
    };
    let (places, cases): (Vec<_>, Vec<_>) = cards.iter().enumerate().filter_map(checkable).unzip();
    let ran = probe(reference, &cases, CARD_TIMEOUT, job)?;
    for ((at, case), theirs) in places.into_iter().zip(&cases).zip(ran) {
        cards[at].situation = theirs.and_then(|theirs| situation(case, results[at].as_ref(), &theirs));
    }
    Ok(())
}

/// A card for a belief about code that is not written yet, or does not compile.
pub fn try_on_reference(reference: &Target, case: Case, belief: &str, job: &Job) -> Result<Card> {
    let mut cards = [Card::new(Some(case), belief, Origin::Belief)];
    cards[0].verdict = not_written();
    check_reference(Some(reference), &mut cards, &[None], job)?;
    let [mut card] = cards;
    card.test.name = reference.language.styled(&card.wanted_name(), &reference.lesson.style);
    write_test(reference, &mut card, job)?;
    Ok(card)
}

fn situation(case: &Case, ours: Option<&TestResult>, theirs: &TestResult) -> Option<Situation> {
    // Luck, a limit of Hunch's, or input that ran out says nothing about the exercise.
    if theirs.varied || theirs.input_ran_out || !matches!(theirs.status, Status::Passed | Status::Failed) {
        return None;
    }
    let holds = theirs.status == Status::Passed;
    let belief_alone = if holds { Situation::BeliefRight } else { Situation::BeliefWrong };
    let Some(ours) = ours else { return Some(belief_alone) };
    Some(match (holds, ours.status == Status::Passed, agree(case, ours, theirs)) {
        // "More than 3" can hold of both while they differ.
        (true, true, Some(false)) => belief_alone,
        (true, true, _) => Situation::BothRight,
        (true, false, _) => Situation::CodeWrong,
        (false, true, _) | (false, false, Some(false)) => Situation::BothWrong,
        (false, false, Some(true)) => Situation::IdeaWrong,
        (false, false, None) => belief_alone,
    })
}

/// Whether both did the same. None where Hunch cannot tell: two programs may word one answer differently.
fn agree(case: &Case, ours: &TestResult, theirs: &TestResult) -> Option<bool> {
    let thrown = |result: &TestResult| result.thrown.as_ref().map(|thrown| thrown.class.clone());
    if ours.stop.is_some() || thrown(ours) != thrown(theirs) {
        return Some(false);
    }
    let output =
        |result: &TestResult| printed(&result.transcript).split_whitespace().collect::<String>().to_lowercase();
    let only_prints = matches!(case.last(), Action::Run { .. }) || !matches!(case.expect.check, Check::Throws { .. });
    match (&ours.actual, &theirs.actual) {
        _ if ours.thrown.is_some() => Some(true),
        (Some(Value::Other { .. }), _) | (_, Some(Value::Other { .. })) => None,
        (Some(a), Some(b)) => match (a.as_f64(), b.as_f64()) {
            (Some(x), Some(y)) => Some(a == b || (x - y).abs() <= 1e-6 * x.abs().max(1.0)),
            _ if a == b => Some(true),
            // The order of a set or a map, and the last digits of a list of doubles, can differ between right answers.
            _ => (a.items().is_none() && !matches!(a, Value::Entries { .. }) || is_exact_list(case)).then_some(false),
        },
        _ => (only_prints && output(ours) == output(theirs)).then_some(true),
    }
}

fn is_exact_list(case: &Case) -> bool {
    let is_exact = |ty: hunch_case::Type| !ty.is_set() && ty.element().is_some_and(|of| of.is_whole() || of.is_text());
    case.checked_type().is_some_and(is_exact)
}

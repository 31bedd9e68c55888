//! Every input that could be asked about, marked by the sheet alone.

use super::candidate::Candidate;
use super::dialogue::Dialogue;
use super::domain::{Domain, Rules};
use super::inputs::{Place, inputs};
use super::invent::Inventor;
use super::marks::Marker;
use crate::card::question;
use crate::examples::example::{Certainty, Example, can_ask};
use crate::planner::Guides;
use crate::sheet::passage::{Form, Sheet};
use crate::subject::{Kind, Subject};
use hunch_case::{Case, Check, Effect, Value};
use std::collections::{BTreeMap, HashSet};

const INVENTED: usize = 400;
/// Of a question's reading.
const LONGEST: usize = 240;

/// It starts with the `known` Cases, in order.
pub fn pool(
    sheet: Sheet,
    guides: Guides,
    code: Option<&str>,
    rules: &Rules,
    examples: &[Example],
    known: &[Case],
    [found, proposed]: [&[Case]; 2],
) -> Vec<Candidate> {
    let runs = found
        .iter()
        .chain(proposed)
        .map(|case| case.typed.iter().map(Value::plain).collect::<Vec<_>>())
        .filter(|it| !it.is_empty());
    let has_exact = examples.iter().any(|it| it.certainty == Certainty::Exact);
    let is_trusted = |it: &&Example| {
        can_ask(it)
            && (it.certainty == Certainty::Exact
                || !has_exact
                || sheet.passages[it.passages.end - 1].form != Form::Sentence)
    };
    let trusted: Vec<_> = examples.iter().filter(is_trusted).cloned().collect();
    let dialogue =
        sheet.api.program().map(|(_, program)| Dialogue::of(program, &trusted, runs.collect())).unwrap_or_default();
    let mut shown: Vec<_> = trusted.iter().flat_map(|it| &it.cases).collect();
    shown.dedup_by_key(|case| case.action());

    let params = sheet
        .subjects
        .iter()
        .filter(|it| it.kind != Kind::Program)
        .flat_map(|it| (0..it.member.params.len()).map(|at| Place::of(&it.member, at)));
    let seen: Vec<_> = shown.iter().flat_map(|case| inputs(case, &dialogue)).collect();
    let others = found.iter().chain(proposed).flat_map(|case| inputs(case, &dialogue));
    let places: BTreeMap<_, _> =
        others.chain(seen.clone()).map(|(place, _)| place).chain(params).map(|it| (it.key.clone(), it)).collect();
    let domain = |(key, place): (&String, &Place)| {
        let others: Vec<_> = places.values().filter(|other| other.name != place.name || other.ty != place.ty).collect();
        let seen = seen.iter().filter(|(other, _)| other.key == *key).map(|(_, value)| value.clone()).collect();
        (key.clone(), Domain::of(sheet, rules, place, &others, seen, code))
    };
    let mut domains: BTreeMap<_, _> = places.iter().map(domain).collect();
    // The key of a typed line ends with its type.
    let line = |key: &str| key.rsplit_once(' ').map(|(line, _)| line.to_owned());
    for (key, domain) in domains.iter_mut().filter(|(key, it)| it.seen.is_empty() && line(key).is_some()) {
        domain.is_unheard_of |= seen.iter().any(|(place, _)| line(&place.key) == line(key));
    }

    let mut inventor = Inventor {
        sheet,
        domains: &domains,
        dialogue: &dialogue,
        random: fastrand::Rng::with_seed(1),
        so_far: Vec::new(),
    };
    let has_errors = domains.values().any(|it| it.has_errors);
    let askable: Vec<_> =
        sheet.subjects.iter().filter(|it| it.has_result() || has_errors && it.kind != Kind::Function).collect();
    let models: Vec<_> = shown.iter().copied().chain(proposed).chain(found).collect();
    let mut cases: Vec<_> = found.iter().chain(proposed.iter().filter(|_| guides.model)).cloned().collect();
    for turn in 0..if guides.limits { INVENTED } else { 0 } {
        match inventor.random.choice(&models).filter(|_| turn % 4 == 0) {
            Some(model) => cases.push(inventor.varied(model, 0.4)),
            None => cases.extend(inventor.random.choice(&askable).and_then(|subject| inventor.case(subject))),
        }
    }
    let is_asked = |case: &Case| {
        let is_last =
            |it: &&&Subject| case.last().member().is_some_and(|last| last.signature() == it.member.signature());
        let has_null = case
            .slots()
            .iter()
            .any(|it| !it.is_expected && it.value.any(&|value| matches!(value, Value::Null | Value::Unknown)));
        askable.iter().any(|it| is_last(&it))
            && !has_null
            && !case.may(Effect::Varies)
            && case.every.is_empty()
            && case.action().len() <= LONGEST
    };
    let mut actions: HashSet<_> = known.iter().map(Case::action).collect();
    let new = cases.iter().filter(|case| is_asked(case) && actions.insert(case.action()));
    let mut pool: Vec<_> = known.iter().chain(new).map(|case| Candidate::new(question(case))).collect();
    let (marker, of_model) = (
        Marker { domains: &domains, dialogue: &dialogue, examples: &shown },
        proposed.iter().map(Case::action).collect::<Vec<_>>(),
    );
    for it in &mut pool {
        marker.mark(it);
        let action = it.case.action();
        // A wrong formula or a forgotten rule shows best on values that are nothing special.
        if !it.is_edge && it.allowed() > 0.8 {
            it.tell(&format!("everyday {}", action.bytes().map(usize::from).sum::<usize>() % 3), 1.5);
        }
        it.tells.retain(|_, _| guides.limits);
        if of_model.contains(&action) {
            it.tell(&action, 0.7);
            it.doubts.values_mut().for_each(|chance| *chance = chance.sqrt());
        }
        // "Does it throw?" shows little of what a call did.
        if matches!(it.case.expect.check, Check::Throws { .. }) {
            it.tells.values_mut().for_each(|weight| *weight *= 0.2);
        }
    }
    pool
}

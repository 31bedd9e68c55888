//! A file's full set of cards: found by the language's search, then proved as tests.

use crate::proposals::proposals;
use anyhow::Result;
use hunch_language::{Behaviour, Explored, Finding, Found, Goal, PlantedBug, StopReason, TestResult, Topic, TopicKind};
use hunch_model::Models;
use hunch_system::{Folders, Job};
use hunch_workspace::{Cache, Card, Coverage, Origin, Outcome, Target, refresh, run_cards, verdict};
use serde::{Deserialize, Serialize};

const MOST_GUIDING_BUGS: usize = 400;
/// Each takes a test's whole time limit to prove.
const MOST_ENDLESS: usize = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Secret {
    pub card: Card,
    pub topic: Topic,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deck {
    /// In the order of the source.
    pub secrets: Vec<Secret>,
    pub coverage: Coverage,
    /// How many Cases the search offered that did not pass as tests.
    pub rejected: usize,
    pub note: Option<String>,
}

/// What the search may draw on. The benchmark leaves each out to see what it adds.
#[derive(Clone, Copy, Debug)]
pub struct Aids {
    pub bugs: bool,
    pub model: bool,
}

#[derive(Clone)]
pub struct Search {
    pub models: Models,
    pub folders: Folders,
}

impl Search {
    /// The same code is searched only once.
    pub fn deck(&self, target: &Target, on_found: &mut dyn FnMut(&[Card]), job: &Job) -> Result<Deck> {
        let cache = Cache::of(&self.folders, target);
        if let Some(deck) = cache.recall("cards") {
            return Ok(deck);
        }
        let deck = self.find_deck(target, Aids { bugs: true, model: true }, on_found, job)?;
        cache.remember("cards", &deck);
        Ok(deck)
    }

    /// Always searches. `on_found` gets all the cards so far, which have no test or verdict yet.
    pub fn find_deck(&self, target: &Target, aids: Aids, on_found: &mut dyn FnMut(&[Card]), job: &Job) -> Result<Deck> {
        job.stage("Looking for cases");
        let bugs = if aids.bugs {
            target.language.plant(&target.unit, None, Some(MOST_GUIDING_BUGS), job)?.bugs
        } else {
            Vec::new()
        };
        let (mut cards, mut topics, mut explored) = search(target, &bugs, &[], on_found, job)?;
        let values = if aids.model { proposals(&self.models, target, &explored.open_lines, job)? } else { Vec::new() };
        if !values.is_empty() {
            let again = search(target, &bugs, &values, &mut |_| {}, job)?;
            if again.2.open_lines.len() < explored.open_lines.len() {
                (cards, topics, explored) = again;
            }
        }
        let (offered, results) = (cards.len(), run_cards(target, &mut cards, job)?);
        let mut secrets = Vec::new();
        for ((card, mut topic), result) in cards.into_iter().zip(topics).zip(results) {
            if let Some(result) = result.filter(|result| is_proved(topic.kind, &card, result)) {
                let overflow = result.thrown.filter(|thrown| verdict::is_target(&thrown.file, target));
                match topic.kind {
                    TopicKind::Endless => topic.line = card.verdict.line.unwrap_or(topic.line),
                    TopicKind::Overflow => topic.line = overflow.and_then(|thrown| thrown.line).unwrap_or(topic.line),
                    _ => {}
                }
                secrets.push(Secret { card, topic });
            }
        }
        secrets.sort_by_key(|secret| secret.member().map(|member| member.line));
        let probes: Vec<_> = secrets.iter().map(|secret| secret.card.probes.clone()).collect();
        let coverage = Coverage::from(&target.language.coverage(&target.code, &probes, job)?);
        let note = note(&explored, &secrets, target.language.words().function);
        Ok(Deck { rejected: offered - secrets.len(), secrets, coverage, note })
    }
}

fn search(
    target: &Target,
    bugs: &[PlantedBug],
    values: &[String],
    on_found: &mut dyn FnMut(&[Card]),
    job: &Job,
) -> Result<(Vec<Card>, Vec<Topic>, Explored)> {
    let (mut cards, mut topics) = (Vec::<Card>::new(), Vec::new());
    let mut left_out = Vec::new();
    let mut explored = target.language.explore(target, bugs, Goal::Cards(values), job, &mut |event| {
        let Finding::Cards(found) = event else { return };
        for Found { mut case, topic } in found {
            // The search sends back only the parts of each member that it uses.
            refresh::members(&mut case, &target.api);
            let endless = topics.iter().filter(|other: &&Topic| other.kind == TopicKind::Endless).count();
            if topic.kind == TopicKind::Endless && endless == MOST_ENDLESS {
                left_out.extend(case.last().member().map(|member| member.name.clone()));
                continue;
            }
            let card = Card::new(Some(case), "", Origin::Discovery);
            if cards.iter().all(|other| other.id != card.id) {
                cards.push(card);
                topics.push(topic);
            }
        }
        on_found(&cards);
    })?;
    explored.endless.extend(left_out);
    Ok((cards, topics, explored))
}

impl Deck {
    /// A guess that had to be stopped counts only if it has met the endless loop of a card.
    pub fn accepts(&self, guess: &Card, shows: &Behaviour) -> bool {
        guess.verdict.outcome == Outcome::Passed
            || self.secrets.iter().any(|secret| secret.topic.needs.is_subset(shows))
    }
}

impl Secret {
    pub fn action(&self) -> Option<&hunch_case::Action> {
        Some(&self.card.case.as_ref()?.steps.get(self.topic.step)?.action)
    }

    /// The method, constructor or program that the card is about.
    pub fn member(&self) -> Option<&hunch_case::Member> {
        self.action()?.member()
    }
}

fn is_proved(kind: TopicKind, card: &Card, result: &TestResult) -> bool {
    let ran_on = |reason| matches!(reason, StopReason::Time | StopReason::Output | StopReason::Memory);
    !result.varied
        && match kind {
            TopicKind::Endless => result.stop.as_ref().is_some_and(|stop| ran_on(stop.reason)),
            _ => card.verdict.outcome == Outcome::Passed,
        }
}

fn note(explored: &Explored, secrets: &[Secret], function: &str) -> Option<String> {
    let listed = |names: &[String]| names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    let mut notes = Vec::new();
    if explored.members == 0 {
        notes
            .push(format!("Hunch found no {function} that it can call in this file. Write one, or open another file."));
    }
    for (kind, what) in [(TopicKind::Endless, "never finishes"), (TopicKind::Overflow, "overflows the stack")] {
        let found = secrets.iter().filter(|secret| secret.topic.kind == kind).filter_map(Secret::member);
        let names: Vec<_> = found.map(|member| member.name.clone()).collect();
        if !names.is_empty() {
            notes.push(format!("For some inputs, the code in {} {what}. That has a card too.", listed(&names)));
        }
    }
    if !explored.varying.is_empty() {
        let names = listed(&explored.varying);
        notes.push(format!("There are no cards for {names}, because the result can be different each time."));
    }
    if !explored.endless.is_empty() {
        notes.push(format!(
            "Some cases of {} have no card, because they had to be stopped. Is there a loop that never ends? A belief about it shows where it stops.",
            listed(&explored.endless)
        ));
    }
    if explored.cut_short {
        notes.push("The search ran out of time, so some cases have no card.".into());
    }
    if notes.is_empty() && secrets.is_empty() {
        notes.push(format!(
            "Hunch found nothing to check in this file. Add a {function} that returns or prints something."
        ));
    }
    (!notes.is_empty()).then(|| notes.join(" "))
}

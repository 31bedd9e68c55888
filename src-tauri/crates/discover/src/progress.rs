//! What the student has done, and which cards that opens. Only the moves are stored, so that they
//! can be played again on the cards of changed code.

use crate::view::{CardState, GuessOutcome};
use hunch_language::Behaviour;
use hunch_search::{Deck, Secret};
use hunch_workspace::Card;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A behaviour that differs from a card's only in these is no new case.
const DETAILS: [&str; 4] = [" beside ", " repeated ", " negative", " zero"];

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    /// The content of the code that the moves last ran on.
    pub key: String,
    pub moves: Vec<Move>,
    /// By card, how many hints were asked for.
    pub hints: BTreeMap<String, usize>,
}

/// A right guess, or a card that was given up.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Move {
    pub card: Card,
    pub gave_up: bool,
    /// None while the code does something else. The move counts again if the code changes back.
    pub shows: Option<Behaviour>,
}

pub struct Table<'a> {
    deck: &'a Deck,
    /// One for each of the deck's cards.
    pub states: Vec<CardState>,
    pub bonuses: Vec<(&'a Card, &'a Behaviour)>,
}

impl<'a> Table<'a> {
    pub fn after(deck: &'a Deck, moves: &'a [Move]) -> Table<'a> {
        let mut table = Table { deck, states: vec![CardState::Hidden; deck.secrets.len()], bonuses: Vec::new() };
        for played in moves {
            match &played.shows {
                Some(shows) if played.gave_up => table.reveal(&played.card.id, shows),
                Some(shows) => drop(table.guess(&played.card, shows)),
                None => {}
            }
        }
        table
    }

    /// The outcome of a right guess, and the cards that it is about, the most particular first.
    pub fn guess(&mut self, card: &'a Card, shows: &'a Behaviour) -> (GuessOutcome, Vec<&'a Card>) {
        let (secrets, matched) = (&self.deck.secrets, self.matches(shows));
        let opened: Vec<_> = matched.iter().copied().filter(|&at| self.states[at] == CardState::Hidden).collect();
        if !opened.is_empty() {
            opened.iter().for_each(|&at| self.states[at] = CardState::Found);
            return (GuessOutcome::Found, opened.iter().map(|&at| &secrets[at].card).collect());
        }
        let is_same = |(_, bonus): &&(&Card, &Behaviour)| essentials(bonus).eq(essentials(shows));
        let twin = self.bonuses.iter().find(is_same).map(|(card, _)| *card);
        let known =
            secrets.iter().map(|secret| &secret.topic.shows).chain(self.bonuses.iter().map(|(_, shows)| *shows));
        let is_new = essentials(shows).any(|goal| known.clone().all(|known| !known.contains(goal)));
        match twin.or(matched.first().filter(|_| !is_new).map(|&at| &secrets[at].card)) {
            Some(open) => (GuessOutcome::AlreadyFound, vec![open]),
            None => {
                self.bonuses.push((card, shows));
                (GuessOutcome::Bonus, vec![card])
            }
        }
    }

    /// The deck's cards that are not hidden, then the bonus cards.
    pub fn uncovered(&self) -> impl Iterator<Item = &'a Card> {
        let open = self.deck.secrets.iter().zip(&self.states).filter(|(_, state)| **state != CardState::Hidden);
        open.map(|(secret, _)| &secret.card).chain(self.bonuses.iter().map(|(card, _)| *card))
    }

    /// Changed code has other cards, and then the nearest one stands in.
    fn reveal(&mut self, id: &str, shows: &Behaviour) {
        let same = self.deck.secrets.iter().position(|secret| secret.card.id == id);
        if let Some(at) = same.or(self.matches(shows).first().copied())
            && self.states[at] == CardState::Hidden
        {
            self.states[at] = CardState::Revealed;
        }
    }

    fn matches(&self, shows: &Behaviour) -> Vec<usize> {
        let secrets = &self.deck.secrets;
        let mut matched: Vec<_> = (0..secrets.len()).filter(|&at| secrets[at].topic.needs.is_subset(shows)).collect();
        let distance = |Secret { topic, .. }: &Secret| topic.shows.symmetric_difference(shows).count();
        matched.sort_by_key(|&at| distance(&secrets[at]));
        matched
    }
}

fn essentials(behaviour: &Behaviour) -> impl Iterator<Item = &String> {
    behaviour.iter().filter(|goal| !DETAILS.iter().any(|detail| goal.contains(detail)))
}

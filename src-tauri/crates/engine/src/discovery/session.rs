//! One file's game, loaded for one request: the deck, and the progress brought up to date with it.

use super::deck::Deck;
use super::hints;
use super::progress::{Progress, Table};
use super::view::{CardState, Game, GameCard};
use crate::{Card, Engine, Outcome, Target, state};
use anyhow::{Context, Result};
use hunch_java::Project;
use hunch_system::Job;
use std::cell::OnceCell;

pub const KIND: &str = "discovery";

pub struct Session<'a> {
    engine: &'a Engine,
    project: &'a Project,
    job: &'a Job,
    pub target: Target,
    pub deck: Deck,
    pub progress: Progress,
    /// What to say of a damaged file that a save has set aside.
    notice: OnceCell<String>,
}

impl<'a> Session<'a> {
    pub fn open(
        engine: &'a Engine,
        project: &'a Project,
        target: Target,
        on_found: &mut dyn FnMut(&[Card]),
        job: &'a Job,
    ) -> Result<Session<'a>> {
        let key = engine.content_key(&target);
        let progress: Progress = state::load(project, KIND, &target.file)?.unwrap_or_default();
        let deck = engine.deck(&target, &key, on_found, job)?;
        let mut session = Session { engine, project, job, target, deck, progress, notice: OnceCell::new() };
        if std::mem::replace(&mut session.progress.key, key.clone()) != key && !session.progress.moves.is_empty() {
            session.replay()?;
            session.save()?;
        }
        Ok(session)
    }

    pub fn table(&self) -> Table<'_> {
        Table::after(&self.deck, &self.progress.moves)
    }

    pub fn save(&self) -> Result<()> {
        if let Some(aside) = state::save(self.project, KIND, &self.target.file, &self.progress)? {
            self.notice.get_or_init(|| state::kept_aside("game", &aside));
        }
        Ok(())
    }

    /// None if the card has been uncovered meanwhile.
    pub fn hidden(&self, id: &str) -> Result<Option<usize>> {
        let at = self.deck.secrets.iter().position(|secret| secret.card.id == id);
        let at = at.context("That card is no longer there, because the code has changed. Open Discovery again.")?;
        Ok(Some(at).filter(|&at| self.table().states[at] == CardState::Hidden))
    }

    pub fn game(&self) -> Result<Game> {
        self.game_on(&self.table())
    }

    pub fn game_on(&self, table: &Table) -> Result<Game> {
        let kept: Vec<_> = self.engine.cards(self.project, &self.target.file)?.iter().map(Card::claim).collect();
        let open = |card: &Card, state| GameCard {
            id: card.id.clone(),
            state,
            hints: Vec::new(),
            more_hints: false,
            card: Some(card.view()),
            kept: kept.contains(&card.claim()),
        };
        let dealt = self.deck.secrets.iter().zip(&table.states).map(|(secret, &state)| match state {
            CardState::Hidden => {
                let asked = self.progress.hints.get(&secret.card.id).copied().unwrap_or(0);
                let hints = hints::all(secret, self.target.text()).into_iter().take(asked).collect();
                GameCard { hints, more_hints: asked < hints::STEPS, ..hidden(&secret.card) }
            }
            _ => open(&secret.card, state),
        });
        let probes = table.uncovered().map(|card| card.probes.clone()).collect();
        Ok(Game {
            cards: dealt.chain(table.bonuses.iter().map(|(card, _)| open(card, CardState::Bonus))).collect(),
            found: table.states.iter().filter(|&&state| state == CardState::Found).count(),
            total: self.deck.secrets.len(),
            coverage: self.engine.coverage_of(&self.target, probes, self.job)?,
            full_line: self.deck.coverage.line,
            full_branch: self.deck.coverage.branch,
            note: self.note(),
        })
    }

    fn note(&self) -> Option<String> {
        let lapsed = match self.progress.moves.iter().filter(|played| played.shows.is_none() && !played.gave_up).count()
        {
            0 => None,
            1 => Some("One of your guesses is no longer true, because the code has changed.".into()),
            count => Some(format!("{count} of your guesses are no longer true, because the code has changed.")),
        };
        let notes: Vec<String> =
            self.notice.get().or(self.deck.note.as_ref()).cloned().into_iter().chain(lapsed).collect();
        (!notes.is_empty()).then(|| notes.join(" "))
    }

    fn replay(&mut self) -> Result<()> {
        let mut cards: Vec<_> = self.progress.moves.iter().map(|played| played.card.clone()).collect();
        self.engine.run_cards(&self.target, &mut cards, self.job)?;
        let holds =
            |card: &&Card| matches!(card.verdict.outcome, Outcome::Passed | Outcome::Stopped) && card.case.is_some();
        let held: Vec<_> = cards.iter().filter(holds).collect();
        let mut behaviours = self.engine.behaviours(&self.target, &held, self.job)?.into_iter();
        for (played, card) in self.progress.moves.iter_mut().zip(cards) {
            let shows = if holds(&&card) { behaviours.next() } else { None };
            played.shows = shows.filter(|shows| self.deck.accepts(&card, shows));
            played.card = card;
        }
        Ok(())
    }
}

pub fn hidden(card: &Card) -> GameCard {
    GameCard {
        id: card.id.clone(),
        state: CardState::Hidden,
        hints: Vec::new(),
        more_hints: false,
        card: None,
        kept: false,
    }
}

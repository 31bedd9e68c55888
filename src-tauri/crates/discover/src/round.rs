//! One file's game, loaded for one request: the deck, and the progress brought up to date with it.

use crate::hints;
use crate::progress::{Progress, Table};
use crate::view::{CardState, Game, GameCard};
use anyhow::{Context, Result};
use hunch_search::{Deck, Search, behaviours};
use hunch_system::Job;
use hunch_workspace::{Cache, Card, Outcome, Target, Workspace, coverage_of, run_cards, state};
use std::cell::OnceCell;

pub const KIND: &str = "discovery";

pub struct Round<'a> {
    workspace: &'a Workspace,
    job: &'a Job,
    pub target: Target,
    pub deck: Deck,
    pub progress: Progress,
    /// What to say of a damaged file that a save has set aside.
    notice: OnceCell<String>,
}

impl<'a> Round<'a> {
    pub fn open(
        workspace: &'a Workspace,
        search: &Search,
        target: Target,
        on_found: &mut dyn FnMut(&[Card]),
        job: &'a Job,
    ) -> Result<Round<'a>> {
        let key = Cache::of(&workspace.folders, &target).key;
        let progress: Progress = state::load(&workspace.project, KIND, &target.file)?.unwrap_or_default();
        let deck = search.deck(&target, on_found, job)?;
        let mut round = Round { workspace, job, target, deck, progress, notice: OnceCell::new() };
        if std::mem::replace(&mut round.progress.key, key.clone()) != key && !round.progress.moves.is_empty() {
            round.replay()?;
            round.save()?;
        }
        Ok(round)
    }

    pub fn table(&self) -> Table<'_> {
        Table::after(&self.deck, &self.progress.moves)
    }

    pub fn save(&self) -> Result<()> {
        if let Some(aside) = state::save(&self.workspace.project, KIND, &self.target.file, &self.progress)? {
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
        let kept: Vec<_> = self.workspace.cards(&self.target.file)?.iter().map(Card::claim).collect();
        let open = |card: &Card, state| GameCard {
            id: card.id.clone(),
            state,
            method: None,
            hints: Vec::new(),
            more_hints: false,
            card: Some(card.view()),
            kept: kept.contains(&card.claim()),
        };
        let dealt = self.deck.secrets.iter().zip(&table.states).map(|(secret, &state)| {
            let method = hints::method(secret);
            if state != CardState::Hidden {
                return GameCard { method, ..open(&secret.card, state) };
            }
            let asked = self.progress.hints.get(&secret.card.id).copied().unwrap_or(0);
            let hints = hints::all(secret, self.target.text()).into_iter().take(asked).collect();
            GameCard { method, hints, more_hints: asked < hints::STEPS, ..hidden(&secret.card) }
        });
        let probes = table.uncovered().map(|card| card.probes.clone()).collect();
        Ok(Game {
            cards: dealt.chain(table.bonuses.iter().map(|(card, _)| open(card, CardState::Bonus))).collect(),
            found: table.states.iter().filter(|&&state| state == CardState::Found).count(),
            total: self.deck.secrets.len(),
            coverage: coverage_of(&self.target, probes, self.job)?,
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
        run_cards(&self.target, &mut cards, self.job)?;
        let holds =
            |card: &&Card| matches!(card.verdict.outcome, Outcome::Passed | Outcome::Stopped) && card.case.is_some();
        let held: Vec<_> = cards.iter().filter(holds).collect();
        let mut behaviours = behaviours(&self.target, &held, self.job)?.into_iter();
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
        method: None,
        hints: Vec::new(),
        more_hints: false,
        card: None,
        kept: false,
    }
}

//! Starting a game, its hints, and keeping its cards.

use crate::hints;
use crate::progress::{Move, Progress};
use crate::round::{self, Round};
use crate::view::{CardState, Game};
use anyhow::{Result, ensure};
use hunch_language::Compiles;
use hunch_read::Interpreter;
use hunch_search::{Search, Secret};
use hunch_system::Job;
use hunch_workspace::{Card, HELD_BACK, Reply, Target, Workspace, or_reply, state};

pub struct Discovery<'a> {
    pub workspace: &'a Workspace,
    pub interpreter: Interpreter,
    pub search: Search,
}

impl Discovery<'_> {
    /// Starts or resumes the game. During a search, `on_update` gets the cards so far, all hidden.
    pub fn discover(&self, file: &str, on_update: &mut dyn FnMut(Game), job: &Job) -> Result<Reply<Game>> {
        let on_found = &mut |cards: &[Card]| {
            on_update(Game { cards: cards.iter().map(round::hidden).collect(), total: cards.len(), ..Game::default() });
        };
        Round::open(self.workspace, &self.search, or_reply!(self.workspace.target(file, job)?), on_found, job)?
            .game()
            .map(Reply::done)
    }

    /// `hunch discover`. `reveal` shows the hidden cards this once, and `keep` saves those shown as tests.
    pub fn overview(&self, file: &str, reveal: bool, keep: bool, job: &Job) -> Result<Reply<Game>> {
        let round = or_reply!(self.round(file, job)?);
        let mut table = round.table();
        let is_revealed = |state: &&mut CardState| reveal && **state == CardState::Hidden;
        table.states.iter_mut().filter(is_revealed).for_each(|state| *state = CardState::Revealed);
        if keep {
            self.keep_cards(&round.target, table.uncovered().cloned().collect(), job)?;
        }
        round.game_on(&table).map(Reply::done)
    }

    pub fn hint(&self, file: &str, id: &str, job: &Job) -> Result<Reply<Game>> {
        self.change_game(file, job, |round| {
            ensure!(!round.target.lesson.held_back, HELD_BACK);
            if round.hidden(id)?.is_some() {
                let asked = round.progress.hints.entry(id.into()).or_default();
                *asked = hints::STEPS.min(*asked + 1);
            }
            Ok(())
        })
    }

    pub fn give_up(&self, file: &str, id: &str, job: &Job) -> Result<Reply<Game>> {
        self.change_game(file, job, |round| {
            if let Some(at) = round.hidden(id)? {
                let Secret { card, topic } = round.deck.secrets[at].clone();
                round.progress.moves.push(Move { card, gave_up: true, shows: Some(topic.shows) });
            }
            Ok(())
        })
    }

    /// Saves an uncovered card as a test, or with no `id` all of them.
    pub fn keep(&self, file: &str, id: Option<&str>, job: &Job) -> Result<Reply<Game>> {
        let round = or_reply!(self.round(file, job)?);
        let table = round.table();
        let cards: Vec<_> = table.uncovered().filter(|card| id.is_none_or(|id| card.id == id)).cloned().collect();
        ensure!(id.is_none() || !cards.is_empty(), "Only an uncovered card can be kept. Guess it, or give it up.");
        self.keep_cards(&round.target, cards, job)?;
        round.game_on(&table).map(Reply::done)
    }

    /// Covers every card again. Tests that were kept stay.
    pub fn new_game(&self, file: &str, job: &Job) -> Result<Reply<Game>> {
        self.change_game(file, job, |round| {
            round.progress.moves.clear();
            round.progress.hints.clear();
            Ok(())
        })
    }

    /// Searches only if there is a game to bring up to date.
    pub fn uncovered_cards(&self, target: &Target, job: &Job) -> Result<Vec<Card>> {
        let progress: Option<Progress> = state::load(&self.workspace.project, round::KIND, &target.file)?;
        if progress.is_none_or(|progress| progress.moves.is_empty()) {
            return Ok(Vec::new());
        }
        let round = Round::open(self.workspace, &self.search, target.clone(), &mut |_| {}, job)?;
        Ok(round.table().uncovered().cloned().collect())
    }

    /// A card that is on the board already may hold the student's own words, so it stays as it is.
    fn keep_cards(&self, target: &Target, mut cards: Vec<Card>, job: &Job) -> Result<()> {
        let kept: Vec<_> = self.workspace.cards(&target.file)?.iter().map(Card::claim).collect();
        cards.retain(|card| !kept.contains(&card.claim()));
        if !cards.is_empty() {
            self.workspace.add_cards(target, cards, job)?;
        }
        Ok(())
    }

    fn round<'a>(&'a self, file: &str, job: &'a Job) -> Compiles<Round<'a>> {
        match self.workspace.target(file, job)? {
            Ok(target) => Round::open(self.workspace, &self.search, target, &mut |_| {}, job).map(Ok),
            Err(problems) => Ok(Err(problems)),
        }
    }

    fn change_game(&self, file: &str, job: &Job, change: impl FnOnce(&mut Round) -> Result<()>) -> Result<Reply<Game>> {
        let mut round = or_reply!(self.round(file, job)?);
        change(&mut round)?;
        round.save()?;
        round.game().map(Reply::done)
    }
}

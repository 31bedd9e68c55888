//! Discovery mode: the code is the truth, and the student uncovers its cases. See docs/discovery.md.

mod cache;
mod deck;
mod guess;
mod hints;
mod progress;
mod proposals;
pub(crate) mod search;
mod session;
mod view;

pub use deck::{Aids, Deck, Secret};
pub use view::{CardState, Game, GameCard, GuessOutcome, Guessed};

use crate::{Card, Engine, Reply, Target, reply, state};
use anyhow::{Result, ensure};
use hunch_java::Project;
use hunch_system::Job;
use progress::{Move, Progress};
use session::Session;

impl Engine {
    /// Starts or resumes the game. During a search, `on_update` gets the cards so far, all hidden.
    pub fn discover(
        &self,
        project: &Project,
        file: &str,
        on_update: &mut dyn FnMut(Game),
        job: &Job,
    ) -> Result<Reply<Game>> {
        reply(|| {
            let on_found = &mut |cards: &[Card]| {
                on_update(Game {
                    cards: cards.iter().map(session::hidden).collect(),
                    total: cards.len(),
                    ..Game::default()
                });
            };
            Session::open(self, project, self.target(project, file, job)?, on_found, job)?.game()
        })
    }

    /// `hunch discover`. `reveal` shows the hidden cards this once, and `keep` saves those shown as tests.
    pub fn overview(&self, project: &Project, file: &str, reveal: bool, keep: bool, job: &Job) -> Result<Reply<Game>> {
        reply(|| {
            let session = self.session(project, file, job)?;
            let mut table = session.table();
            let is_revealed = |state: &&mut CardState| reveal && **state == CardState::Hidden;
            table.states.iter_mut().filter(is_revealed).for_each(|state| *state = CardState::Revealed);
            if keep {
                self.keep_cards(project, &session.target, table.uncovered().cloned().collect(), job)?;
            }
            session.game_on(&table)
        })
    }

    pub fn hint(&self, project: &Project, file: &str, id: &str, job: &Job) -> Result<Reply<Game>> {
        self.change_game(project, file, job, |session| {
            ensure!(!session.target.lesson.held_back, crate::HELD_BACK);
            if session.hidden(id)?.is_some() {
                let asked = session.progress.hints.entry(id.into()).or_default();
                *asked = hints::STEPS.min(*asked + 1);
            }
            Ok(())
        })
    }

    pub fn give_up(&self, project: &Project, file: &str, id: &str, job: &Job) -> Result<Reply<Game>> {
        self.change_game(project, file, job, |session| {
            if let Some(at) = session.hidden(id)? {
                let Secret { card, topic } = session.deck.secrets[at].clone();
                session.progress.moves.push(Move { card, gave_up: true, shows: Some(topic.shows) });
            }
            Ok(())
        })
    }

    /// Saves an uncovered card as a test, or with no `id` all of them.
    pub fn keep(&self, project: &Project, file: &str, id: Option<&str>, job: &Job) -> Result<Reply<Game>> {
        reply(|| {
            let session = self.session(project, file, job)?;
            let table = session.table();
            let cards: Vec<_> = table.uncovered().filter(|card| id.is_none_or(|id| card.id == id)).cloned().collect();
            ensure!(id.is_none() || !cards.is_empty(), "Only an uncovered card can be kept. Guess it, or give it up.");
            self.keep_cards(project, &session.target, cards, job)?;
            session.game_on(&table)
        })
    }

    /// Covers every card again. Tests that were kept stay.
    pub fn new_game(&self, project: &Project, file: &str, job: &Job) -> Result<Reply<Game>> {
        self.change_game(project, file, job, |session| {
            session.progress.moves.clear();
            session.progress.hints.clear();
            Ok(())
        })
    }

    /// Searches only if there is a game to bring up to date.
    pub(crate) fn uncovered_cards(&self, project: &Project, target: &Target, job: &Job) -> Result<Vec<Card>> {
        let progress: Option<Progress> = state::load(project, session::KIND, &target.file)?;
        if progress.is_none_or(|progress| progress.moves.is_empty()) {
            return Ok(Vec::new());
        }
        let session = Session::open(self, project, target.clone(), &mut |_| {}, job)?;
        Ok(session.table().uncovered().cloned().collect())
    }

    /// A card that is on the board already may hold the student's own words, so it stays as it is.
    fn keep_cards(&self, project: &Project, target: &Target, mut cards: Vec<Card>, job: &Job) -> Result<()> {
        let kept: Vec<_> = self.cards(project, &target.file)?.iter().map(Card::claim).collect();
        cards.retain(|card| !kept.contains(&card.claim()));
        if !cards.is_empty() {
            self.add_cards(project, target, cards, job)?;
        }
        Ok(())
    }

    fn session<'a>(&'a self, project: &'a Project, file: &str, job: &'a Job) -> Result<Session<'a>> {
        Session::open(self, project, self.target(project, file, job)?, &mut |_| {}, job)
    }

    fn change_game(
        &self,
        project: &Project,
        file: &str,
        job: &Job,
        change: impl FnOnce(&mut Session) -> Result<()>,
    ) -> Result<Reply<Game>> {
        reply(|| {
            let mut session = self.session(project, file, job)?;
            change(&mut session)?;
            session.save()?;
            session.game()
        })
    }
}

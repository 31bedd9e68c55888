//! A guess is read like a belief, run, and matched with the cards by what it made the code do.

use super::progress::{Move, Table};
use super::session::Session;
use super::view::{GuessOutcome, Guessed};
use crate::{Answers, Card, Earlier, Engine, Focus, Meant, Mode, Origin, Outcome, Reply, Setting, Target, Turn, reply};
use anyhow::{Context, Result};
use hunch_case::Case;
use hunch_clarify::Answer;
use hunch_java::Project;
use hunch_system::Job;

impl Engine {
    /// To answer a question, send the same guess again with every answer so far.
    pub fn guess(
        &self,
        project: &Project,
        file: &str,
        guess: &str,
        answers: Vec<Answer>,
        job: &Job,
    ) -> Result<Reply<Guessed>> {
        self.guess_about(project, file, guess, &Focus::default(), answers, job)
    }

    /// [`Engine::guess`] with a card or some lines selected.
    pub fn guess_about(
        &self,
        project: &Project,
        file: &str,
        guess: &str,
        focus: &Focus,
        answers: Vec<Answer>,
        job: &Job,
    ) -> Result<Reply<Guessed>> {
        let guess = hunch_clarify::accepted(guess)?;
        project.read(file)?;
        reply(|| {
            let (target, answers) = (self.target(project, file, job)?, &mut answers.into_iter());
            let shown = self.uncovered_cards(project, &target, job)?;
            let earlier =
                self.earlier(project, file, focus.card.as_deref(), shown.iter().map(Card::as_earlier).collect())?;
            let tried = shown.into_iter().filter_map(|card| card.case).collect();
            // Inputs that reach missed branches would give the hidden cards away.
            let setting =
                Setting { api: &target.api, code: None, lines: focus.lines, earlier, tried, probes: Vec::new() };
            let Meant { read, belief, .. } =
                self.understand(&setting, guess, answers, &mut self.reading(Some(&target), job), job)?;
            let cases = Meant::cases(read)?;
            let last = Earlier { id: String::new(), belief: belief.clone(), case: cases.last().cloned() };
            let guessed = self.guess_cases(project, target, &belief, cases, answers, job)?;
            let turn = Turn { said: guess.into(), answer: guessed.message.clone(), mode: Mode::Discover };
            self.record(project, file, turn, Some(last))?;
            Ok(guessed)
        })
    }

    /// A guess that has been read already.
    pub fn guess_cases(
        &self,
        project: &Project,
        target: Target,
        guess: &str,
        cases: Vec<Case>,
        answers: Answers,
        job: &Job,
    ) -> Result<Guessed> {
        let tried =
            cases.into_iter().map(|case| self.try_answering(&target, case, guess, Origin::Discovery, answers, job));
        let tried = tried.collect::<Result<Vec<_>>>()?;
        let mut session = Session::open(self, project, target, &mut |_| {}, job)?;
        let played = tried.into_iter().map(|card| self.play(&mut session, card, job));
        let mut played = played.collect::<Result<Vec<_>>>()?;
        played.sort_by_key(|(outcome, ..)| *outcome);
        let mut messages: Vec<_> = played.iter().map(|(_, message, _)| message.as_str()).collect();
        messages.dedup();
        let (outcome, _, card) = played.first().context("Say what you expect, such as \"5 should give 120\".")?;
        let mut card = card.view();
        card.can_take_actual = false;
        session.save()?;
        Ok(Guessed { outcome: *outcome, message: messages.join(" "), card, game: session.game()? })
    }

    fn play(&self, session: &mut Session, card: Card, job: &Job) -> Result<(GuessOutcome, String, Card)> {
        let shows = match card.verdict.outcome {
            Outcome::Passed | Outcome::Stopped if card.case.is_some() => {
                self.behaviours(&session.target, &[&card], job)?.pop()
            }
            _ => None,
        };
        let Some(shows) = shows.filter(|shows| session.deck.accepts(&card, shows)) else {
            return Ok((GuessOutcome::Wrong, format!("Not quite. {}", card.verdict.summary), card));
        };
        let is_stopped = card.verdict.outcome == Outcome::Stopped;
        let mut table = Table::after(&session.deck, &session.progress.moves);
        let (outcome, about) = table.guess(&card, &shows);
        let message = match (outcome, about.len()) {
            (GuessOutcome::Found, _) if is_stopped => {
                format!("You found an input for which the code never finishes! {}", card.verdict.summary)
            }
            _ if is_stopped => "The code never finishes for that, and its card is uncovered already.".into(),
            (GuessOutcome::Found, 1) => "Right! That uncovers a card.".into(),
            (GuessOutcome::Found, count) => format!("Right! That uncovers {count} cards."),
            (GuessOutcome::Bonus, _) => "Right, and there was no card for that. You earn a bonus card!".into(),
            _ => "Right, but the card for that case is uncovered already. Try a different kind of input.".into(),
        };
        let shown = about[0].clone();
        if outcome != GuessOutcome::AlreadyFound {
            session.progress.moves.push(Move { card, gave_up: false, shows: Some(shows) });
        }
        Ok((outcome, message, shown))
    }
}

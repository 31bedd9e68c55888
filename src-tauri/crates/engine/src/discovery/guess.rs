//! A guess is read like a belief, run, and matched with the cards by what it made the code do.

use super::progress::{Move, Table};
use super::session::Session;
use super::view::{GuessOutcome, Guessed};
use crate::{Card, Engine, Origin, Outcome, Reply, Target, reader, reply};
use anyhow::{Context, Result};
use hunch_case::Case;
use hunch_clarify::Answer;
use hunch_java::Project;
use hunch_system::Job;

type Answers<'a> = &'a mut dyn Iterator<Item = Answer>;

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
        let guess = reader::accepted(guess)?;
        project.read(file)?;
        self.reader.start()?;
        reply(|| {
            let (target, answers) = (self.target(project, file, job)?, &mut answers.into_iter());
            let cases = self.cases(&target, guess, answers, job)?;
            self.guess_cases(project, target, guess, cases, answers, job)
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
        let Some(case) = card.case.as_ref().filter(|_| card.verdict.outcome == Outcome::Passed) else {
            return Ok((GuessOutcome::Wrong, format!("Not quite. {}", card.verdict.summary), card));
        };
        let shows = self.behaviours(&session.target, &[case], job)?.remove(0);
        let mut table = Table::after(&session.deck, &session.progress.moves);
        let (outcome, about) = table.guess(&card, &shows);
        let message = match (outcome, about.len()) {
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

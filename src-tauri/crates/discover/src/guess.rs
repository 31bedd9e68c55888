//! A guess is read like a belief, run, and matched with the cards by what it made the code do.

use crate::discovery::Discovery;
use crate::progress::{Move, Table};
use crate::round::Round;
use crate::view::{GuessOutcome, Guessed};
use anyhow::{Context, Result};
use hunch_case::Case;
use hunch_clarify::{Answer, Answers, Asked};
use hunch_read::{Focus, Setting, Understood, understand};
use hunch_search::behaviours;
use hunch_system::Job;
use hunch_workspace::bookmark::{self, Mode, Turn};
use hunch_workspace::{Card, Earlier, Origin, Outcome, Reply, Target, or_reply, try_answering};

impl Discovery<'_> {
    /// To answer a question, send the same guess again with every answer so far.
    pub fn guess(
        &self,
        file: &str,
        guess: &str,
        focus: &Focus,
        answers: Vec<Answer>,
        job: &Job,
    ) -> Result<Reply<Guessed>> {
        let (project, guess) = (&self.workspace.project, hunch_clarify::accepted(guess)?);
        project.read(file)?;
        let (target, answers) = (or_reply!(self.workspace.target(file, job)?), &mut answers.into_iter());
        let shown = self.uncovered_cards(&target, job)?;
        let earlier =
            bookmark::earlier(project, file, focus.card.as_deref(), shown.iter().map(Card::as_earlier).collect())?;
        let tried = shown.into_iter().filter_map(|card| card.case).collect();
        let Understood { read, belief, .. } = understand(
            &Setting { api: &target.api, unreached: None, lines: focus.lines, earlier, tried },
            guess,
            answers,
            &mut self.interpreter.reading(Some(&target), job),
            job,
        )?;
        let cases = or_reply!(read.cases());
        let last = Earlier { id: String::new(), belief: belief.clone(), case: cases.last().cloned() };
        let guessed = or_reply!(self.guess_cases(target, &belief, cases, answers, job)?);
        let turn = Turn { said: guess.into(), answer: guessed.message.clone(), mode: Mode::Discover };
        bookmark::record(project, file, turn, Some(last))?;
        Ok(Reply::done(guessed))
    }

    /// A guess that has been read already.
    pub fn guess_cases(
        &self,
        target: Target,
        guess: &str,
        cases: Vec<Case>,
        answers: Answers,
        job: &Job,
    ) -> Result<Asked<Guessed>> {
        let tried = cases.into_iter().map(|case| try_answering(&target, case, guess, Origin::Discovery, answers, job));
        let tried = match tried.collect::<Result<Asked<Vec<_>>>>()? {
            Ok(tried) => tried,
            Err(question) => return Ok(Err(question)),
        };
        let mut round = Round::open(self.workspace, &self.search, target, &mut |_| {}, job)?;
        let mut played = tried.into_iter().map(|card| play(&mut round, card, job)).collect::<Result<Vec<_>>>()?;
        played.sort_by_key(|(outcome, ..)| *outcome);
        let mut messages: Vec<_> = played.iter().map(|(_, message, _)| message.as_str()).collect();
        messages.dedup();
        let (outcome, _, card) = played.first().context("Say what you expect, such as \"5 should give 120\".")?;
        let mut card = card.view();
        card.can_take_actual = false;
        round.save()?;
        Ok(Ok(Guessed { outcome: *outcome, message: messages.join(" "), card, game: round.game()? }))
    }
}

fn play(round: &mut Round, card: Card, job: &Job) -> Result<(GuessOutcome, String, Card)> {
    let shows = match card.verdict.outcome {
        Outcome::Passed | Outcome::Stopped if card.case.is_some() => behaviours(&round.target, &[&card], job)?.pop(),
        _ => None,
    };
    let Some(shows) = shows.filter(|shows| round.deck.accepts(&card, shows)) else {
        return Ok((GuessOutcome::Wrong, format!("Not quite. {}", card.verdict.summary), card));
    };
    let is_stopped = card.verdict.outcome == Outcome::Stopped;
    let mut table = Table::after(&round.deck, &round.progress.moves);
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
        round.progress.moves.push(Move { card, gave_up: false, shows: Some(shows) });
    }
    Ok((outcome, message, shown))
}

//! A belief becomes cards, and a card's values are corrected.

use crate::{
    Board, Card, Checked, Engine, Interruption, Origin, Outcome, Reply, Target, fallback, input, reader, reply,
};
use anyhow::{Context, Result, anyhow, ensure};
use hunch_case::{Case, Value};
use hunch_clarify::{Answer, Clarified, Judge};
use hunch_java::Project;
use hunch_system::Job;

impl Engine {
    /// To answer a question, send the same belief again with every answer so far.
    pub fn check(
        &self,
        project: &Project,
        file: &str,
        belief: &str,
        answers: Vec<Answer>,
        job: &Job,
    ) -> Result<Reply<Checked>> {
        reader::accepted(belief)?;
        project.read(file)?;
        self.reader.start()?;
        self.check_with(
            project,
            file,
            belief,
            answers,
            &mut |briefing, readings| self.reader.score(briefing, readings, job),
            job,
        )
    }

    /// [`Engine::check`] with another judge than the model.
    pub fn check_with(
        &self,
        project: &Project,
        file: &str,
        belief: &str,
        answers: Vec<Answer>,
        judge: &mut Judge,
        job: &Job,
    ) -> Result<Reply<Checked>> {
        reply(|| {
            let belief = reader::accepted(belief)?;
            let target = self.target(project, file, job)?;
            job.stage("Reading your belief");
            let answers = &mut answers.into_iter();
            let cards = match hunch_clarify::clarify(&target.api, belief, answers, judge)? {
                Clarified::Question(question) => return Err(Interruption::Question(question).into()),
                Clarified::Cases(cases) => {
                    let tried = cases
                        .into_iter()
                        .map(|case| self.try_answering(&target, case, belief, Origin::Belief, answers, job));
                    tried.collect::<Result<_>>()?
                }
                Clarified::Inexpressible { members, values, otherwise } => {
                    let writer = &mut |prompt| self.write(prompt, fallback::STOP, fallback::MAX_TOKENS, job);
                    let card = self.try_written(&target, belief, &members, &values, writer, job)?;
                    vec![card.ok_or(Interruption::Question(otherwise))?]
                }
            };
            self.add_cards(project, &target, cards, job)
        })
    }

    /// Runs one Case. Each time that the code wants another line, it takes one of `answers` or asks for it.
    pub fn try_answering(
        &self,
        target: &Target,
        mut case: Case,
        belief: &str,
        origin: Origin,
        answers: &mut dyn Iterator<Item = Answer>,
        job: &Job,
    ) -> Result<Card> {
        loop {
            let mut cards = [Card::new(Some(case.clone()), belief, origin)];
            let result = self.run_cards(target, &mut cards, job)?.pop().flatten();
            let [card] = cards;
            let result = result.with_context(|| unwritable(&card))?;
            if !input::wants_more(&case, &result, target) {
                return Ok(card);
            }
            let (question, lines) = input::next_line(&case, &result, &target.api);
            let line = match answers.next() {
                Some(Answer::Text { text }) => text.lines().next().unwrap_or_default().to_owned(),
                Some(Answer::Choice { index }) if index < lines.len() => lines[index].clone(),
                _ => return Err(Interruption::Question(question).into()),
            };
            // Typed lines are the first slots, so the later ones move up.
            case.chosen.iter_mut().filter(|slot| **slot >= case.typed.len()).for_each(|slot| *slot += 1);
            case.typed.push(Value::text(line));
        }
    }

    /// Replaces one value on a card and runs it again, without the model.
    pub fn correct(
        &self,
        project: &Project,
        file: &str,
        id: &str,
        slot: usize,
        text: &str,
        job: &Job,
    ) -> Result<Reply<Board>> {
        self.change_case(project, file, id, job, |card, target| {
            let case = card
                .case
                .as_mut()
                .context("The model wrote this test, so it has no values to correct. Type the belief again.")?;
            case.correct(slot, text, &target.api).map_err(|advice| anyhow!(advice))
        })
    }

    /// "I was wrong": the only way in which a result of the code becomes an expectation.
    pub fn take_actual(&self, project: &Project, file: &str, id: &str, job: &Job) -> Result<Reply<Board>> {
        self.change_case(project, file, id, job, |card, target| {
            ensure!(card.stamp == target.stamp, "Your code has changed since this card ran. Run all, then look again.");
            let (case, instead) = (card.case.as_mut().zip(card.instead.take()))
                .context("This card has no result that a test could expect. Type a new belief instead.")?;
            case.expect = instead;
            Ok(())
        })
    }

    fn change_case(
        &self,
        project: &Project,
        file: &str,
        id: &str,
        job: &Job,
        change: impl FnOnce(&mut Card, &Target) -> Result<()>,
    ) -> Result<Reply<Board>> {
        reply(|| {
            let card = self.cards(project, file)?.into_iter().find(|card| card.id == id);
            let mut cards = [card.context("That card is no longer there.")?];
            let target = self.target(project, file, job)?;
            let was_outdated = cards[0].verdict.outcome == Outcome::Outdated;
            change(&mut cards[0], &target)?;
            cards[0].blames_code = false;
            let ran = self.run_cards(&target, &mut cards, job)?.pop().flatten().is_some();
            ensure!(ran || was_outdated, unwritable(&cards[0]));
            self.replace_cards(project, &target, cards.into(), None, job)
        })
    }
}

fn unwritable(card: &Card) -> String {
    let cause = card.verdict.trace.as_deref().and_then(|trace| trace.lines().next()).unwrap_or_default();
    format!("Hunch could not write a test that compiles for `{}` ({cause}). Try saying it another way.", card.reading())
}

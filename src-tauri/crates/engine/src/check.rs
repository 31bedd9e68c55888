//! A belief becomes cards, and a card's values are corrected.

use crate::{Board, Card, Checked, Engine, Focus, Interruption, Meant, Mode, Origin, Outcome, Reply, Target, Turn};
use crate::{input, reference, reply};
use anyhow::{Context, Result, anyhow, ensure};
use hunch_case::{Case, Value};
use hunch_clarify::{Answer, Reader};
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
        self.check_about(project, file, belief, &Focus::default(), answers, job)
    }

    /// [`Engine::check`] with a card or some lines selected.
    pub fn check_about(
        &self,
        project: &Project,
        file: &str,
        belief: &str,
        focus: &Focus,
        answers: Vec<Answer>,
        job: &Job,
    ) -> Result<Reply<Checked>> {
        hunch_clarify::accepted(belief)?;
        project.read(file)?;
        reply(|| self.checked(project, file, (belief, focus), answers, None, job))
    }

    /// [`Engine::check`] with another reader than the model.
    pub fn check_with(
        &self,
        project: &Project,
        file: &str,
        belief: &str,
        answers: Vec<Answer>,
        reader: &mut dyn Reader,
        job: &Job,
    ) -> Result<Reply<Checked>> {
        reply(|| self.checked(project, file, (belief, &Focus::default()), answers, Some(reader), job))
    }

    fn checked(
        &self,
        project: &Project,
        file: &str,
        (said, focus): (&str, &Focus),
        answers: Vec<Answer>,
        reader: Option<&mut dyn Reader>,
        job: &Job,
    ) -> Result<Checked> {
        let (answers, scene) = (&mut answers.into_iter(), self.scene(project, file, focus, job)?);
        let (own, nearest) = (&scene.own, scene.nearest());
        let Meant { read, replaces, belief } = match reader {
            Some(reader) => self.understand(&scene.setting(), said, answers, reader, job)?,
            None => self.understand(&scene.setting(), said, answers, &mut self.reading(Some(nearest), job), job)?,
        };
        let try_one = |case| match (own, &scene.reference) {
            (Some(own), Some(reference)) if !reference::can_run(&case, &own.api, |_| true) => {
                self.try_on_reference(reference, case, &belief, job)
            }
            (Some(own), _) => self.try_answering(own, case, &belief, Origin::Belief, answers, job),
            (None, _) => self.try_on_reference(nearest, case, &belief, job),
        };
        let cards = Meant::cases(read)?.into_iter().map(try_one).collect::<Result<Vec<_>>>()?;
        let answer: Vec<_> = cards.iter().map(|card| format!("{}: {}", card.reading(), card.verdict.summary)).collect();
        let last = cards.last().map(Card::as_earlier);
        let checked = self.place_cards(project, file, own.as_ref(), cards, replaces.as_deref(), job)?;
        let last = last.zip(checked.added.last().cloned()).map(|(last, id)| crate::Earlier { id, ..last });
        self.record(
            project,
            file,
            Turn { said: said.trim().into(), answer: answer.join("\n"), mode: Mode::Test },
            last,
        )?;
        Ok(checked)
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
            case.correct(slot, text, &target.api).map_err(|advice| anyhow!(advice))?;
            // The claim is now the student's own, and no longer the assignment's.
            card.quote = None;
            Ok(())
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
            (cards[0].blames_code, cards[0].title) = (false, None);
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

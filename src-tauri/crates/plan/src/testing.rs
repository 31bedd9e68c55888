//! Turning a plan's accepted cards into tests.

use crate::card::{Decision, Planned};
use crate::planner::Planner;
use crate::scope::Scope;
use crate::view::Plan;
use anyhow::{Result, ensure};
use hunch_system::Job;
use hunch_workspace::{Card, Origin, Reply, or_reply, reference, run_cards, undo};

impl Planner<'_> {
    /// Runs and saves the accepted cards. One that the code contradicts is saved as a failing test.
    pub fn generate(&self, job: &Job) -> Result<Reply<Plan>> {
        let accepted: Vec<_> = self.stored()?.cards.into_iter().filter(is_accepted).collect();
        ensure!(!accepted.is_empty(), "No card is accepted yet. Accept an example or answer a question first.");
        let scope = Scope::of(self.workspace, self.file, job)?;
        or_reply!(scope.own.as_ref().map_err(Clone::clone));
        self.run(&scope, &accepted, true, job).map(Reply::done)
    }

    /// The same for the cards of one answer. They wait if the code does not compile.
    pub fn try_answer(&self, id: &str, job: &Job) -> Result<Plan> {
        let is_its = |card: &Planned| card.id.split('+').next() == id.split('+').next() && is_accepted(card);
        let cards: Vec<_> = self.stored()?.cards.into_iter().filter(is_its).collect();
        self.run(&Scope::of(self.workspace, self.file, job)?, &cards, false, job)
    }

    fn run(&self, scope: &Scope, accepted: &[Planned], are_all: bool, job: &Job) -> Result<Plan> {
        let (workspace, file, board) = (self.workspace, self.file, self.workspace.cards(self.file)?);
        let on_board = |card: &Planned| board.iter().find(|it| Some(&it.id) == card.tested_as.as_ref());
        let (ready, waiting): (Vec<_>, Vec<_>) =
            accepted.iter().partition(|it| it.case().is_some_and(|case| scope.can_run(&case)));
        let new = |card: &&Planned| match on_board(card).filter(|it| it.edited) {
            Some(edited) => edited.clone(),
            None => Card {
                quote: Some(card.quote.clone()).filter(|it| !it.is_empty()),
                ..Card::new(card.case(), "", Origin::Plan)
            },
        };
        let (mut cards, mut claims): (Vec<_>, Vec<_>) = (ready.iter().map(new).collect(), Vec::new());
        if let Ok(target) = &scope.own {
            run_cards(target, &mut cards, job)?;
            claims = cards.iter().map(Card::claim).collect();
            let earlier = if are_all { self.stored()?.cards } else { accepted.to_vec() };
            for old in earlier.iter().filter_map(on_board) {
                if old.origin == Origin::Plan && !old.edited && !claims.contains(&old.claim()) {
                    undo::delete_card(workspace, file, &old.id)?;
                }
            }
            if !cards.is_empty() {
                workspace.add_cards(target, cards, job)?;
            }
        }
        let mut situations = Vec::new();
        for card in &waiting {
            let tried = scope
                .lesson
                .reference
                .as_ref()
                .zip(card.case())
                .map(|(solution, case)| reference::try_on_reference(solution, case, "", job));
            situations.push(tried.transpose()?.and_then(|tried| tried.situation));
        }
        let board = workspace.cards(file)?;
        self.edit(|stored| {
            for card in &mut stored.cards {
                if let Some(at) = ready.iter().position(|it| it.id == card.id) {
                    let tested = board.iter().find(|it| Some(&it.claim()) == claims.get(at));
                    (card.tested_as, card.waits) = (tested.map(|it| it.id.clone()), false);
                } else if let Some(at) = waiting.iter().position(|it| it.id == card.id) {
                    (card.situation, card.waits) = (situations[at], true);
                }
            }
            if let Some(api) = stored.api.as_ref().filter(|_| scope.own.is_ok()) {
                stored.missing = scope.missing(api);
            }
            Ok(())
        })
    }
}

fn is_accepted(card: &Planned) -> bool {
    card.decision == Decision::Accepted && !card.asks
}

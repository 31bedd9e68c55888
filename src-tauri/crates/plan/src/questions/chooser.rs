//! From a sheet and the student's code to the cards of a plan.

use super::candidate::Candidate;
use super::contrast::contrast;
use super::domain::Rules;
use super::pool::pool;
use super::quote::quote;
use super::rank::ranked;
use crate::card::Planned;
use crate::examples::example::{Certainty, Example, can_ask};
use crate::planner::Guides;
use crate::scope::Scope;
use crate::sheet::figures::{figures, quoted};
use crate::sheet::passage::{Form, Sheet};
use anyhow::Result;
use hunch_case::Case;
use hunch_language::{Finding, Goal, PlantedBug};
use hunch_system::Job;
use hunch_workspace::{Target, refresh};
use std::collections::HashSet;

const MOST_BUGS: usize = 80;
const MOST_KEPT: usize = 40;

pub struct Chooser<'a> {
    sheet: Sheet<'a>,
    scope: &'a Scope<'a>,
    guides: Guides,
    /// Bugs planted in the code, and inputs for its paths. They are looked for once.
    searched: Option<(Vec<PlantedBug>, Vec<Case>)>,
}

impl<'a> Chooser<'a> {
    pub fn new(sheet: Sheet<'a>, scope: &'a Scope<'a>, guides: Guides) -> Chooser<'a> {
        Chooser { sheet, scope, guides, searched: None }
    }

    /// A timed attempt gets no help from the code.
    fn code(&self) -> Option<&'a Target> {
        self.scope.own.as_ref().ok().filter(|_| self.guides.code && !self.scope.lesson.held_back)
    }

    /// The examples, the best questions, and a marked question for each of `earlier` that the student has dealt with.
    pub fn cards(
        &mut self,
        examples: &[Example],
        proposed: &[Case],
        earlier: &[Planned],
        job: &Job,
    ) -> Result<Vec<Planned>> {
        let sheet = self.sheet;
        let is_rule = |at: &usize| {
            !examples.iter().any(|it| {
                it.passages.contains(at)
                    && (it.certainty == Certainty::Exact || sheet.passages[*at].form != Form::Sentence)
            })
        };
        // The figures of a title number a week or a question.
        let is_title = |at: &usize| {
            let passage = &sheet.passages[*at];
            passage.form == Form::Sentence
                && passage.block < 3
                && *at < 3
                && !passage.text.ends_with(['.', ':', '!'])
                && passage.text.len() < 70
        };
        let rules: Vec<_> = (0..sheet.passages.len())
            .filter(|at| is_rule(at) && !is_title(at))
            .map(|at| (at, sheet.passages[at].text.as_str()))
            .collect();
        let (bugs, found) = match self.searched.take() {
            Some(searched) => searched,
            None => self.search(&rules, job)?,
        };
        let mut cards = example_cards(examples);
        let touched: Vec<_> =
            earlier.iter().filter(|it| !it.is_open() && (it.is_own || it.asks)).filter_map(Planned::case).collect();
        let known: Vec<_> = cards.iter().filter_map(Planned::case).chain(touched).collect();
        let mut pool =
            pool(sheet, self.guides, self.code().map(|code| code.text()), &rules, examples, &known, [&found, proposed]);
        if let Some(code) = self.code() {
            contrast(self.scope, code, &bugs, &mut pool, known.len(), job)?;
        }
        self.searched = Some((bugs, found));

        let marked = |card: &mut Planned, it: &Candidate| (card.tells, card.doubts) = it.marks();
        cards.iter_mut().zip(&pool).for_each(|(card, it)| marked(card, it));
        let (examples, mut actions) = (cards.len(), cards.iter().map(Planned::action).collect::<HashSet<_>>());
        pool.drain(..examples);
        let dealt_with: HashSet<_> = known.iter().map(Case::action).collect();
        pool.retain(|it| it.allowed() > 0.0 && actions.insert(it.case.action()));
        for it in &pool {
            let mut card = Planned { group: it.group(), ..Planned::asking(&it.case, "") };
            marked(&mut card, it);
            cards.push(card);
        }
        let mut rivals = cards.clone();
        rivals[examples..].iter_mut().filter(|it| dealt_with.contains(&it.action())).for_each(|it| it.asks = false);
        let (best, code) = (ranked(&rivals, MOST_KEPT), self.code().map_or("", |code| code.text()));
        let is_rare = |line: &&u32| 2 * pool.iter().filter(|it| it.lines.contains(line)).count() < pool.len();
        let mut kept = Vec::new();
        for (at, mut card) in
            cards.into_iter().enumerate().filter(|(at, _)| *at < examples || best.contains(at) || !rivals[*at].asks)
        {
            if let Some(it) = at.checked_sub(examples).map(|at| &pool[at]) {
                let lines: Vec<_> = it
                    .lines
                    .iter()
                    .filter(is_rare)
                    .filter_map(|&line| code.lines().nth(line.checked_sub(1)? as usize))
                    .collect();
                if let Some((passage, is_sure)) = quote(sheet, &rules, it, &lines.join("\n")) {
                    (card.quote, card.requirements) =
                        (sheet.passages[passage].text.clone(), is_sure.then_some(passage).into_iter().collect());
                }
            }
            card.waits = card.case().is_some_and(|case| !self.scope.can_run(&case));
            kept.push(card);
        }
        Ok(kept)
    }

    fn search(&self, rules: &Rules, job: &Job) -> Result<(Vec<PlantedBug>, Vec<Case>)> {
        let Some(code) = self.code() else { return Ok(Default::default()) };
        job.stage("Looking at your code");
        let bugs = code.language.plant(&code.unit, None, Some(MOST_BUGS), job)?.bugs;
        let numbers = rules.iter().flat_map(|(_, text)| figures(text)).map(|it| it.value.to_string());
        let values: Vec<_> = numbers
            .chain(rules.iter().flat_map(|(_, text)| quoted(text)))
            .filter(|_| self.guides.limits)
            .take(40)
            .collect();
        let mut cases = Vec::new();
        code.language.explore(code, &[], Goal::Cards(&values), job, &mut |finding| {
            if let Finding::Cards(found) = finding {
                cases.extend(found.into_iter().map(|it| it.case));
            }
        })?;
        // The search sends back only the parts of each member that it uses.
        cases.iter_mut().for_each(|case| refresh::members(case, self.sheet.api));
        Ok((bugs, cases))
    }
}

fn example_cards(examples: &[Example]) -> Vec<Planned> {
    let mut cards: Vec<Planned> = Vec::new();
    for example in examples.iter().filter(|it| it.certainty == Certainty::Exact || can_ask(it)) {
        for case in &example.cases {
            let card = if example.certainty == Certainty::Exact {
                Planned::settled(case.clone(), &example.quote)
            } else {
                Planned::asking(case, &example.quote)
            };
            match cards.iter_mut().find(|known| known.id == card.id) {
                Some(twin) => twin.requirements.extend(example.passages.clone()),
                None => {
                    cards.push(Planned { is_example: true, requirements: example.passages.clone().collect(), ..card })
                }
            }
        }
    }
    let settled: Vec<_> = cards.iter().filter(|it| !it.asks).map(Planned::action).collect();
    cards.retain(|it| !it.asks || !settled.contains(&it.action()));
    cards
}

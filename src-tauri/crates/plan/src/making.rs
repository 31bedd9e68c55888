//! Making a plan. What Hunch reads by itself is shown at once, and the model's cards follow.

use crate::document::{self, Block, SheetSource};
use crate::draft::{self, Draft, Proposal};
use crate::examples::{Example, Sheet, by_model};
use crate::plan::{Listed, Planned, Stored};
use crate::requirement::{self, Requirement};
use crate::scope::{self, Scope};
use crate::stated::Stater;
use crate::subject::{Expected, Subject, stems};
use crate::{Plan, Planner, pattern};
use anyhow::{Context, Result, ensure};
use hunch_case::Case;
use hunch_engine::{Reply, reply};
use hunch_system::{Cancelled, Job};

/// More would be a chore, and not a plan.
const MOST_QUESTIONS_PER_SUBJECT: usize = 4;

impl Planner<'_> {
    /// `brief` is that of the pack's exercise, if the project is one. An earlier plan's own cards and decisions are kept.
    pub fn make(
        &self,
        source: &SheetSource,
        brief: Option<&str>,
        on: &mut dyn FnMut(Plan),
        job: &Job,
    ) -> Result<Reply<Plan>> {
        reply(|| {
            let (name, blocks) = self.blocks(source, brief, job)?;
            let (scope, mut notices) = (Scope::of(self.engine, self.project, self.file, job)?, Vec::new());
            let (names, place) = (scope.names(), scope.place.clone());
            let part = requirement::relevant(&blocks, &names);
            notices.extend(part.is_some().then(|| {
                format!("The sheet is long, so Hunch read only the parts that name {} or its methods.", scope.class)
            }));
            let blocks = part.unwrap_or(blocks);
            ensure!(
                !blocks.is_empty(),
                "No part of this long sheet names {} or its methods. Paste just the part about your exercise.",
                scope.class
            );

            let (signatures, text) =
                (scope.signatures(&blocks), blocks.iter().map(Block::text).collect::<Vec<_>>().join("\n"));
            scope::check_fit(
                &blocks,
                &signatures,
                &names,
                scope.own.as_ref().is_ok_and(|own| own.api.program().is_some()),
            )?;
            let stub = scope.stub(&signatures, pattern!(r"(?i)\bprogram\b").is_match(&text));
            let (widened, _) = scope.widened(self.engine, stub.as_deref(), job)?;
            let subjects = Subject::all(&widened.api);
            let asked = scope::asked(&subjects, &signatures, &text);
            ensure!(
                !asked.is_empty(),
                "The sheet names no method, and {} has none yet. Write the method's first line, then plan again.",
                self.file
            );

            job.stage("Reading the sheet");
            let requirements = requirement::split(&blocks, &subjects, &asked);
            let rounds =
                pattern!(r"(?i)\b(?:round(?:ed|ing|s)? (?:\w+ ){0,3}(?:to|up|down)|nearest)\b").is_match(&text);
            let sheet = Sheet { api: &widened.api, subjects: &subjects, requirements: &requirements, rounds };
            let Draft { mut proposals, mut telling, examples } = draft::draft(&sheet, &asked);
            let mut plan = Stored {
                source: name,
                requirements: listed(&sheet, &telling),
                stub,
                missing: widened.missing.clone(),
                notices,
                cards: Vec::new(),
            };
            let stater = Stater { engine: self.engine, sheet: &sheet, place: &place, job };
            // The model first reads the examples that are left, and then states each subject's rule.
            for turn in [None].into_iter().chain(asked.iter().map(Some)) {
                job.check()?;
                on(self.keep(&plan, cards(&proposals, &requirements), false)?);
                let further = match turn {
                    None => self.read_examples(&sheet, &examples, &proposals, job),
                    Some(&at) => stater.cards(at, &proposals),
                };
                match further {
                    Ok(further) => {
                        telling.extend(further.iter().filter(|it| it.is_example).map(|it| it.requirements[0]));
                        plan.requirements = listed(&sheet, &telling);
                        proposals.retain(|old| !further.iter().any(|new| is_same_call(&new.case, &old.case)));
                        proposals.extend(further);
                    }
                    Err(error) if error.is::<Cancelled>() => return Err(error),
                    Err(error) => {
                        plan.notices.push(format!("The plan was made without the model. {error:#}"));
                        break;
                    }
                }
            }
            if proposals.iter().all(|it| it.expected == Expected::Unknown) {
                plan.notices
                    .push("Hunch found no example or rule here that settles a value. Add cards of your own.".into());
            }
            self.keep(&plan, cards(&proposals, &requirements), true)
        })
    }

    /// Each of the model's readings is one card. None is built on, and none overrules a card that has a value.
    fn read_examples(&self, sheet: &Sheet, known: &[Example], cards: &[Proposal], job: &Job) -> Result<Vec<Proposal>> {
        if self.engine.reader(None).is_err() {
            return Ok(Vec::new());
        }
        job.stage("Reading the sheet's examples");
        let mut read = by_model(sheet, known, &mut self.engine.reading(None, job))?;
        read.retain(|new| !cards.iter().any(|old| old.has_a_value() && is_same_call(&old.case, &new.case)));
        let working = || Some("the model's reading of the example".into());
        Ok(read.into_iter().map(|example| Proposal { working: working(), ..Proposal::of(example) }).collect())
    }

    fn blocks(&self, source: &SheetSource, brief: Option<&str>, job: &Job) -> Result<(String, Vec<Block>)> {
        Ok(match source {
            SheetSource::Text { text } => ("Pasted text".into(), document::of_text(text)?),
            SheetSource::File { path } => {
                (path.file_name().unwrap_or_default().to_string_lossy().into(), document::of_file(path, job)?)
            }
            SheetSource::Javadoc => ("Javadoc".into(), document::of_javadoc(&self.project.read(self.file)?.text)?),
            SheetSource::Brief => (
                "The exercise's brief".into(),
                document::of_text(brief.context("This project is not an exercise from a pack, so it has no brief.")?)?,
            ),
        })
    }

    fn keep(&self, plan: &Stored, mut cards: Vec<Planned>, complete: bool) -> Result<Plan> {
        let stored = self.edit(|stored| {
            for mut old in std::mem::take(&mut stored.cards) {
                match cards.iter_mut().find(|new| new.id == old.id) {
                    Some(new) if old.is_own => {
                        old.requirements.clone_from(&new.requirements);
                        *new = old;
                    }
                    Some(new) if new.case().map(|it| it.reading()) == old.case().map(|it| it.reading()) => {
                        (new.decision, new.tested_as) = (old.decision, old.tested_as);
                    }
                    // The model may yet settle it again.
                    Some(new) if old.is_stated() && !complete => *new = old,
                    Some(new) => new.tested_as = old.tested_as,
                    None if !complete && old.is_stated() => cards.push(old),
                    None if old.is_own => {
                        old.requirements.clear();
                        cards.push(old);
                    }
                    _ => {}
                }
            }
            *stored = Stored { cards, ..plan.clone() };
            Ok(())
        })?;
        Ok(stored.view(&self.board()?, complete))
    }
}

fn is_same_call(a: &Case, b: &Case) -> bool {
    a.steps == b.steps && a.typed == b.typed
}

fn cards(proposals: &[Proposal], requirements: &[Requirement]) -> Vec<Planned> {
    let mut cards: Vec<Planned> = Vec::new();
    for (at, proposal) in proposals.iter().enumerate() {
        let asks_too = |other: &&Proposal| other.subject == proposal.subject && other.expected == Expected::Unknown;
        let mut card = Planned::of(proposal, &requirements[proposal.requirements[0]].quote);
        // One script can show the same call twice.
        while cards.iter().any(|other| other.id == card.id) {
            card.id.push('+');
        }
        if !card.asks || proposals[..at].iter().filter(asks_too).count() < MOST_QUESTIONS_PER_SUBJECT {
            cards.push(card);
        }
    }
    cards
}

/// The requirements without the scene-setting around them.
fn listed(sheet: &Sheet, telling: &[usize]) -> Vec<Listed> {
    let demands = pattern!(r"(?i)\b(?:returns?|throws?|prints?|must|should|never|only|if|when)\b");
    let is_listed = |(id, it): &(usize, &Requirement)| {
        let mut own = it.about.iter().flat_map(|&at| &sheet.subjects[at].inputs).flat_map(|input| &input.words);
        let said = stems(&it.text);
        telling.contains(id)
            || demands.is_match(&it.text) && !it.text.contains("ou ")
            || !it.is_guessed && own.any(|word| said.contains(word))
    };
    let listed = |(id, it): (usize, &Requirement)| Listed {
        id,
        text: it.quote.clone(),
        about: it.about.iter().map(|&at| sheet.subjects[at].title()).collect(),
    };
    sheet.requirements.iter().enumerate().filter(is_listed).map(listed).collect()
}

//! Making a plan. The examples and the first questions are saved at once, and the model's work follows.

use crate::card::{Planned, question};
use crate::document::{Block, SheetSource};
use crate::examples::example::{Certainty, Example, can_ask};
use crate::examples::prose;
use crate::hints;
use crate::planner::Planner;
use crate::questions::rank::ranked;
use crate::questions::{Chooser, proposals};
use crate::scaffold::{asked_of, load};
use crate::scope::Scope;
use crate::sheet::passage::Sheet;
use crate::sheet::{self, part};
use crate::stored::{FromModel, Listed, StoredPlan};
use crate::subject::{Subject, stems};
use crate::view::{MOST_QUESTIONS, Plan};
use anyhow::{Result, ensure};
use hunch_language::{CARD_TIMEOUT, Status};
use hunch_system::{Cancelled, Job};
use hunch_workspace::{Reply, or_reply, probe};

type Listener<'a> = &'a mut dyn FnMut(Plan);

impl Planner<'_> {
    /// `brief` is that of the pack's exercise, if the project is one. The student's own cards and decisions are kept.
    pub fn make(&self, source: &SheetSource, brief: Option<&str>, on: Listener, job: &Job) -> Result<Reply<Plan>> {
        let (project, language) = (&self.workspace.project, &*self.workspace.project.language);
        let (source, blocks) = load(project, Some(self.file), source, brief, job)?;
        let scope = Scope::of(self.workspace, self.file, job)?;
        let (names, class) = (scope.names(), &scope.class);
        let part = part::relevant(language, &blocks, &names);
        let notice = format!("The sheet is long, so Hunch read only the parts that name {class} or its methods.");
        let (notices, sheet) = (part.iter().map(|_| notice.clone()).collect(), part.unwrap_or(blocks));
        ensure!(
            !sheet.is_empty(),
            "No part of this long sheet names {class} or its methods. Paste just the part about your exercise."
        );
        part::check_fit(
            language,
            &sheet,
            self.file,
            &names,
            scope.own.as_ref().is_ok_and(|own| own.api.program().is_some()),
        )?;
        let earlier = self.stored()?;
        let is_read = earlier.sheet == sheet && !earlier.is_unfinished && earlier.notices == notices;
        let from_model = if is_read { earlier.from_model } else { FromModel::default() };
        let plan = StoredPlan {
            is_interview: true,
            source,
            sheet,
            notices,
            from_model,
            is_unfinished: !is_read,
            ..StoredPlan::default()
        };
        self.work(&scope, plan, on, job)
    }

    /// Chooses the questions again for today's code, and finishes a plan that was cut short.
    pub fn sharpen(&self, on: Listener, job: &Job) -> Result<Reply<Plan>> {
        let plan = self.stored()?;
        ensure!(!plan.sheet.is_empty(), "This plan does not have its sheet. Make it again.");
        self.work(&Scope::of(self.workspace, self.file, job)?, plan, on, job)
    }

    fn work(&self, scope: &Scope, mut plan: StoredPlan, on: Listener, job: &Job) -> Result<Reply<Plan>> {
        let (language, text) = (&*self.workspace.project.language, part::text_of(&plan.sheet));
        job.stage("Reading the sheet");
        let wants_program =
            scope.names().len() == 1 && stems(&text).iter().any(|word| word == "progr" || word == "main");
        let declared = if wants_program { asked_of } else { part::members }(language, &plan.sheet, &scope.class);
        let (stub, asked) = scope.stub(&declared, job)?.unzip();
        let api = or_reply!(scope.widened(asked.as_ref()));
        let subjects = Subject::asked(&api, &declared, &text);
        ensure!(
            !subjects.is_empty(),
            "The sheet names no method, and {} has none yet. Write the method's first line, then plan again.",
            self.file
        );
        let passages = sheet::passages(language, &plan.sheet, &subjects);
        let sheet = Sheet { language, api: &api, subjects: &subjects, passages: &passages };
        let (api, plain) = hints::read(sheet, &plan.from_model.examples, |member| scope.is_written(member));
        let sheet = Sheet { api: &api, subjects: &Subject::renewed(&subjects, &api), ..sheet };
        let stamp = scope.own.as_ref().map_or_else(|_| self.stamp(), |own| own.stamp.clone());
        (plan.stub, plan.missing, plan.api, plan.stamp) = (stub, scope.missing(&api), Some(api.clone()), stamp);

        let mut chooser = Chooser::new(sheet, scope, self.guides);
        let mut keep = |plan: &StoredPlan| {
            let examples = weighed(scope, merged(sheet, &plain, &plan.from_model), job)?;
            let cards = chooser.cards(&examples, &plan.from_model.inputs, &self.stored()?.cards, job)?;
            job.check()?;
            self.keep(plan, sheet, &examples, cards)
        };
        if plan.is_unfinished {
            let has_model = self.interpreter.reader(None).map(drop);
            if has_model.is_ok() {
                on(keep(&plan)?);
            }
            let consulted = has_model.and_then(|()| self.consult(sheet, &plain, &mut plan.from_model, job));
            match consulted {
                Err(error) if error.is::<Cancelled>() => return Err(error),
                Err(error) => plan.notices.push(format!(
                    "The plan was made without the model, so examples in sentences may be missed. {error:#}"
                )),
                Ok(()) => {}
            }
            plan.is_unfinished = false;
        }
        keep(&plan).map(Reply::done)
    }

    fn consult(&self, sheet: Sheet, plain: &[Example], found: &mut FromModel, job: &Job) -> Result<()> {
        let stories = prose::stories(sheet, &prose::open_sentences(sheet, plain));
        for (done, story) in stories.iter().enumerate() {
            job.advance("Reading the examples", done as u64, stories.len() as u64);
            let mut read = prose::with_model(sheet, story.clone(), &mut self.interpreter.reading(None, job))?;
            read.iter_mut().for_each(|example| hints::settle(sheet, example));
            found.examples.extend(read);
        }
        if self.guides.model {
            job.stage("Asking the model for more inputs");
            found.inputs = proposals::inputs(sheet, &merged(sheet, plain, found), &self.interpreter.models, job)?;
        }
        Ok(())
    }

    fn keep(&self, plan: &StoredPlan, sheet: Sheet, examples: &[Example], cards: Vec<Planned>) -> Result<Plan> {
        let listed = |(id, passage): (usize, &sheet::passage::Passage)| Listed {
            id,
            text: passage.text.clone(),
            about: passage.about.iter().map(|&at| sheet.subjects[at].title()).collect(),
            block: Some(passage.block).filter(|&at| !matches!(plan.sheet[at], Block::Table(_))),
            unread: examples
                .iter()
                .any(|it| it.passages.contains(&id) && it.certainty == Certainty::Doubt && !can_ask(it)),
        };
        self.edit(|stored| {
            let is_same_sheet = stored.sheet == plan.sheet;
            let shown = ranked(&stored.cards, if is_same_sheet { MOST_QUESTIONS / 2 } else { 0 });
            let kept: Vec<_> = shown
                .into_iter()
                .map(|at| &stored.cards[at])
                .filter(|it| !it.is_example)
                .map(|it| it.id.clone())
                .collect();
            stored.renew(cards, &kept, is_same_sheet);
            let requirements = sheet.passages.iter().enumerate().map(listed).collect();
            *stored = StoredPlan { requirements, cards: std::mem::take(&mut stored.cards), ..plan.clone() };
            Ok(())
        })
    }
}

/// The model's reading of a sentence takes the place of a doubtful one, unless it is no better.
fn merged(sheet: Sheet, plain: &[Example], from_model: &FromModel) -> Vec<Example> {
    let located = |example: &Example| {
        let start = sheet.passages.iter().position(|it| example.quote.starts_with(&it.text))?;
        Some(Example { passages: start..start + example.passages.len(), ..example.clone() })
    };
    let mut all = plain.to_vec();
    for read in from_model.examples.iter().filter_map(located) {
        let is_same = |it: &Example| read.passages.contains(&it.passages.start);
        let actions: Vec<_> = read.cases.iter().map(|case| case.action()).collect();
        if read.certainty < Certainty::Doubt || can_ask(&read) {
            let is_read = |it: &Example| it.cases.iter().all(|case| actions.contains(&case.action()));
            let has_call =
                |it: &Example| sheet.subjects.iter().any(|subject| subject.calls_in(&it.quote).next().is_some());
            all.retain(|it| {
                !is_same(it)
                    || it.certainty < Certainty::Doubt
                    || has_call(it) && !is_read(it) && read.passages.len() == 1
            });
            all.push(read);
        }
    }
    all.sort_by_key(|example| example.passages.start);
    all
}

/// Leaves each example either exact or in doubt.
fn weighed(scope: &Scope, mut examples: Vec<Example>, job: &Job) -> Result<Vec<Example>> {
    let is_open = |it: &&mut Example| matches!(it.certainty, Certainty::Read | Certainty::Likely);
    let (ready, waiting): (Vec<_>, Vec<_>) =
        examples.iter_mut().filter(is_open).partition(|it| it.cases.iter().all(|case| scope.can_run(case)));
    let cases: Vec<_> = ready.iter().flat_map(|it| it.cases.clone()).collect();
    let mut results =
        scope.own.as_ref().map_or(Ok(Vec::new()), |own| probe(own, &cases, CARD_TIMEOUT, job))?.into_iter();
    for example in ready {
        let failures = results
            .by_ref()
            .take(example.cases.len())
            .filter(|it| it.as_ref().is_none_or(|it| it.status != Status::Passed));
        example.certainty = if failures.count() == 0 { Certainty::Exact } else { Certainty::Doubt };
    }
    for example in waiting {
        example.certainty = if example.certainty == Certainty::Read { Certainty::Exact } else { Certainty::Doubt };
    }
    for example in examples.iter_mut().filter(|it| it.certainty == Certainty::Doubt) {
        example.cases = example.cases.iter().map(question).collect();
        example.cases.dedup();
    }
    Ok(examples)
}

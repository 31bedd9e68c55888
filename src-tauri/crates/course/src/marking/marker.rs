//! One student's work on one exercise, marked against its key.

use super::assembly::Assembly;
use super::choice::{Answers, Choice, Sorted};
use super::fitted::Fitted;
use super::key::Key;
use super::losses;
use super::mark::{Assessed, Count, Mark, MarkStatus};
use super::stage::Stage;
use super::student_data;
use crate::download::work::Fate;
use crate::exercise::Exercise;
use anyhow::{Context, Result, ensure};
use hunch_language::Language;
use hunch_language::paths::file_name;
use hunch_system::{Cancelled, Job};
use std::sync::Arc;

pub struct Marker<'a> {
    pub language: &'a Arc<dyn Language>,
    pub stage: &'a Stage,
    /// All that the work may be an answer to, and which of them this is.
    pub exercises: &'a [Exercise],
    pub at: usize,
    pub key: &'a Key,
    pub job: &'a Job,
}

/// The mark of one set of files, and what became of each.
pub(super) struct Tried {
    pub mark: Mark,
    pub fates: Vec<(String, Fate)>,
}

impl Marker<'_> {
    pub(super) fn exercise(&self) -> &Exercise {
        &self.exercises[self.at]
    }

    /// Nothing passed and nothing caught.
    pub(super) fn blank(&self, status: MarkStatus, note: Option<String>) -> Tried {
        let mark = Mark {
            exercise: self.exercise().id.clone(),
            title: self.exercise().title.clone(),
            out_of: self.key.out_of(),
            hidden: Count { got: 0, of: self.key.tests.len() },
            bugs: Count { got: 0, of: self.key.bugs.len() },
            status,
            note,
            ..Mark::default()
        };
        Tried { mark, fates: Vec::new() }
    }

    /// An error is a fault of this computer, and never of the student.
    pub fn mark(&self, work: &Sorted, into: &mut Assessed) -> Result<()> {
        let mut tried = self.best(work);
        if tried.as_ref().is_err_and(|error| !error.is::<Cancelled>()) {
            self.check_computer()?;
            tried = self.best(work);
        }
        let Tried { mark, fates } = match tried {
            Err(error) if !error.is::<Cancelled>() => {
                self.check_computer()?;
                let mut tried = self.blank(MarkStatus::Broken, Some(format!("{error:#}")));
                tried.mark.flags.push("Hunch could not mark this code, though it can mark the solution.".into());
                tried
            }
            tried => tried?,
        };
        if !mark.losses.is_empty() {
            self.stage.check_room()?;
        }
        into.marks.push(mark);
        into.fates.extend(fates);
        Ok(())
    }

    /// The solution must still get full marks.
    fn check_computer(&self) -> Result<()> {
        self.stage.check_room()?;
        self.language.renew();
        let again = Key::of(self.exercise(), self.language, self.stage, self.job).context("Marking has stopped")?;
        ensure!(
            again.tests.len() >= self.key.tests.len(),
            "Marking has stopped, because the solution no longer passes its tests on this computer. Close other programs, and mark again."
        );
        Ok(())
    }

    fn best(&self, work: &Sorted) -> Result<Tried> {
        let choice = Choice::of(&work.sources, self.exercises, self.at, &**self.language);
        let mut best: Option<Tried> = None;
        for answers in &choice.options {
            let tried = self.try_one(answers, work)?;
            let rank = |it: &Tried| (it.mark.points, it.mark.status == MarkStatus::Marked);
            best = best.filter(|best| rank(best) >= rank(&tried)).or(Some(tried));
        }
        let absent = || format!("There is no {}.", file_name(&self.exercise().first_to_write().path));
        let mut best = best.unwrap_or_else(|| self.blank(MarkStatus::Missing, Some(absent())));
        let mark = &mut best.mark;
        if choice.options.len() > 1 {
            let (all, marked) = (choice.rivals.join(", "), mark.files.join(", "));
            mark.flags.push(format!(
                "Several files could be the answer: {all}. Hunch marked {marked}, since no other did better."
            ));
        } else if let Some(path) = choice.unsettled.filter(|_| !mark.is_full() && mark.status != MarkStatus::Missing) {
            mark.flags.push(format!("{path} was marked, but it may be the answer to another exercise."));
        }
        Ok(best)
    }

    fn try_one(&self, answers: &Answers, work: &Sorted) -> Result<Tried> {
        let (language, exercise) = (&**self.language, self.exercise());
        let assembly = Assembly::of(answers, &work.sources, (self.at, exercise), language);
        // A stub that returns 0 would pass some tests by luck.
        if assembly.tests().next().is_none() && answers.iter().all(|(_, own)| own.is_starter(exercise, language)) {
            return Ok(self.blank(MarkStatus::Missing, Some("The starter code is unchanged.".into())));
        }
        let shares_workers = assembly.all.iter().filter_map(|it| it.from).all(|own| own.survey.keeps_to_itself);
        let apart = || (!shares_workers).then(|| language.renew());
        apart();
        let tried = self.with_or_without_data(&assembly, work);
        apart();
        tried
    }

    /// The student's own data is a second try, since a file left by an earlier run can spoil a test.
    fn with_or_without_data(&self, assembly: &Assembly, work: &Sorted) -> Result<Tried> {
        let exercise = self.exercise();
        let plain = self.run(assembly, &self.stage.with(&exercise.data)?)?;
        let own = student_data::of(assembly, &work.data, exercise, &**self.language);
        if plain.mark.losses.is_empty() || own.is_empty() {
            return Ok(plain);
        }
        let mut data = exercise.data.clone();
        data.extend(own.iter().map(|(name, path)| (name.clone(), work.data[*path].clone())));
        let tried = self.run(assembly, &self.stage.with(&data)?);
        self.stage.with(&exercise.data)?;
        let mut tried = tried?;
        if tried.mark.points <= plain.mark.points {
            return Ok(plain);
        }
        let paths = std::collections::BTreeSet::from_iter(own.values().copied());
        tried.fates.extend(paths.iter().map(|path| (path.to_string(), Fate::Data)));
        tried.mark.remark(&format!("It was given the student's own {}.", Vec::from_iter(paths).join(", ")));
        if let Some(name) =
            own.keys().find(|name| exercise.tests.iter().any(|test| test.text.contains(file_name(name))))
        {
            tried
                .mark
                .flags
                .push(format!("The tests may have read the student's {name}, and not what the code wrote."));
        }
        Ok(tried)
    }

    /// For each buggy version that the student's tests missed, the first hidden test that catches it.
    pub fn find_gaps(&self, mark: &mut Mark) -> Result<()> {
        let place = self.stage.with(&self.exercise().data)?;
        for (_, version) in self.key.bugs.iter().filter(|(name, _)| mark.missed.contains(name)) {
            let mut fitted = Fitted::compile(&**self.language, version, &self.exercise().tests, self.job)?.unmeasured();
            fitted.suite.code.project.clone_from(&place.project);
            let ran = fitted.run(&**self.language, self.job)?.tests;
            let losses = losses::score(self.key, &ran, version, fitted.misfit.as_ref()).losses;
            mark.gaps.extend(losses.into_iter().find(|loss| mark.gaps.iter().all(|known| known.test != loss.test)));
        }
        Ok(())
    }
}

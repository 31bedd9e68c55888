//! What a project has from the exercise that it is: a brief, hints, a style and a reference solution.

use crate::feedback::mark_folder;
use crate::marking::fitted;
use crate::marking::mark::Mark;
use crate::marking::stage::Stage;
use crate::markup::{self, Markup};
use crate::origin::Origin;
use crate::pack::Pack;
use crate::shelf::Courses;
use crate::views::AttemptView;
use anyhow::{Context, Result, anyhow, ensure};
use hunch_language::paths::file_name;
use hunch_language::{Code, Project};
use hunch_system::{Job, lock};
use hunch_workspace::{Course, Lesson, Target};
use serde::Serialize;
use std::sync::Arc;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Assignment {
    pub pack: String,
    pub pack_title: String,
    pub exercise: String,
    pub title: String,
    pub brief: Vec<Markup>,
    /// None are sent while they are held back.
    pub hints: Vec<Vec<Markup>>,
    pub held_back: bool,
    pub attempt: Option<AttemptView>,
}

impl Courses {
    /// An attempt keeps the pack as it was when the attempt began.
    pub(crate) fn pack_of(&self, origin: &Origin) -> Result<Arc<Pack>> {
        origin.attempt.as_ref().map_or_else(|| self.pack(&origin.pack), |id| self.pack_of_attempt(id))
    }

    /// Without its pack, an exercise is an ordinary project.
    fn origin(&self, project: &Project) -> Result<Option<(Origin, Arc<Pack>)>> {
        Ok(Origin::of(project)?.and_then(|origin| {
            let pack = self.pack_of(&origin).ok().filter(|pack| pack.exercise(&origin.exercise).is_ok())?;
            Some((origin, pack))
        }))
    }

    /// A running attempt also holds back the same pack's practice folders.
    fn holds_back(&self, origin: &Origin) -> bool {
        let mut open = self.attempts().0.into_iter().filter(|it| it.pack == origin.pack && it.marked.is_none());
        open.any(|it| it.deadline_ms > hunch_system::now_ms() || Some(&it.id) == origin.attempt.as_ref())
    }

    pub fn assignment(&self, project: &Project) -> Result<Option<Assignment>> {
        let Some((origin, pack)) = self.origin(project)? else { return Ok(None) };
        let (exercise, held_back) = (pack.exercise(&origin.exercise)?, self.holds_back(&origin));
        Ok(Some(Assignment {
            pack_title: pack.about.title.clone(),
            title: exercise.title.clone(),
            brief: Markup::parse(&exercise.brief),
            hints: if held_back { Vec::new() } else { markup::hints(&exercise.hints) },
            held_back,
            attempt: origin.attempt.map(|id| self.view_of(&self.attempt(&id)?)).transpose()?,
            pack: origin.pack,
            exercise: origin.exercise,
        }))
    }

    /// Marks a practice exercise as it is now.
    pub fn check(&self, project: &Project, job: &Job) -> Result<Mark> {
        let (origin, pack) =
            self.origin(project)?.context("This folder is not an exercise from a pack on this computer.")?;
        ensure!(!self.holds_back(&origin), "Your solution can be checked once your timed attempt ends.");
        job.stage("Checking your solution");
        let folder = project.root.ancestors().find(|folder| Origin::path(folder).exists()).unwrap_or(&project.root);
        mark_folder(pack.exercise(&origin.exercise)?, folder, &Stage::new(&self.stages)?, &job.silent())
    }

    /// The exercise's brief in Markdown.
    pub fn brief(&self, project: &Project) -> Result<Option<String>> {
        self.origin(project)?.map(|(origin, pack)| Ok(pack.exercise(&origin.exercise)?.brief.clone())).transpose()
    }
}

impl Course for Courses {
    fn lesson(&self, project: &Project, file: &str) -> Result<Lesson> {
        let Some((origin, pack)) = self.origin(project)? else { return Ok(Lesson::default()) };
        // Without it the selected model reads, so a full disk is no reason to stop.
        let adapter = pack.adapter().and_then(|bytes| self.store.keep_adapter(bytes).ok());
        let (style, held_back) = (pack.about.style.clone(), self.holds_back(&origin));
        let lesson = Lesson { style, held_back, reference: None, adapter };
        let solution = &pack.exercise(&origin.exercise)?.solution;
        let at = solution.iter().position(|source| file_name(&source.path) == file_name(file));
        let Some(at) = at.filter(|_| !lesson.held_back) else { return Ok(lesson) };

        // It runs where the student's code does, with the same data files and in the same workers.
        let place = Code { project: project.root.clone(), data_files: project.data_files(file)?, ..Code::default() };
        let name = format!("{} {} {at} {place:?}", pack.stamp, origin.exercise);
        let mut latest = lock(&self.reference);
        if latest.as_ref().is_none_or(|(known, _)| *known != name) {
            let unit = fitted::unit(solution, at);
            let compiled = Target::compile(&project.language, unit, place, project.dialect(file), &Job::quiet())?;
            // The compiler's words would quote the solution.
            let title = &pack.about.title;
            let target = compiled
                .map_err(|_| anyhow!("The reference solution in {title} does not compile. Tell your lecturer."))?;
            *latest = Some((name, Arc::new(Target { lesson: lesson.clone(), ..target })));
        }
        Ok(Lesson { reference: latest.as_ref().map(|(_, target)| target.clone()), ..lesson })
    }
}

//! Compiles one set of a student's files, and runs the tests on it.

use super::assembly::{Assembly, Ingredient, Role};
use super::fitted::{Fitted, compile_most, is_compiled};
use super::losses;
use super::mark::{Mark, MarkStatus};
use super::marker::{Marker, Tried};
use super::own_tests::OwnTests;
use crate::download::work::Fate;
use anyhow::Result;
use hunch_language::paths::file_name;
use hunch_language::{Code, LACKING, Problem, Problems};
use hunch_workspace::Target;

impl Marker<'_> {
    /// With as few of the further files as will do.
    fn compile(&self, assembly: &Assembly, place: &Code) -> Result<(Option<Target>, Vec<Problem>)> {
        let mut compiled: (Option<Target>, Vec<Problem>) = (None, Vec::new());
        for widest in [Role::Given, Role::Further, Role::Unfinished] {
            let is_whole = compiled.1.is_empty() && !compiled.0.iter().any(|it| self.language.lacks_files(&it.code));
            if widest != Role::Given && (is_whole || assembly.all.iter().all(|it| it.role != widest)) {
                continue;
            }
            let (roots, rest): (Vec<_>, Vec<_>) = (assembly.all.iter().filter(|it| it.role <= widest))
                .partition(|it| matches!(it.role, Role::Answer | Role::Given));
            let sources: Vec<_> = roots.iter().chain(&rest).map(|it| it.source.clone()).collect();
            compiled = compile_most(self.language, sources, roots.len(), place, self.job)?;
        }
        for problem in &mut compiled.1 {
            problem.file = assembly.own_name(&problem.file).unwrap_or(&problem.file).into();
        }
        Ok(compiled)
    }

    pub(super) fn run(&self, assembly: &Assembly, place: &Code) -> Result<Tried> {
        let (key, job, language) = (self.key, self.job, &**self.language);
        let Tried { mut mark, .. } = self.blank(MarkStatus::Marked, None);
        let (own, problems) = self.compile(assembly, place)?;
        let is_new = |it: &&Ingredient| {
            it.role == Role::Answer && it.from.is_some_and(|own| !own.is_starter(self.exercise(), language))
        };
        let own = own.filter(|own| {
            problems.is_empty() || assembly.all.iter().filter(is_new).any(|it| is_compiled(own, &it.source))
        });
        let is_used =
            |it: &&Ingredient| it.role == Role::Answer || own.as_ref().is_some_and(|own| is_compiled(own, &it.source));
        for used in assembly.all.iter().filter(is_used) {
            let name = used.from.map_or(file_name(&used.source.path), |own| &own.path);
            mark.files.extend(used.from.map(|own| own.path.clone()));
            let unreadable = used.from.and_then(|own| own.unreadable);
            mark.flags.extend(unreadable.map(|why| format!("{name} {why}. Hunch marked the text in it.")));
            mark.flags
                .extend(used.rival.map(|rival| format!("Hunch used {name}, but the code may have meant {rival}.")));
            mark.flags.extend(
                (used.role == Role::Unfinished)
                    .then(|| format!("{name} was not handed in, so the starter's was used.")),
            );
        }
        if let Some(package) = &assembly.moved_from {
            mark.remark(&if package.is_empty() {
                "It was put into the solution's package.".into()
            } else {
                format!("It was taken out of the package {package}.")
            });
            mark.flags
                .extend((!problems.is_empty()).then(|| "Changing its package may be why it does not compile.".into()));
        }
        match (&own, problems.first()) {
            (Some(own), problem) => {
                mark.flags
                    .extend(problem.map(|it| format!("It was marked without a file that does not compile. {it}")));
                self.run_hidden(own, assembly, &mut mark)?;
            }
            (None, problem) => {
                mark.status = MarkStatus::Broken;
                mark.remark(
                    &problem.map_or("The code does not compile.".into(), |it| Problems(vec![it.clone()]).to_string()),
                );
            }
        }
        let tests = OwnTests { language, key, own: own.as_ref(), place, job }.assess(assembly, &mut mark)?;
        let mut fates: Vec<_> =
            tests.iter().filter_map(|it| Some((assembly.own_name(&it.path)?.to_owned(), Fate::Test))).collect();
        fates.extend(mark.files.iter().map(|path| (path.clone(), Fate::Marked)));
        Ok(Tried { mark, fates })
    }

    /// The tests are compiled against this very code, so each constant in them is the student's own.
    fn run_hidden(&self, own: &Target, assembly: &Assembly, mark: &mut Mark) -> Result<()> {
        let fitted = Fitted::compile(&**self.language, own, &self.exercise().tests, self.job)?.unmeasured();
        let ran = fitted.run(&**self.language, self.job)?.tests;
        let mut scored = losses::score(self.key, &ran, own, fitted.misfit.as_ref());
        if let Some(message) = fitted.misfit.as_ref().map(|problem| problem.message.replace('\n', " ")) {
            if scored.losses.iter().flat_map(|loss| &loss.failures).any(|it| it.reason.starts_with(LACKING)) {
                mark.remark(&format!("The code lacks something that the hidden tests use: {message}"));
                mark.flags
                    .push("Some tests do not compile against it. They failed, and the others still count.".into());
            } else {
                mark.remark(&message);
                mark.flags.push("The tests had to be adapted to it, which cost it no marks.".into());
            }
        }
        for class in ran.iter().filter(|it| it.method.is_empty() && it.has_failed()) {
            let why = class.message.as_deref().unwrap_or_default().replace('\n', " ");
            mark.remark(&format!("{} failed outside its tests: {why}.", class.name()));
            if ran.iter().all(|it| it.method.is_empty() || it.top_class() != class.top_class()) {
                mark.flags.push(format!("No test in {} could run on this code.", class.name()));
            }
        }
        for failure in scored.losses.iter_mut().flat_map(|loss| &mut loss.failures) {
            failure.file = failure.file.as_deref().and_then(|file| assembly.own_name(file)).map(String::from);
        }
        let no_file = self.language.words().no_file;
        if ran.iter().filter_map(|it| it.thrown.as_ref()).any(|it| it.class.ends_with(no_file)) {
            mark.flags.push("The code looked for a file that was not there.".into());
        }
        mark.flags.extend(scored.doubts.into_iter().take(1));
        (mark.points, mark.failed, mark.losses) = (scored.points, scored.failed, scored.losses);
        mark.hidden.got = mark.hidden.of - mark.failed.len();
        Ok(())
    }
}

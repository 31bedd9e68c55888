//! Compiles and runs versions of a test class, to show that a new one behaves as the old one did.

use crate::tested::nearest_first;
use anyhow::Result;
use hunch_language::{
    CARD_TIMEOUT, Code, Compiled, Compiles, Helpers, LineCoverage, PlantedBug, Source, Status, Suite, TestId, Unit,
};
use hunch_system::Job;
use hunch_workspace::Target;
use std::cell::OnceCell;
use std::collections::BTreeSet;

const MOST_BUGS: usize = 80;

pub struct Proof<'a> {
    /// The test file with everything that it uses.
    whole: &'a Target,
    /// The same without the test file, and with the class under test first.
    tested: Compiled,
    bugs: OnceCell<Vec<PlantedBug>>,
    job: &'a Job,
}

/// What a test did as it ran.
#[derive(Clone, Debug, PartialEq)]
pub struct Conduct {
    pub status: Status,
    /// The failed assertion, or the class of the exception.
    pub failure: Option<String>,
    /// Every probe that fired, which tells each branch taken.
    probes: String,
    lines: Vec<LineCoverage>,
}

impl<'a> Proof<'a> {
    pub fn new(tests: &'a Target, job: &'a Job) -> Proof<'a> {
        let (sources, mut code) = (nearest_first(tests), tests.code.clone());
        code.classes.retain(|name, _| !tests.code.target_classes.contains(name));
        code.target_classes = code.classes.keys().cloned().collect();
        let file = sources.first().map(|first| first.path.clone()).unwrap_or_default();
        let unit = Unit { target: file.clone(), sources, libraries: tests.unit.libraries.clone(), ..Unit::default() };
        let tested = Compiled { file, unit, code, api: tests.api.clone(), dialect: tests.dialect.clone() };
        Proof { whole: tests, tested, bugs: OnceCell::new(), job }
    }

    /// A suite of just `test`, from this text for the test file.
    pub fn compile(&self, text: &str, test: TestId) -> Compiles<Suite> {
        let (language, tested) = (&self.whole.language, &self.tested);
        let source = Source { text: text.into(), ..self.whole.unit.sources[0].clone() };
        let classes = if tested.unit.sources.is_empty() {
            let unit = Unit { sources: vec![source], ..self.whole.unit.clone() };
            language.compile(unit, tested.code.clone(), tested.dialect.clone(), self.job)?.map(|it| it.code.classes)
        } else {
            language.compile_tests(tested, &[source], Helpers::Own, self.job)?.map(|suite| suite.classes)
        };
        Ok(classes.map(|classes| Suite::new(tested.code.clone(), classes, vec![test])))
    }

    pub fn conduct(&self, suite: &Suite) -> Result<Conduct> {
        let result =
            self.whole.language.run_apart(suite, self.job, &mut |_| {})?.into_iter().next().unwrap_or_default();
        let failure =
            result.assertion.or(result.thrown.map(|thrown| thrown.class)).filter(|_| result.status != Status::Passed);
        Ok(Conduct { status: result.status, failure, probes: result.coverage.probes, lines: result.coverage.lines })
    }

    /// The ids of the bugs, planted in the class under test, on which a passing test fails.
    pub fn caught(&self, suite: &Suite) -> Result<BTreeSet<String>> {
        let (language, mut caught) = (&self.whole.language, BTreeSet::new());
        if self.tested.unit.sources.is_empty() {
            return Ok(caught);
        }
        if self.bugs.get().is_none() {
            let _ = self.bugs.set(language.plant(&self.tested.unit, None, Some(MOST_BUGS), self.job)?.bugs);
        }
        let bugs: Vec<_> = self.bugs.get().into_iter().flatten().collect();
        let is_planted = |name: &&String| {
            bugs.iter().any(|bug| bug.classes.keys().any(|it| it.split('$').next() == name.split('$').next()))
        };
        let target_classes = suite.code.classes.keys().filter(is_planted).cloned().collect();
        // Many a bug makes a loop endless, and each of those takes the whole time.
        let suite =
            Suite { code: Code { target_classes, ..suite.code.clone() }, timeout: CARD_TIMEOUT, ..suite.clone() };
        language
            .try_bugs(&suite, &bugs, &self.job.silent(), &mut |bug| caught.extend(bug.caught_by.map(|_| bug.id)))?;
        Ok(caught)
    }
}

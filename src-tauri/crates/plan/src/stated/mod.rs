//! Where Hunch's own reading leaves a card open, the model states the rule in Java, and Hunch works it out.
//! The statement counts only if it keeps to the sheet's numbers and reproduces every card that is settled.

mod trials;

use crate::Group;
use crate::draft::Proposal;
use crate::examples::Sheet;
use crate::inputs;
use crate::line::Line;
use crate::requirement::Form;
use crate::subject::{Expected, Kind, Subject, number};
use anyhow::Result;
use hunch_case::java::Dialect;
use hunch_case::{Case, Value, simple_name};
use hunch_engine::{Engine, Interruption, TIMEOUT};
use hunch_java::{Code, Source, Status, Unit};
use hunch_model::Prompt;
use hunch_system::{Job, disk, fingerprint};
use std::collections::HashSet;
use trials::Trial;

const MOST_TOKENS: usize = 220;
const MOST_TEXT_BYTES: usize = 1400;
const MOST_CARDS: usize = 10;
/// With fewer different results among the examples, too many wrong rules would pass.
const FEWEST_RESULTS: usize = 2;
/// Numbers that code needs and a sheet does not spell out.
const EVERYDAY: [f64; 9] = [0.0, 1.0, 2.0, 10.0, 12.0, 26.0, 60.0, 100.0, 0.5];

pub struct Stater<'a> {
    pub engine: &'a Engine,
    pub sheet: &'a Sheet<'a>,
    /// Where code runs.
    pub place: &'a Code,
    pub job: &'a Job,
}

impl Stater<'_> {
    /// Further cards for one function. Each settles one of `known`, or is new.
    pub fn cards(&self, at: usize, known: &[Proposal]) -> Result<Vec<Proposal>> {
        let (sheet, subject, rules) = (self.sheet, &self.sheet.subjects[at], self.rules(at, known));
        let known: Vec<_> = known.iter().filter(|it| it.subject == at).collect();
        let checks: Vec<_> =
            known.iter().filter(|it| it.has_a_value() && !matches!(it.expected, Expected::Throws(_))).collect();
        let results: HashSet<_> =
            checks.iter().filter(|it| it.is_example).map(|it| format!("{:?}", it.expected)).collect();
        let is_covered = known.iter().all(|it| it.has_a_value())
            && known.iter().any(|it| it.group == Group::Boundary || it.working.is_some());
        let mut trials = trials::choose(sheet, at, &rules, &known);
        trials.truncate(MOST_CARDS);
        let is_worthwhile =
            subject.kind == Kind::Function && !is_covered && !trials.is_empty() && results.len() >= FEWEST_RESULTS;
        // Any expectation will do for a trial, since it is the actual value that is wanted.
        let sample = subject.gives().and_then(|ty| Some((ty, Expected::Value(inputs::plain(ty, sheet.api)?))));
        let Some((ty, sample)) = sample.filter(|_| is_worthwhile) else { return Ok(Vec::new()) };

        self.job.stage(&format!("Working out the rule for {}", subject.member.name));
        let text = rules.iter().map(|&at| sheet.requirements[at].quote.as_str()).collect::<Vec<_>>().join(" ");
        let Some(code) = self.statement(subject, &text)?.filter(|code| keeps_to(&text, code)) else {
            return Ok(Vec::new());
        };
        let cases = checks
            .iter()
            .map(|it| it.case.clone())
            .chain(trials.iter().filter_map(|trial| subject.case(&trial.point, &sample)));
        let ran = self.run(subject, &code, &cases.collect::<Vec<_>>())?;
        if ran.len() < checks.len() + trials.len()
            || ran[..checks.len()].iter().any(|(status, _)| *status != Status::Passed)
        {
            return Ok(Vec::new());
        }
        let rule = code.split_whitespace().collect::<Vec<_>>().join(" ");
        let working = format!(
            "the model's statement of the rule, which gives all {} values that the sheet settles: {rule}",
            checks.len()
        );
        let card = |(Trial { point, group, requirement }, (_, actual)): (Trial, &(Status, Option<Value>))| {
            let value = actual.clone().filter(|value| value.fits(ty, sheet.api))?;
            let expected = Expected::Value(
                value
                    .as_f64()
                    .map_or(Some(value), |amount| number(amount, ty))
                    .filter(|value| value.decimals() <= 4)?,
            );
            let (case, working, requirements) =
                (subject.case(&point, &expected)?, Some(working.clone()), vec![requirement]);
            Some(Proposal {
                subject: at,
                point: Some(point),
                case,
                expected,
                group,
                requirements,
                working,
                is_example: false,
            })
        };
        Ok(trials.into_iter().zip(&ran[checks.len()..]).filter_map(card).collect())
    }

    /// The requirements that are not examples, since those are kept to check the answer with.
    fn rules(&self, at: usize, known: &[Proposal]) -> Vec<usize> {
        let (all, mut room) = (self.sheet.requirements, MOST_TEXT_BYTES);
        let is_rule =
            |it: &usize| all[*it].about.contains(&at) && !all[*it].illustrates && all[*it].form != Form::Listing;
        let fits = |it: &usize| room.checked_sub(all[*it].quote.len()).map(|left| room = left).is_some();
        let is_example = |it: &usize| known.iter().any(|card| card.is_example && card.requirements[0] == *it);
        (0..all.len()).filter(|it| !is_example(it)).filter(is_rule).filter(fits).collect()
    }

    /// The method as the model writes it. That takes a while, so it is kept in the cache.
    fn statement(&self, subject: &Subject, rules: &str) -> Result<Option<String>> {
        let answer = format!("static {} {} {{", subject.member.returns, subject.member.signature());
        let prompt = Prompt { answer: answer.clone(), ..Prompt::scripted(include_str!("prompt.txt"), rules.into()) };
        let Ok(writer) = self.engine.writer() else { return Ok(None) };
        let name = fingerprint(serde_json::to_vec(&(writer.id, &prompt))?);
        let origin = self.engine.origin(&self.place.project);
        let kept = self.engine.folders().cache.join("statements").join(format!("{origin}-{name}"));
        let body = match std::fs::read_to_string(&kept) {
            Ok(body) => body,
            Err(_) => self
                .engine
                .write(prompt, "\n}", MOST_TOKENS, self.job)
                .inspect(|body| drop(disk::write(&kept, body)))?,
        };
        Ok((body.matches('{').count() == body.matches('}').count()).then(|| format!("{answer}{body}\n}}")))
    }

    /// What each Case showed of the statement, which runs contained like any other code. Empty if it does not compile.
    fn run(&self, subject: &Subject, code: &str, cases: &[Case]) -> Result<Vec<(Status, Option<Value>)>> {
        let (class, package) = (simple_name(&subject.member.owner), &self.sheet.api.package);
        let opening = if package.is_empty() { String::new() } else { format!("package {package};") };
        let source =
            Source::new(&format!("{class}.java"), &format!("{opening} import java.util.*; class {class} {{ {code} }}"));
        let unit = Unit { target: source.path.clone(), sources: vec![source], ..Unit::default() };
        let target = match self.engine.compile(unit, self.place.clone(), Dialect::default(), self.job) {
            Err(error) if error.is::<Interruption>() => return Ok(Vec::new()),
            compiled => compiled?,
        };
        let results = self.engine.probe(&target, cases, TIMEOUT / 4, self.job)?.into_iter().flatten();
        Ok(results.map(|result| (result.status, result.actual.filter(|_| result.thrown.is_none()))).collect())
    }
}

/// Whether the method has every number of the rules, and no number from nowhere.
fn keeps_to(rules: &str, method: &str) -> bool {
    let numbers = |text: &str| {
        Line::new(text, &[]).tokens.iter().filter_map(|token| token.number.map(f64::abs)).collect::<Vec<_>>()
    };
    let said = numbers(&rules.replace('`', " "));
    let written = numbers(method);
    let is_written_as = |said: &f64, written: &f64| {
        [*said, said / 100.0, 1.0 - said / 100.0, 1.0 + said / 100.0].iter().any(|it| (it - written).abs() < 1e-9)
    };
    written.iter().all(|it| EVERYDAY.contains(it) || said.iter().any(|said| is_written_as(said, it)))
        && trials::figures(&rules.replace('`', " "))
            .iter()
            .all(|said| *said <= 2.0 || written.iter().any(|it| is_written_as(said, it)))
}

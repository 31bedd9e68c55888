//! Where Hunch's own reading leaves a card open, the model states the rule in Java, and Hunch works it out.
//! The statement counts only if it keeps to the sheet's numbers and reproduces every card that is settled.

mod trials;

use crate::Group;
use crate::draft::Proposal;
use crate::examples::Sheet;
use crate::inputs;
use crate::line::Line;
use crate::pattern;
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

const MOST_TOKENS: usize = 300;
const MOST_TEXT_BYTES: usize = 1400;
const MOST_CARDS: usize = 10;
/// With fewer different results than this, too many wrong rules would pass.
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
    /// Further cards for one function, or for the members of one class.
    pub fn cards(&self, members: &[usize], known: &[Proposal]) -> Result<Vec<Proposal>> {
        let (sheet, first) = (self.sheet, &self.sheet.subjects[members[0]]);
        let (known, rules) =
            (known.iter().filter(|it| members.contains(&it.subject)).collect::<Vec<_>>(), self.rules(members));
        let checks: Vec<_> =
            known.iter().filter(|it| it.has_a_value() && !matches!(it.expected, Expected::Throws(_))).collect();
        let results: HashSet<_> = checks.iter().map(|it| format!("{:?}", it.expected)).collect();
        let is_covered = known.iter().all(|it| it.has_a_value())
            && known.iter().any(|it| it.group == Group::Boundary || it.working.is_some());
        let mut trials = match first.kind {
            Kind::Function if !is_covered => trials::of_function(sheet, members[0], &rules, &known),
            Kind::Function | Kind::Program => Vec::new(),
            _ => trials::of_class(sheet, members, &rules, &known),
        };
        // Any expectation will do, since it is the actual value that is wanted.
        let case = |trial: &Trial, value: Option<Value>| {
            let subject = &sheet.subjects[trial.subject];
            subject.case_after(
                trial.steps.clone(),
                &Expected::Value(value.or(inputs::plain(subject.gives()?, sheet.api))?),
            )
        };
        trials.retain(|trial| case(trial, None).is_some());
        trials.truncate(MOST_CARDS);
        if trials.is_empty() || results.len() < FEWEST_RESULTS {
            return Ok(Vec::new());
        }
        self.job.stage(&format!("Working out the rule for {}", first.member.name));
        let text = self.specification(members, &rules);
        let Some(code) = self.statement(first, &text)?.filter(|code| keeps_to(&text, code)) else {
            return Ok(Vec::new());
        };
        let cases: Vec<_> = checks
            .iter()
            .map(|it| it.case.clone())
            .chain(trials.iter().filter_map(|trial| case(trial, None)))
            .collect();
        let ran = self.run(first, &code, &cases)?;
        if ran.len() < cases.len() || ran[..checks.len()].iter().any(|(status, _)| *status != Status::Passed) {
            return Ok(Vec::new());
        }
        let rule = code.split_whitespace().collect::<Vec<_>>().join(" ");
        let working = format!(
            "the model's statement of the rule, which gives all {} values that the sheet settles: {rule}",
            checks.len()
        );
        let card = |(trial, (_, actual)): (Trial, &(Status, Option<Value>))| {
            let ty = sheet.subjects[trial.subject].gives()?;
            let value = actual.clone().filter(|value| value.fits(ty, sheet.api))?;
            let value = value
                .as_f64()
                .map_or(Some(value), |amount| number(amount, ty))
                .filter(|value| value.decimals() <= 4)?;
            let (case, working) = (case(&trial, Some(value.clone()))?, Some(working.clone()));
            let Trial { subject, point, group, requirement, .. } = trial;
            Some(Proposal {
                subject,
                point,
                case,
                expected: Expected::Value(value),
                group,
                requirements: vec![requirement],
                working,
            })
        };
        Ok(trials.into_iter().zip(&ran[checks.len()..]).filter_map(card).collect())
    }

    /// The requirements that are not examples, since those are kept to check the answer with.
    fn rules(&self, members: &[usize]) -> Vec<usize> {
        let (all, mut room) = (self.sheet.requirements, MOST_TEXT_BYTES);
        let is_rule = |it: &usize| {
            all[*it].about.iter().any(|at| members.contains(at))
                && !all[*it].illustrates
                && all[*it].form != Form::Listing
        };
        let fits = |it: &usize| room.checked_sub(all[*it].quote.len()).map(|left| room = left).is_some();
        (0..all.len()).filter(is_rule).filter(fits).collect()
    }

    fn specification(&self, members: &[usize], rules: &[usize]) -> String {
        let (sheet, mut text, mut last) = (self.sheet, String::new(), None);
        for said in rules.iter().map(|&at| &sheet.requirements[at]) {
            let Subject { member, kind, .. } = &sheet.subjects[said.about[0]];
            if members.len() > 1
                && !said.is_guessed
                && last.replace(said.about[0]) != Some(said.about[0])
                && !said.quote.contains(&member.signature())
            {
                let returns = if *kind == Kind::Constructor { String::new() } else { format!("{} ", member.returns) };
                text += &format!("\n{returns}{}: ", member.signature());
            }
            text += &format!("{} ", said.quote);
        }
        text.trim().into()
    }

    /// The method or the class as the model writes it. That takes a while, so it is kept in the cache.
    fn statement(&self, subject: &Subject, rules: &str) -> Result<Option<String>> {
        let text = include_str!("prompt.txt").replace("\r\n", "\n");
        let parts: Vec<_> = pattern!("=== (?:user|model)").split(&text).map(|part| part.trim().to_owned()).collect();
        let answer = match subject.kind {
            Kind::Function => format!("static {} {} {{", subject.member.returns, subject.member.signature()),
            _ => format!("class {} {{", simple_name(&subject.member.owner)),
        };
        let examples = parts[1..].chunks(2).map(|two| (two[0].clone(), two[1].clone())).collect();
        let prompt =
            Prompt { system: parts[0].clone(), examples, user: rules.into(), answer: answer.clone(), keep: true };
        let name = fingerprint(serde_json::to_vec(&(self.engine.store().selected()?.id, &prompt))?);
        let kept = self.engine.folders().cache.join("statements").join(name);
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
        let code = if subject.kind == Kind::Function { format!("class {class} {{ {code} }}") } else { code.into() };
        let source = Source::new(&format!("{class}.java"), &format!("{opening} import java.util.*; {code}"));
        let unit = Unit { target: source.path.clone(), sources: vec![source], ..Unit::default() };
        let target = match self.engine.compile(unit, self.place.clone(), Dialect::default(), self.job) {
            Err(error) if error.is::<Interruption>() => return Ok(Vec::new()),
            compiled => compiled?,
        };
        let results = self.engine.probe(&target, cases, TIMEOUT / 4, self.job)?.into_iter().flatten();
        Ok(results.map(|result| (result.status, result.actual.filter(|_| result.thrown.is_none()))).collect())
    }
}

/// Whether the method has no number from nowhere.
fn keeps_to(rules: &str, method: &str) -> bool {
    let numbers = |text: &str| {
        Line::new(text, &[]).tokens.iter().filter_map(|token| token.number.map(f64::abs)).collect::<Vec<_>>()
    };
    let said = numbers(&rules.replace('`', " "));
    let is_said = |written: &f64| {
        said.iter().any(|it| {
            [*it, it / 100.0, 1.0 - it / 100.0, 1.0 + it / 100.0].iter().any(|it| (it - written).abs() < 1e-9)
        })
    };
    numbers(method).iter().all(|written| EVERYDAY.contains(written) || is_said(written))
}

//! Examples that are written as code: calls with their results, and statements about an object.

use super::example::{Certainty, Example, last_claim};
use super::{prose, shown};
use crate::sheet::figures::bare;
use crate::sheet::passage::{Form, Sheet};
use crate::subject::Kind;
use hunch_case::{Action, Case};
use hunch_language::ListedStatement;
use hunch_language::pattern;

/// The statements so far. Every earlier call stays a step, since the student's code cannot say which ones matter.
#[derive(Default)]
pub struct Script {
    steps: Vec<String>,
    written: Vec<String>,
    object: Option<String>,
    /// A statement could not be read, so nothing is known of the objects after it.
    is_broken: bool,
}

pub fn examples(sheet: Sheet, at: usize) -> Vec<Example> {
    let statements = |at: usize| sheet.language.statements(&sheet.passages[at].text);
    let binds = |at: &usize| {
        sheet.passages[*at].form == Form::Listing && statements(*at).iter().any(|it| bound(&it.code).is_some())
    };
    // A listing may go on with the objects of the one before.
    let (mut script, start) = (Script::default(), (0..=at).rfind(binds).unwrap_or(at));
    let mut found = Vec::new();
    for listing in (start..=at).filter(|&it| sheet.passages[it].form == Form::Listing) {
        found = statements(listing).iter().filter_map(|it| script.read(sheet, it, Certainty::Exact, at)).collect();
    }
    found
}

fn bound(code: &str) -> Option<&str> {
    Some(pattern!(r"^(?:[A-Za-z0-9<>\[\], ]+ )?([A-Za-z_][A-Za-z0-9_]*) *=[^=>]").captures(code)?.get(1)?.as_str())
}

impl Script {
    pub fn read(
        &mut self,
        sheet: Sheet,
        statement: &ListedStatement,
        certainty: Certainty,
        at: usize,
    ) -> Option<Example> {
        let mut code = bare(&statement.code).trim_end_matches(';').to_owned();
        if !code.contains(char::is_alphanumeric) || !sheet.language.declared(&code).is_empty() {
            return None;
        }
        // No example can repeat what a loop or a choice does.
        if pattern!(r"^(?:for|while|if) .*[:{]$").is_match(&code) {
            self.is_broken = true;
            return None;
        }
        let starts_with =
            |kind| sheet.subjects.iter().any(|it| it.kind == kind && it.calls_in(&code).next() == Some(0));
        let is_made = code.starts_with("new ") || sheet.api.accent().new.is_empty() && starts_with(Kind::Constructor);
        if starts_with(Kind::Method) {
            code = format!("{}.{code}", self.object.as_deref().unwrap_or("unknown"));
        } else if is_made && code.matches('(').count() == 1 && !code.contains("throws") {
            code = format!("it = {code}");
        }
        let variable = bound(&code).map(String::from);
        // A name that is given again starts another story.
        if variable.is_some() && self.steps.iter().any(|step| bound(step) == variable.as_deref()) {
            *self = Script::default();
        }
        let is_call = sheet.subjects.iter().any(|it| it.calls_in(&code).next().is_some());
        let uses = |name: &str| code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name);
        let stands_alone =
            variable.is_none() && !sheet.api.static_state && !self.steps.iter().filter_map(|it| bound(it)).any(uses);
        let before =
            if stands_alone { String::new() } else { self.steps.iter().map(|step| format!("{step}; ")).collect() };
        let quote = if stands_alone {
            statement.written.clone()
        } else {
            [&self.written[..], std::slice::from_ref(&statement.written)].concat().join("\n")
        };

        let (call, result) = match &statement.remark {
            Some(remark) => (code.as_str(), Some(remark.as_str())),
            None => with_result(&code),
        };
        let value = if variable.is_some() { call.split_once('=').map_or(call, |(_, value)| value) } else { call };
        let parse = |claim: &str| last_claim(&format!("{before}{value} {claim}"), sheet.api);
        let mut readings =
            result.into_iter().flat_map(|result| shown::readings(sheet, call, result, statement.showing));
        let claimed = readings.find_map(|(claim, certainty)| Some((parse(&claim)?, claim, certainty)));
        let certainty = claimed.as_ref().map_or(certainty, |(.., at_best)| certainty.max(*at_best));
        let whole = || last_claim(&format!("{before}{code}"), sheet.api);
        let (case, step) = match claimed {
            Some((case, claim, _)) if claim.starts_with("throws") => (Some(case), format!("{value} {claim}")),
            Some((case, ..)) => (Some(case), call.to_owned()),
            None => whole().map_or((None, call.to_owned()), |case| {
                (Some(case), if result.is_some() { call } else { &code }.into())
            }),
        };
        let is_doubtful = self.is_broken && !stands_alone;
        let inputs = parse("works");
        if !stands_alone {
            let only_looks = case.is_some() && !code.contains('(');
            self.is_broken |=
                is_call && inputs.is_none() && case.is_none() || !is_call && variable.is_none() && !only_looks;
            self.object = variable.clone().filter(|_| is_call).or(self.object.take());
            self.steps.extend((is_call || variable.is_some()).then_some(step));
            self.written.push(statement.written.clone());
        }
        let gives_value = |case: &Case| !matches!(case.last(), Action::Let { .. }) && case.unanswered().is_some();
        match case {
            Some(case) if !is_doubtful => Some(Example::new(vec![case], certainty, at, &quote)),
            Some(case) => Some(Example::new(vec![case], Certainty::Doubt, at, &quote)),
            None if is_call && result.is_some() && variable.is_none() => match inputs {
                Some(case) if !gives_value(&case) => None,
                inputs => Some(Example::new(inputs.into_iter().collect(), Certainty::Doubt, at, &quote)),
            },
            None if !is_call && stands_alone => prose::plain(sheet, &statement.written, at),
            None => None,
        }
    }
}

/// A call, and whatever follows its last bracket.
fn with_result(code: &str) -> (&str, Option<&str>) {
    match prose::call_end(code).filter(|&end| end < code.len()) {
        Some(end) => (&code[..end], Some(code[end..].trim_start_matches([';', ' ']))),
        None => (code, None),
    }
}

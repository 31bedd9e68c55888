//! From what the hidden tests did to points, and to a reason for each that was lost.

use super::key::{Key, Worth};
use super::mark::{Count, Failure, Loss, rounded};
use hunch_language::{LACKING, Problem, Status, TestOutcome, TestResult, identifiers};
use hunch_workspace::{Target, verdict};

/// As many failed cases as a runner describes.
const MOST_DESCRIBED: usize = 10;

pub struct Scored {
    pub points: f64,
    pub failed: Vec<String>,
    pub losses: Vec<Loss>,
    /// Where the same tests might have ended otherwise outside Hunch, or on another day.
    pub doubts: Vec<String>,
}

/// `misfit` is why some of the tests were cut down.
pub fn score(key: &Key, ran: &[TestOutcome], code: &Target, misfit: Option<&Problem>) -> Scored {
    let mut scored = Scored { points: 0.0, failed: Vec::new(), losses: Vec::new(), doubts: Vec::new() };
    for Worth { test: wanted, points, steps } in &key.tests {
        let same: Vec<_> = ran.iter().filter(|it| it.class == wanted.class && it.method == wanted.method).collect();
        let outcome = same.iter().find(|it| it.status != Status::Passed).or(same.first()).copied();
        let cases = cases(wanted, outcome);
        let earned = points * cases.got as f64 / cases.of as f64;
        scored.points += earned;
        scored.doubts.extend(doubt(wanted, outcome, cases));
        if cases.got == cases.of {
            continue;
        }
        let title = identifiers::split(&wanted.method).join(" ");
        let mut letters = title.strip_prefix("test ").unwrap_or(&title).chars();
        scored.failed.push(wanted.method.clone());
        scored.losses.push(Loss {
            test: wanted.name(),
            title: letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect(),
            lost: rounded(points - earned),
            cases,
            steps: steps.clone(),
            failures: failures(outcome, ran, code, misfit),
        });
    }
    scored.points = rounded(scored.points);
    scored
}

/// A test that failed never gets all its cases, and neither does one that left some out.
fn cases(wanted: &TestOutcome, outcome: Option<&TestOutcome>) -> Count {
    let of = wanted.cases.passed.max(1);
    let Some(outcome) = outcome else { return Count { got: 0, of } };
    let of = of.max(outcome.cases.passed + outcome.cases.failed);
    let got =
        if outcome.status == Status::Passed { outcome.cases.passed.max(1) } else { outcome.cases.passed.min(of - 1) };
    Count { got, of }
}

fn doubt(wanted: &TestOutcome, outcome: Option<&TestOutcome>, cases: Count) -> Option<String> {
    let ran = outcome.map_or(0, |it| it.cases.passed + it.cases.failed);
    let why = match outcome? {
        it if it.status == Status::Stopped => {
            format!("was stopped. {}", it.message.as_deref().unwrap_or("It did not end"))
        }
        it if it.varied && !wanted.varied && it.has_failed() => "failed on code that uses chance or the clock".into(),
        _ if cases.of > 1 && ran > 0 && ran != wanted.cases.passed => {
            format!("ran {ran} cases, and {} on the solution", wanted.cases.passed)
        }
        // Once the code has ended the program, the cases after that one cannot run.
        it if it.cases.failed > 1 && it.cases.failures.len() < it.cases.failed.min(MOST_DESCRIBED) => {
            "was cut short part of the way through its cases".into()
        }
        _ => return None,
    };
    Some(format!("The test {} {why}.", wanted.method))
}

fn failures(
    outcome: Option<&TestOutcome>,
    ran: &[TestOutcome],
    code: &Target,
    misfit: Option<&Problem>,
) -> Vec<Failure> {
    let plain = |reason: String| vec![Failure { reason, ..Failure::default() }];
    let is_cut = |it: &TestOutcome| it.message.as_ref().is_some_and(|message| message.contains(LACKING));
    if let Some(problem) = misfit.filter(|_| outcome.is_none_or(is_cut)) {
        return plain(format!("{LACKING}. {}", problem.message.replace('\n', " ")));
    }
    let of_class = || ran.iter().find(|it| it.method.is_empty() && it.has_failed());
    let Some(outcome) = outcome.filter(|it| it.has_failed()).or_else(of_class) else {
        return plain("The test skipped itself, or some of its cases, on this code.".into());
    };
    let of_case = |case: &hunch_language::FailedCase| {
        let (assertion, thrown) = (case.assertion.clone(), case.thrown.clone());
        let result = TestResult { status: Status::Failed, assertion, thrown, ..TestResult::default() };
        Failure { case: Some(case.name.clone()), ..failure(&result, code) }
    };
    let mut all: Vec<_> = outcome.cases.failures.iter().map(of_case).collect();
    all.extend((all.is_empty() || outcome.stop.is_some()).then(|| failure(&outcome.result(), code)));
    all
}

fn failure(result: &TestResult, code: &Target) -> Failure {
    let verdict = verdict::of_test(result, code);
    let compared = result.assertion.as_deref().and_then(|text| code.language.compared(text));
    let (file, line) = match (&result.stop, &result.thrown) {
        (Some(stop), _) => (stop.file.clone(), stop.line),
        (_, Some(thrown)) => (thrown.file.clone(), thrown.line),
        _ => (None, None),
    };
    // A card says less of `true` and `false`, since its test is on show.
    let reason = match compared {
        Some((expected, actual)) if verdict.expected.is_none() && result.stop.is_none() => {
            format!("expected {expected}, got {actual}")
        }
        _ => verdict.summary,
    };
    let (expected, actual) = compared.map(|(expected, actual)| (expected.into(), actual.into())).unzip();
    Failure { case: None, reason, expected, actual, file, line }
}

//! What a test of the output found.

use super::transcript::printed;
use super::{difference, expected, notes};
use crate::view::Verdict;
use hunch_case::text::shortened;
use hunch_case::{Case, Check, Manner, Value};
use hunch_language::{Status, TestResult};

const MOST_LINES_QUOTED: usize = 3;

pub fn describe(verdict: &mut Verdict, case: &Case, result: &TestResult) {
    let (check, output) = (&case.expect.check, printed(&result.transcript).trim().to_owned());
    let wanted = shortened(&expected::claim(case, result), 120);
    let passed = result.status == Status::Passed;
    verdict.summary = match (check, case.expect.negated, passed) {
        (Check::PrintsNothing, false, true) => "it printed nothing, as you expected".into(),
        (Check::PrintsNothing, false, false) => format!("expected nothing, but {}", got(result, false)),
        (Check::PrintsNothing, true, true) => "it printed something, as you expected".into(),
        (Check::PrintsNothing, true, false) => format!("expected it to print something, but {}", got(result, false)),
        (_, false, true) => format!("it printed {wanted}, as you expected"),
        (_, true, true) => format!("it did not print {wanted}, as you expected"),
        (_, true, false) => format!("expected it not to print {wanted}, but it did"),
        (Check::PrintsAs { text, manner }, ..) if !matches!(manner, Manner::Beside(_)) => {
            let text = result.locals.get("expected").filter(|_| text.is_computed()).unwrap_or(text).plain();
            match result.remarks.nearest.as_ref().filter(|_| !result.remarks.results.is_empty()) {
                Some(nearest) => {
                    let text = text.replace("\r\n", "\n");
                    let text = text.strip_suffix('\n').unwrap_or(&text);
                    verdict.difference = Some(difference::of_output(text, nearest));
                    let [text, nearest] = [text, nearest].map(|text| shortened(&difference::visible(text), 120));
                    format!("expected it to print \"{text}\", but it printed \"{nearest}\"")
                }
                None => format!("expected it to print {wanted}, but {}", got(result, false)),
            }
        }
        _ => {
            let is_number = matches!(check, Check::Prints { text, .. } if text.plain().parse::<f64>().is_ok());
            format!("expected it to print {wanted}, but {}", got(result, is_number))
        }
    };
    verdict.notes.extend(notes::about_the_output(case, result).filter(|_| !passed));
    verdict.actual = Some(if output.is_empty() { "nothing".into() } else { output });
}

/// What a failed check found, to follow "but". It says "nothing" only of an empty screen.
fn got(result: &TestResult, wants_number: bool) -> String {
    let quoted = |line: &str| Value::text(shortened(line.trim(), 120)).to_string();
    let (results, all) = (&result.remarks.results, printed(&result.transcript));
    let has_number = |line: &&String| wants_number && line.contains(|c: char| c.is_ascii_digit());
    match (&result.remarks.nearest, results.iter().rfind(has_number), results.last()) {
        (_, _, None) => match all.lines().find(|line| !line.trim().is_empty()) {
            Some(line) => format!("it printed no result. Its output began with {}", quoted(line)),
            None => "it printed nothing".into(),
        },
        (Some(line), ..) => format!("it printed {}", quoted(line)),
        _ if results.len() <= MOST_LINES_QUOTED => {
            format!("it printed {}", results.iter().map(|line| quoted(line)).collect::<Vec<_>>().join(", then "))
        }
        (_, Some(line), _) => format!("it did not. Its last number was in {}", quoted(line)),
        (_, _, Some(line)) => format!("it did not. Its last line was {}", quoted(line)),
    }
}

//! One example of a sheet, and how far its reading can be trusted.

use crate::sheet::figures::bare;
use hunch_case::{Api, Case, Check, Relation, Value, notation};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The student's code can only turn an example into a question. It never chooses between readings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Certainty {
    /// The sheet gives it as code, or in a layout that has one meaning.
    Exact,
    /// It is asked about if the code disagrees, since either could be wrong.
    Read,
    /// Only its layout makes it an example. It is asked about unless the code agrees.
    Likely,
    Doubt,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Example {
    /// One for each claim. There are none if not even its inputs could be read.
    pub cases: Vec<Case>,
    pub certainty: Certainty,
    pub passages: Range<usize>,
    pub quote: String,
    /// What a session shows before each line that is typed.
    pub prompts: Vec<String>,
}

impl Example {
    pub fn new(cases: Vec<Case>, certainty: Certainty, passage: usize, quote: &str) -> Example {
        let is_sound = !cases.is_empty() && cases.iter().all(|case| is_grounded(case, quote));
        let certainty = if is_sound { certainty } else { Certainty::Doubt };
        let cases = cases.into_iter().map(as_shown).collect();
        Example { cases, certainty, passages: passage..passage + 1, quote: quote.into(), prompts: Vec::new() }
    }
}

/// Whether every value stands in the text, and none was picked or worked out.
pub fn is_grounded(case: &Case, text: &str) -> bool {
    let (wording, lower) = (hunch_clarify::wording(text), text.to_lowercase());
    let is_absent = |value: &Value| match value {
        Value::Number { .. } => !value.as_f64().is_some_and(|number| wording.has_number(number)),
        Value::Text { text } | Value::Char { text } => {
            let escaped = Value::text(text).to_string().to_lowercase();
            !lower.contains(&text.to_lowercase()) && !lower.contains(&escaped[1..escaped.len() - 1])
        }
        Value::Unknown => true,
        _ => false,
    };
    let is_plain = case.chosen.is_empty() && case.every.is_empty() && case.worked_out.is_empty();
    is_plain && !case.values().iter().any(|value| value.any(&is_absent))
}

/// The last claim of a line of the notation.
pub fn last_claim(line: &str, api: &Api) -> Option<Case> {
    notation::parse(line, api, None).ok()?.cases.pop()
}

/// The ways in which a cell or a comment that gives a result could follow a call in the notation, the fullest first.
pub fn claims(result: &str) -> Vec<String> {
    let result = bare(result);
    let result = hunch_language::pattern!(
        r"(?i)^(?:=>|->|==|=|is |should (?:be|return|print) |returns?|gives|prints|result:|output:|expected:)\s*"
    )
    .replace(&result, "");
    if let Some(found) =
        hunch_language::pattern!(r"^(?:(?:[Tt]hrows|[Rr]aises) (?:an? )?)?([A-Za-z]*Exception|[A-Z][A-Za-z]*Error)\.?$")
            .captures(&result)
    {
        return vec![format!("throws {}", &found[1])];
    }
    // An explanation may follow. One that starts with a figure may be the rest of the number.
    let explained = hunch_language::pattern!(r"\s+\([A-Za-z].*$|\s{2,}\(.*$|(?:[,;:]| [-–—])\s+[A-Za-z].*$|\.$")
        .replace(&result, "");
    let whole = hunch_language::pattern!(r#"^(?:".*"|'.*'|\([^a-z].*,.*\)|[\[{][\[('"].*[\]}])$"#);
    let is_value = |text: &&str| !text.contains(['(', '?', '_', ';']) || whole.is_match(text);
    [&*result, &*explained].into_iter().filter(is_value).map(|value| format!("== {value}")).collect()
}

/// A sheet shows 3.33 for a third of ten, so a result with decimals is only as exact as its digits.
fn as_shown(mut case: Case) -> Case {
    if let Check::Value { relation: relation @ Relation::Is, value: Value::Number { text }, .. } =
        &mut case.expect.check
        && text.trim_end_matches('0').split_once('.').is_some_and(|(_, digits)| digits.len() > 1)
    {
        *relation = Relation::About;
    }
    case
}

/// Whether a doubtful example has inputs to ask about.
pub fn can_ask(example: &Example) -> bool {
    let has_inputs = |case: &Case| {
        case.every.is_empty() && case.slots().iter().all(|it| it.is_expected || it.value != Value::Unknown)
    };
    !example.cases.is_empty() && example.cases.iter().all(has_inputs)
}

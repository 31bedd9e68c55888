//! Results that a listing shows as a console did, where a text has no quotation marks.

use super::example::{Certainty, claims};
use crate::sheet::passage::Sheet;
use crate::sheet::said::Said;
use hunch_case::{Type, Value};
use hunch_language::Showing;

/// The claims that could follow `call` in the notation, the likeliest first, each with how far it can be trusted.
pub fn readings(sheet: Sheet, call: &str, result: &str, showing: Showing) -> Vec<(String, Certainty)> {
    let written = |certainty| claims(result).into_iter().map(move |claim| (claim, certainty));
    let called = sheet.subjects.iter().filter_map(|it| Some((it.calls_in(call).last()?, &it.member)));
    let Some((_, member)) = called.max_by_key(|(at, _)| *at).filter(|_| showing != Showing::AsCode) else {
        return written(Certainty::Exact).collect();
    };
    let (said, is_literal) = (Said::of(sheet, member), !result.contains('\n'));
    if claims(result).iter().any(|claim| claim.starts_with("throws")) {
        return written(Certainty::Exact).collect();
    }
    if showing == Showing::Echoed {
        let certainty = if said.only_prints() { Certainty::Read } else { Certainty::Likely };
        let printed = (format!("; prints exactly {}", Value::text(result)), certainty);
        return written(Certainty::Exact).filter(|_| is_literal && !said.only_prints()).chain([printed]).collect();
    }
    let words = claims(result).pop().and_then(|claim| Some(claim.strip_prefix("== ")?.to_owned()));
    let as_text = words.filter(|words| !words.starts_with(['"', '\''])).map(|words| {
        let certainty = if words.contains(' ') { Certainty::Likely } else { Certainty::Read };
        (format!("== {}", Value::text(words)), certainty)
    });
    match member.returns {
        Type::String => as_text.into_iter().chain(written(Certainty::Exact)).collect(),
        Type::Any if said.text && result.contains(char::is_numeric) => {
            written(Certainty::Doubt).chain(as_text).collect()
        }
        _ => written(Certainty::Read).chain(as_text).collect(),
    }
}

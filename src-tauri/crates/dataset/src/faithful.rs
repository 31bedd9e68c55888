//! Whether a reading is one that the model could write for a sentence, and a slip that it could be asked to repair.

use fastrand::Rng;
use hunch_case::Api;
use hunch_case::notation::{self, Parsed};
use serde::{Deserialize, Serialize};

/// A reading that leaves something out, and what the checks say of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slip {
    pub answer: String,
    pub fault: String,
}

/// With its fault, if it fails a check. The error says why it is ill typed, or has a value that was not said.
fn judged(earlier: &str, say: &str, answer: &str, api: &Api) -> Result<(Parsed, Option<String>), String> {
    let (wording, api) = (hunch_clarify::wording_after(earlier, say), &hunch_clarify::with_inherited(api));
    let parsed = notation::parse(answer, api, Some(&wording))?;
    let fault = hunch_clarify::fault(&wording, &parsed, api);
    Ok((parsed, fault))
}

/// `earlier` is the answer that a follow-up leans on, and otherwise empty.
pub fn checked(earlier: &str, say: &str, answer: &str, api: &Api) -> Result<Parsed, String> {
    let (parsed, fault) = judged(earlier, say, answer, api)?;
    fault.map_or(Ok(parsed), Err)
}

/// The answer without one of its statements, if the checks would notice that.
pub fn slip(say: &str, answer: &str, api: &Api, random: &mut Rng) -> Option<Slip> {
    let statements: Vec<_> = answer.split("; ").collect();
    let without = |at: usize| {
        let answer = [&statements[..at], &statements[at + 1..]].concat().join("; ");
        Some(Slip { fault: judged("", say, &answer, api).ok()?.1?, answer })
    };
    random.choice((0..statements.len()).filter_map(without).collect::<Vec<_>>())
}

//! Reads a sentence as Cases, or asks a question. It sees no method bodies and runs nothing.

use hunch_case::{Api, Case};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const MAX_BELIEF_CHARS: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Question {
    pub text: String,
    pub choices: Vec<String>,
    /// Present when a typed answer is welcome too.
    pub placeholder: Option<String>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answer {
    Choice { index: usize },
    Text { text: String },
}

#[derive(Debug)]
pub enum Clarified {
    /// One for each belief in the sentence.
    Cases(Vec<Case>),
    Question(Question),
    /// A claim about this code that no Case can express. `members` are the ones that it is about,
    /// and a faithful test holds all of `values`. `otherwise` is what to ask if there is no such test.
    Inexpressible {
        members: Vec<hunch_case::Member>,
        values: Vec<hunch_case::Value>,
        otherwise: Question,
    },
}

/// What the model is told, ordered from fixed to changing.
#[derive(Clone, Debug)]
pub struct Briefing {
    pub system: String,
    pub examples: Vec<(String, String)>,
    pub user: String,
}

/// The model: gives the log-probability of each answer to a briefing.
pub type Judge<'a> = dyn FnMut(Briefing, Vec<String>) -> anyhow::Result<Vec<f32>> + 'a;

/// The part of every briefing about this file that is known before the student types.
pub fn briefing(_api: &Api) -> Briefing {
    Briefing { system: String::new(), examples: Vec::new(), user: String::new() }
}

/// Takes one of `answers` for each question that it would ask, and leaves the rest.
pub fn clarify(
    _api: &Api,
    _belief: &str,
    _answers: &mut dyn Iterator<Item = Answer>,
    _judge: &mut Judge,
) -> anyhow::Result<Clarified> {
    anyhow::bail!("clarify is being written")
}

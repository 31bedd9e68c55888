//! What a belief and the student's code turned out to be, beside the lecturer's solution.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Situation {
    BothRight,
    CodeWrong,
    IdeaWrong,
    BothWrong,
    /// These two say nothing of the student's code.
    BeliefRight,
    BeliefWrong,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReferenceCheck {
    pub situation: Situation,
    pub summary: String,
}

impl Situation {
    pub fn belief_holds(self) -> bool {
        matches!(self, Situation::BothRight | Situation::CodeWrong | Situation::BeliefRight)
    }

    pub fn view(self) -> ReferenceCheck {
        let summary = match self {
            Situation::BothRight => "That is what the exercise asks for, and your code does it.",
            Situation::CodeWrong => "That is what the exercise asks for, but your code does something else.",
            Situation::IdeaWrong => {
                "Your code agrees with the reference solution here. Your idea does not: read the brief again."
            }
            Situation::BothWrong => {
                "The reference solution agrees with neither your idea nor your code. Read the brief again."
            }
            Situation::BeliefRight => "That is what the exercise asks for.",
            Situation::BeliefWrong => "The reference solution does something else. Read the brief again.",
        };
        ReferenceCheck { situation: self, summary: summary.into() }
    }
}

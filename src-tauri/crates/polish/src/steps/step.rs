//! The steps, in their order.

use super::proposer::Proposer;
use super::{comments, data, name, variables};
use anyhow::Result;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Data,
    Variables,
    Comments,
    Name,
}

impl Step {
    pub const ALL: [Step; 4] = [Step::Data, Step::Variables, Step::Comments, Step::Name];

    pub fn title(self) -> &'static str {
        match self {
            Step::Data => "The new test data",
            Step::Variables => "The new variable names",
            Step::Comments => "The comments",
            Step::Name => "The new name",
        }
    }

    /// None if the step has nothing to improve. A retry leaves numbers alone, since they decide most branches.
    pub fn propose(self, proposer: &mut Proposer, text: &str, is_retry: bool) -> Result<Option<String>> {
        let test = proposer.tested.dissect(text);
        match self {
            Step::Data => data::propose(proposer, text, &test, !is_retry),
            Step::Variables => variables::propose(proposer, text, &test),
            Step::Comments => comments::propose(proposer, text, &test),
            Step::Name => name::propose(proposer, text, &test),
        }
    }
}

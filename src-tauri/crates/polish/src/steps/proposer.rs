//! What every step has to hand.

use crate::asker::Asker;
use crate::tested::Tested;
use anyhow::Result;
use hunch_case::Style;

pub struct Proposer<'a> {
    pub asker: Asker<'a>,
    pub tested: &'a Tested<'a>,
    pub style: &'a Style,
    /// The names of the class's other methods.
    pub taken: &'a [String],
    /// Answers that could not be used.
    pub invalid: usize,
}

impl Proposer<'_> {
    /// The model's answer, if `accept` makes something of it.
    pub(super) fn asked<T>(
        &mut self,
        request: &str,
        start: &str,
        most_tokens: usize,
        accept: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(answer) = self.asker.ask(request, start, most_tokens)? else { return Ok(None) };
        let accepted = accept(&answer);
        self.invalid += usize::from(accepted.is_none());
        Ok(accepted)
    }
}

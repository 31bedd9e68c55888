//! Sentences from the model, for wording that no template has.

use anyhow::Result;
use hunch_case::{Case, Check, Value};
use hunch_model::{Models, Prompt};
use hunch_system::Job;

const MOST_TOKENS: usize = 32;
const DENIALS: [&str; 9] = ["not", "isnt", "isn't", "no", "false", "doesnt", "doesn't", "cant", "can't"];

/// None if the model only repeats the code, or turns the claim round.
pub fn of(models: &Models, case: &Case, job: &Job) -> Result<Option<String>> {
    let prompt = Prompt::scripted(include_str!("paraphrase.txt"), case.reading());
    let said = models.write(prompt, "\n", MOST_TOKENS, job)?.trim().trim_end_matches('.').to_owned();
    let denies = said.to_lowercase().split(' ').any(|word| DENIALS.contains(&word));
    let is_false = matches!(case.expect.check, Check::Value { value: Value::Bool { value: false }, .. });
    Ok((denies == is_false && !said.contains('(')).then_some(said))
}

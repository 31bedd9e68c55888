//! Which of a sheet's labelled examples became cards.

use hunch_case::Case;
use serde::{Deserialize, Serialize};

#[derive(Default, Deserialize)]
pub struct Labels {
    pub kind: String,
    examples: Vec<Labelled>,
}

#[derive(Deserialize)]
struct Labelled {
    inputs: Vec<String>,
    expected: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Counts {
    pub labelled: usize,
    /// Every expected value of it is on a card.
    pub settled: usize,
    pub asked: usize,
}

/// Its words and numbers, so that `{1.0, 2}` is `[1, 2]`.
fn words(text: &str) -> Vec<String> {
    let parts = text.split(|c: char| c.is_whitespace() || "[]{}\"',".contains(c)).filter(|part| !part.is_empty());
    parts.map(|part| part.parse::<f64>().map_or(part.to_lowercase(), |number| number.to_string())).collect()
}

fn values(case: &Case, are_expected: bool) -> Vec<String> {
    case.slots()
        .iter()
        .filter(|slot| slot.is_expected == are_expected)
        .flat_map(|slot| words(&slot.value.plain()))
        .collect()
}

impl Labels {
    pub fn count(&self, settled: &[Case], asked: &[Case]) -> Counts {
        let mut counts = Counts { labelled: self.examples.len(), ..Counts::default() };
        for example in &self.examples {
            let inputs = words(&example.inputs.join(" "));
            // A card about an object has only the steps up to its claim.
            let is_its = |case: &&Case| {
                let own = values(case, false);
                own.iter().all(|it| inputs.contains(it))
                    && (self.kind == "object" || inputs.iter().all(|it| own.contains(it)))
            };
            let is_claimed = |line: &str| {
                let expects = |case: &Case| match values(case, true) {
                    own if case.slots().iter().any(|it| it.is_expected) => {
                        own == words(line) || case.watches_output() && own.join(" ").contains(&words(line).join(" "))
                    }
                    _ => words(line).last().is_some_and(|last| case.reading().to_lowercase().ends_with(last)),
                };
                settled.iter().filter(is_its).any(expects)
            };
            match example
                .expected
                .iter()
                .all(|expected| is_claimed(expected) || expected.contains('\n') && expected.lines().all(is_claimed))
            {
                true => counts.settled += 1,
                false => counts.asked += usize::from(asked.iter().any(|case| is_its(&case))),
            }
        }
        counts
    }
}

//! A counting loop that goes one round short or one over. Only what the student expected can show that.

use crate::history::History;
use hunch_language::{Evaluation, SeenFault, SiteKind};

const HINT: &str = "How many rounds should this loop go, and how many did it go?";

/// The id of the test that ended the loop, and the fault.
pub fn miscounted(history: &History, expected: &str) -> Option<(u32, SeenFault)> {
    let (wanted, taken) = (expected.parse::<f64>().ok()?, history.trace.result.as_ref()?);
    let last = source_of(
        history,
        history.trace.nodes.iter().rfind(|node| node.step <= taken.step && node.value == taken.value)?,
    )?;
    let round = *history.frame_of(last)?.rounds.first()?;
    let in_loop = |site| history.evaluations(site, last.call).filter(move |node| node.step >= round.began);
    let stores: Vec<_> = in_loop(last.site).collect();
    let test = in_loop(history.sites.iter().position(|site| site.repeats == Some(round.site))?).next_back()?;
    // Two values fit a rule too easily.
    if stores.len() < 3 || stores.len() != round.number as usize || test.id < last.id {
        return None;
    }
    let counter = |node: &Evaluation| {
        let mut variables = history.frame_of(node)?.variables.iter();
        variables.find(|held| held.name == history.sites[round.site].name)?.value.text.parse::<f64>().ok()
    };
    let values: Vec<f64> = stores.iter().map(|node| node.value.text.parse().ok()).collect::<Option<_>>()?;
    let mut counters: Vec<f64> = stores.iter().copied().chain([test]).map(counter).collect::<Option<_>>()?;
    // A loop through a range leaves its counter at the last value.
    if history.site(test).op.as_deref() == Some("each") {
        counters[stores.len()] += counters[1] - counters[0];
    }
    let ratio = values[1] / values[0];
    let rules: [&dyn Fn(f64, f64) -> f64; 3] =
        [&|so_far, at| so_far + at, &|so_far, at| so_far * at, &|so_far, _| so_far * ratio];
    let holds =
        |rule: &&dyn Fn(f64, f64) -> f64| (1..values.len()).all(|at| rule(values[at - 1], counters[at]) == values[at]);
    let rule = rules.into_iter().find(holds)?;
    let (name, rounds) = (&history.site(last).text, values.len());
    let (fault, text) = if values[rounds - 2] == wanted {
        (
            "over",
            format!(
                "`{name}` was `{expected}`, as you expected, after round {}. Then the loop went round once more.",
                rounds - 1
            ),
        )
    } else if rule(values[rounds - 1], counters[rounds]) == wanted {
        (
            "short",
            format!(
                "The loop ended after round {rounds}. One more round like the others would have made `{name}` the `{expected}` that you expected."
            ),
        )
    } else {
        return None;
    };
    Some((
        test.id,
        SeenFault {
            name: format!("A loop that is one {fault}"),
            site: test.site,
            text,
            hint: HINT.into(),
            instead: None,
        },
    ))
}

/// The store whose value was handed on unchanged.
fn source_of<'a>(history: &'a History, mut node: &'a Evaluation) -> Option<&'a Evaluation> {
    while history.site(node).kind != SiteKind::Store {
        node = history.inputs(node).find(|input| input.id < node.id && input.value == node.value)?;
    }
    Some(node)
}

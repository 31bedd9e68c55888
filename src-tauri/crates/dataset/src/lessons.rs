//! Examples as the trainer takes them: in small groups that share the start of their prompt.

use crate::Example;
use fastrand::Rng;
use hunch_model::Prompt;

const GROUP: usize = 6;

/// Each is a prompt and its answer. Many programs have a single method, where there is nothing to choose,
/// so half of the groups also list a few methods of other programs.
pub fn lessons(examples: &[Example], seed: u64) -> Vec<Vec<(Prompt, String)>> {
    let mut random = Rng::with_seed(seed);
    let is_method = |line: &&str| line.contains('(') && !line.starts_with("new ") && !line.starts_with("program ");
    let methods: Vec<_> = examples.iter().flat_map(|example| example.listing.lines().filter(is_method)).collect();
    let mut sorted: Vec<_> = examples.iter().collect();
    random.shuffle(&mut sorted);
    sorted.sort_by_key(|example| &example.listing);
    let groups = sorted.chunk_by(|a, b| a.listing == b.listing).flat_map(|alike| alike.chunks(GROUP));
    let lesson = |group: &[&Example]| {
        let mut lines: Vec<_> = group[0].listing.lines().collect();
        let said = group
            .iter()
            .flat_map(|example| hunch_syntax::words(&example.say))
            .chain(hunch_syntax::words(&group[0].listing));
        let said: Vec<_> = said.collect();
        for _ in 0..if lines.len() < 6 && lines.len() > 2 && random.bool() { random.usize(1..4) } else { 0 } {
            let Some(other) = random.choice(&methods) else { break };
            let name = other.split('(').next().and_then(|start| start.rsplit(' ').next()).unwrap_or_default();
            if !hunch_syntax::words(name).iter().any(|word| said.contains(word)) {
                lines.insert(random.usize(1..lines.len()), other);
            }
        }
        let prompt = |example: &Example| hunch_engine::tuned_prompt(format!("{} {}", lines.join("\n"), example.say));
        group.iter().map(|example| (prompt(example), example.answer.clone())).collect()
    };
    groups.map(lesson).collect()
}

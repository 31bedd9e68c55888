//! Examples as the trainer takes them: in groups that share the start of their prompt.

use crate::Example;
use fastrand::Rng;
use hunch_case::notation::EARLIER;
use hunch_clarify::Briefing;
use hunch_model::Prompt;
use hunch_read::tuned_prompt;

const GROUP: usize = 16;

/// Each is a prompt and its answer. About half of the groups also repair one slip.
pub fn lessons(examples: &[Example], seed: u64) -> Vec<Vec<(Prompt, String)>> {
    let mut random = Rng::with_seed(seed);
    let mut sorted: Vec<_> = examples.iter().collect();
    random.shuffle(&mut sorted);
    sorted.sort_by_key(|example| &example.listing);
    let groups = sorted.chunk_by(|a, b| a.listing == b.listing).flat_map(|alike| alike.chunks(GROUP));
    let briefing = |example: &Example| Briefing::new(&example.listing, &example.say);
    let lesson = |group: &[&Example]| {
        let mut lesson: Vec<(Briefing, &str)> = Vec::new();
        for example in group {
            if let Some((say, answer)) = &example.earlier {
                lesson.push((briefing(example), EARLIER));
                lesson.push((Briefing::new(&example.listing, say).then(answer, &example.say), &example.answer));
            } else {
                lesson.push((briefing(example), &example.answer));
            }
        }
        let repair = group.iter().find_map(|example| {
            let slip = example.slip.as_ref()?;
            Some((briefing(example).after(&slip.answer, &slip.fault), example.answer.as_str()))
        });
        lesson.extend(repair.filter(|_| random.bool()));
        lesson.into_iter().map(|(briefing, answer)| (tuned_prompt(&briefing), answer.into())).collect()
    };
    groups.map(lesson).collect()
}

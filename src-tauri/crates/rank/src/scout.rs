//! A look ahead at the classes that a change is likeliest to break.
//!
//! Tests may share static fields, so the run that counts keeps their usual order. Ranking only brings its first
//! failure forward, by running a few whole classes alone before it.

use crate::index::innermost;
use crate::on_save::OnSave;
use crate::ranking::Ranked;
use hunch_language::{TestId, TestOutcome};
use std::collections::HashMap;

/// For a test that has never run.
const GUESSED_MS: u64 = 100;
/// A shorter wait is not worth running anything twice.
const UNNOTICED_MS: u64 = 100;
const MOST_CLASSES: usize = 12;

fn top_class(class: &str) -> &str {
    class.split('$').next().unwrap_or(class)
}

impl OnSave {
    /// Best first, those of `order` that the run would keep waiting. They take at most half as long as it does.
    pub(crate) fn worth_scouting<'a>(&self, order: &'a [TestId], ranked: &[Ranked]) -> Vec<&'a TestId> {
        let (tests, mut expected) = (self.tests(), HashMap::<_, u64>::new());
        for test in &tests {
            let ms = self.kept.history.of(&test.key()).map_or(GUESSED_MS, |past| past.ms + 1);
            *expected.entry(top_class(test.class)).or_default() += ms;
        }
        let (mut total, mut waiting) = (0, HashMap::new());
        for class in order {
            let ms = expected.get(class.class.as_str()).copied().unwrap_or(GUESSED_MS);
            waiting.insert(class.class.as_str(), (class, total, ms));
            total += ms;
        }
        let (best, mut spent) = (ranked.iter().filter_map(|it| waiting.remove(top_class(tests[it.at].class))), 0);
        best.take(MOST_CLASSES)
            .filter(|(_, wait, ms)| *wait >= ms + UNNOTICED_MS)
            .take_while(|(.., ms)| {
                spent += ms;
                spent <= total / 2
            })
            .map(|(class, ..)| class)
            .collect()
    }

    /// Whether a test that failed alone uses static fields that a class before it in `order` also does.
    pub(crate) fn may_need_others(&self, failed: &TestOutcome, order: &[TestId]) -> bool {
        let (index, history) = (&self.kept.index, &self.kept.history);
        let names = |test_class: &str, class: &str| {
            let file = index.test_classes.get(test_class).and_then(|file| index.files.get(file));
            file.is_some_and(|file| file.names.contains(innermost(class)))
        };
        let earlier: Vec<_> =
            order.iter().map(|it| it.class.as_str()).take_while(|class| *class != failed.top_class()).collect();
        let tests = self.tests();
        let pasts: Vec<_> = tests
            .iter()
            .filter(|test| earlier.contains(&top_class(test.class)))
            .map(|test| history.of(&test.key()).filter(|past| !past.touched.is_empty()))
            .collect();
        let is_used_here = |class: &&str| {
            names(failed.top_class(), class) || failed.touched.iter().any(|it| it.split('#').next() == Some(*class))
        };
        let is_used_earlier = |class: &str| {
            let numbers = history.numbers(class, None);
            earlier.iter().any(|test_class| names(test_class, class))
                || pasts.iter().any(|past| past.is_none_or(|it| it.touched.iter().any(|at| numbers.contains(at))))
        };
        let stateful = index.files.values().filter(|file| file.has_state).flat_map(|file| &file.classes);
        let (own, mut used) = (failed.top_class(), stateful.map(|class| class.name.as_str()).filter(is_used_here));
        used.any(|class| {
            if top_class(class) == own { earlier.iter().any(|it| names(it, class)) } else { is_used_earlier(class) }
        })
    }
}

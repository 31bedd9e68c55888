//! A score for each test, given a change. The highest runs first.

use crate::change::{Change, Chunk};
use crate::history::{History, Past};
use crate::index::{Index, Test, innermost};
use crate::reach::Callers;
use crate::words::Bm25;
use hunch_model::cosine;
use serde::Serialize;

/// A change of more methods than this is ranked by its largest.
pub const MOST_CHUNKS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Ranker {
    /// The fast rankers and recent failures together
    Default,
    /// The words that a test shares with the change
    Bm25,
    /// The embedding of the whole change
    #[value(alias = "embeddings", alias = "whole")]
    Embedding,
    /// The embedding of the nearest changed method
    Chunks,
    /// The changed methods that a test entered when it last ran
    Coverage,
    /// The default, with its first tests put in order by the language model
    Model,
}

/// Unit vectors: one for each test, and one for each chunk.
pub struct Embedded<'a> {
    pub tests: Vec<&'a [f32]>,
    pub chunks: Vec<Vec<f32>>,
}

pub struct Evidence<'a> {
    pub index: &'a Index,
    pub history: &'a History,
    pub tests: &'a [Test<'a>],
    pub change: &'a Change,
    pub chunks: &'a [&'a Chunk],
}

fn scaled(mut scores: Vec<f32>) -> Vec<f32> {
    let highest = scores.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    scores.iter_mut().for_each(|score| *score /= highest);
    scores
}

/// The places of the scores, highest first, and equal ones in their own order.
pub fn order(scores: &[f32]) -> Vec<usize> {
    let mut places: Vec<_> = (0..scores.len()).collect();
    places.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    places
}

impl Embedded<'_> {
    pub fn nearest(&self) -> Vec<f32> {
        self.tests.iter().map(|test| self.chunks.iter().map(|chunk| cosine(test, chunk)).fold(0.0, f32::max)).collect()
    }
}

impl<'a> Evidence<'a> {
    fn bm25(&self) -> Bm25<'a> {
        Bm25::new(&self.tests.iter().filter_map(|test| test.method.words.as_ref()).collect::<Vec<_>>())
    }

    fn pasts(&self) -> Vec<Option<&'a Past>> {
        self.tests.iter().map(|test| self.history.of(&test.key())).collect()
    }

    pub fn by_words(&self) -> Vec<f32> {
        self.bm25().scores(&self.chunks.iter().map(|chunk| chunk.query()).collect::<Vec<_>>().join("\n"))
    }

    /// For each test, 1 if it is known to enter the chunk, and less if only its names suggest that.
    fn entering(&self, chunk: &'a Chunk, pasts: &[Option<&Past>], callers: &Callers<'a>) -> Vec<f32> {
        let numbers = self.history.numbers(&chunk.class, chunk.method.as_deref());
        let distances =
            chunk.method.as_deref().map(|method| callers.distances(&chunk.class, method)).unwrap_or_default();
        let score = |(test, past): (&Test, &Option<&Past>)| {
            let by_names = match distances.get(&(test.method.class.as_str(), test.method.name.as_str())) {
                Some(steps) => 1.0 - 0.15 * *steps as f32,
                None if chunk.method.is_none()
                    && self.index.files[test.file].names.contains(innermost(&chunk.class)) =>
                {
                    0.5
                }
                None => 0.0,
            };
            match past {
                Some(past) if numbers.iter().any(|number| past.touched.binary_search(number).is_ok()) => 1.0,
                // The change itself may have added the call.
                Some(past) if !numbers.is_empty() && !past.touched.is_empty() => 0.3 * by_names,
                _ => by_names,
            }
        };
        self.tests.iter().zip(pasts).map(score).collect()
    }

    pub fn by_coverage(&self) -> Vec<f32> {
        let (pasts, callers, mut scores) = (self.pasts(), Callers::of(self.index), vec![0.0; self.tests.len()]);
        for chunk in self.chunks {
            scores.iter_mut().zip(self.entering(chunk, &pasts, &callers)).for_each(|(sum, score)| *sum += score);
        }
        scores
    }

    /// Each changed method gets its own queue of tests, and the queues take turns, so that none waits behind another.
    pub fn fused(&self, embedded: Option<&Embedded>) -> Vec<f32> {
        let (bm25, pasts, callers) = (self.bm25(), self.pasts(), Callers::of(self.index));
        let edited: std::collections::HashSet<_> =
            self.change.chunks.iter().map(|it| (it.class.as_str(), it.method.as_deref())).collect();
        let own = |(test, past): (&Test, &Option<&Past>)| {
            let is_fresh = past.is_none() || edited.contains(&(test.method.class.as_str(), Some(&test.method.name)));
            let failed = past
                .and_then(|past| past.failed_in)
                .map_or(0.0, |run| 0.5f32.powi((self.history.runs - run).min(30) as i32));
            let slowness = past.map_or(0.0, |past| (past.ms as f32 / 1000.0).min(1.0));
            0.15 * f32::from(u8::from(is_fresh)) + 0.6 * failed - 0.4 * slowness
        };
        let own: Vec<_> = self.tests.iter().zip(&pasts).map(own).collect();
        let mut scores: Vec<_> = own.iter().map(|own| own * 0.01).collect();
        for (nth, chunk) in self.chunks.iter().enumerate() {
            let (entering, named, worded) = (
                self.entering(chunk, &pasts, &callers),
                scaled(bm25.scores(&chunk.title())),
                scaled(bm25.scores(&chunk.text)),
            );
            let meaning = |at: usize| embedded.map_or(0.0, |it| cosine(it.tests[at], &it.chunks[nth]));
            let fit: Vec<_> = (0..own.len())
                .map(|at| 2.0 * entering[at] + 0.5 * named[at] + 0.4 * worded[at] + 0.4 * meaning(at) + own[at])
                .collect();
            let weight =
                if chunk.method.is_some() { (1.0 + chunk.lines.len() as f32).ln().clamp(0.7, 2.0) } else { 0.7 };
            for (place, at) in order(&fit).into_iter().enumerate() {
                scores[at] += weight * (0.05 + entering[at]) / (1.0 + place as f32);
            }
        }
        scaled(scores)
    }
}

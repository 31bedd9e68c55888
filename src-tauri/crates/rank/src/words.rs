//! BM25 over the words inside identifiers.

use hunch_language::Words;
use hunch_language::identifiers::{split, words};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashMap};

const SATURATION: f32 = 1.2;
const LENGTH_WEIGHT: f32 = 0.75;

/// A test's words with their counts, in the order in which each first appears.
#[derive(Serialize, Deserialize)]
pub struct Bag(Vec<(String, u32)>);

impl Bag {
    pub fn of(code: &str, language: &Words) -> Bag {
        let (mut bag, mut places) = (Vec::new(), HashMap::new());
        for word in words(code, language) {
            let at = *places.entry(word.clone()).or_insert(bag.len());
            if at == bag.len() {
                bag.push((word, 0));
            }
            bag[at].1 += 1;
        }
        Bag(bag)
    }

    /// What is embedded. A test's name and first calls say what it is about.
    pub fn opening(&self) -> String {
        self.0.iter().take(40).map(|(word, _)| word.as_str()).collect::<Vec<_>>().join(" ")
    }
}

pub struct Bm25<'a> {
    /// For each word, the tests that have it and its weight in each.
    postings: HashMap<&'a str, Vec<(usize, f32)>>,
    count: usize,
}

impl<'a> Bm25<'a> {
    pub fn new(bags: &[&'a Bag]) -> Bm25<'a> {
        let length = |bag: &Bag| bag.0.iter().map(|(_, count)| *count as f32).sum::<f32>();
        let (usual, mut postings) =
            (bags.iter().map(|bag| length(bag)).sum::<f32>() / bags.len().max(1) as f32, HashMap::<_, Vec<_>>::new());
        for (at, bag) in bags.iter().enumerate() {
            let damping = SATURATION * (1.0 - LENGTH_WEIGHT + LENGTH_WEIGHT * length(bag) / usual);
            for (word, count) in &bag.0 {
                postings
                    .entry(word.as_str())
                    .or_default()
                    .push((at, *count as f32 * (SATURATION + 1.0) / (*count as f32 + damping)));
            }
        }
        Bm25 { postings, count: bags.len() }
    }

    pub fn scores(&self, query: &str) -> Vec<f32> {
        let mut scores = vec![0.0; self.count];
        for found in BTreeSet::from_iter(split(query)).iter().filter_map(|word| self.postings.get(word.as_str())) {
            let rarity = (1.0 + (self.count as f32 - found.len() as f32 + 0.5) / (found.len() as f32 + 0.5)).ln();
            found.iter().for_each(|(at, weight)| scores[*at] += rarity * weight);
        }
        scores
    }
}

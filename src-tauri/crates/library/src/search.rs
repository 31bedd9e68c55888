//! Every built-in entry in a file's language, and those of the student's that look like it, by vector and by full text together.

use crate::{Entry, Library, chunks};
use anyhow::Result;
use hunch_model::cosine;
use hunch_system::Job;
use hunch_workspace::Target;
use std::collections::{BTreeSet, HashMap};

const MOST_QUERIES: usize = 8;
const MOST_QUERY_WORDS: usize = 60;
const CHUNKS_PER_QUERY: usize = 60;
const MOST_HITS: usize = 50;

pub(crate) struct Hit {
    pub entry: Entry,
    /// Between the nearest two of its methods and the file's.
    pub cosine: f32,
}

impl Library {
    /// Best first. With no `job`, it never waits for an index to be built.
    pub(crate) fn search(&self, target: &Target, job: Option<&Job>) -> Result<Vec<Hit>> {
        let embedder = self.embedder()?;
        let members =
            target.api.targets().flat_map(|class| class.methods.iter().chain(class.program.iter().map(|it| &it.main)));
        let shapes: BTreeSet<_> = members.map(chunks::shape).collect();
        let mut texts = chunks::texts(&*target.language, target.text());
        // Getters are alike everywhere. The longest methods say what a file is about.
        texts.sort_by_key(|text| std::cmp::Reverse(text.len()));
        let query = |text: &String| {
            let words: BTreeSet<_> =
                text.split(' ').take(MOST_QUERY_WORDS).chain(shapes.iter().map(String::as_str)).collect();
            Ok((embedder.embed(text)?, Vec::from_iter(words).join(" ")))
        };
        let queries = texts.iter().take(MOST_QUERIES).map(query).collect::<Result<Vec<_>>>()?;

        let mut hits = Vec::new();
        for is_built_in in [true, false] {
            let Some(store) = (if is_built_in { self.built_in(job) } else { self.own(job) })? else { continue };
            // Under meaningless names the right problem can rank anywhere, and the built-in ones are few.
            let (most_chunks, most_hits) =
                if is_built_in { (usize::MAX, usize::MAX) } else { (CHUNKS_PER_QUERY, MOST_HITS) };
            let mut best = HashMap::<String, (usize, f32)>::new();
            for (rows, (vector, _)) in store.search(&queries, most_chunks)?.into_iter().zip(&queries) {
                for (place, row) in rows.iter().enumerate() {
                    let known = best.entry(row.texts[0].clone()).or_insert((place, -1.0));
                    *known = (known.0.min(place), known.1.max(cosine(vector, &row.vector)));
                }
            }
            let mut ids: Vec<_> = best.keys().map(String::as_str).collect();
            ids.sort_by_key(|id| (best[*id].0, *id));
            ids.truncate(most_hits);
            let is_in_language =
                |entry: &Entry| entry.language(&self.languages).words().name == target.language.words().name;
            hits.extend(store.get(&ids)?.into_iter().filter(is_in_language).map(|entry| (best[&entry.id], entry)));
        }
        hits.sort_by(|a, b| (a.0.0, &a.1.id).cmp(&(b.0.0, &b.1.id)));
        Ok(hits.into_iter().map(|((_, cosine), entry)| Hit { entry, cosine }).collect())
    }
}

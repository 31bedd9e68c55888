//! Putting a project's tests in order for a change.

use crate::change::Change;
use crate::on_save::OnSave;
use crate::rankers::{self, Embedded, Evidence, MOST_CHUNKS, Ranker};
use crate::vectors::Vectors;
use anyhow::Result;
use hunch_model::{MAX_ANSWERS, Prompt};
use hunch_system::Job;
use serde::Serialize;

/// The default ranker waits for this many embeddings at most, and otherwise does without.
const FEW: usize = 8;
/// So few tests have run before the embedding model has loaded.
const SMALL_SUITE: usize = 30;

#[derive(Clone, Debug, Serialize)]
pub struct Ranked {
    pub name: String,
    pub score: f32,
    pub file: String,
    pub line: u32,
    /// Its place among [`OnSave::tests`].
    #[serde(skip)]
    pub at: usize,
}

/// Keeps the tests in a file or folder. If it has none, it is code under test, and they all stay.
pub fn keep_within(ranked: &mut Vec<Ranked>, path: &str) {
    let is_within = |test: &Ranked| std::path::Path::new(&test.file).starts_with(path);
    if ranked.iter().any(is_within) {
        ranked.retain(is_within);
    }
}

impl OnSave {
    /// Work for an idle moment: a first baseline, and after a first run the embeddings of a suite that is worth ranking.
    pub fn prepare(&mut self, job: &Job) -> Result<()> {
        self.with_index(job, |it| match it.kept.history.baseline {
            None => it.set_baseline(),
            Some(_) if it.kept.history.runs > 0 && it.tests().len() > SMALL_SUITE => it.embed_tests(job),
            Some(_) => Ok(()),
        })
    }

    fn openings(&self) -> Vec<String> {
        self.tests().iter().filter_map(|test| test.method.words.as_ref()).map(|words| words.opening()).collect()
    }

    /// Embeds the tests that are new, so that the default ranker can use them all from now on.
    pub fn embed_tests(&mut self, job: &Job) -> Result<()> {
        let texts = self.openings();
        self.open_vectors()?.of_tests(&texts, job).map(drop)
    }

    fn open_vectors(&mut self) -> Result<&mut Vectors> {
        let vectors = self.vectors.take().map_or_else(|| Vectors::open(&self.models.store, &self.folder), Ok)?;
        Ok(self.vectors.insert(vectors))
    }

    /// Every test, best first.
    pub fn rank(&mut self, change: &Change, by: Ranker, job: &Job) -> Result<Vec<Ranked>> {
        let mut chunks = change.telling();
        chunks.sort_by_key(|chunk| std::cmp::Reverse(chunk.text.len()));
        chunks.truncate(MOST_CHUNKS);
        let texts = if matches!(by, Ranker::Bm25 | Ranker::Coverage) { Vec::new() } else { self.openings() };
        let uses_vectors = match by {
            Ranker::Embedding | Ranker::Chunks => self.open_vectors().map(|_| true)?,
            _ => {
                texts.len() > SMALL_SUITE
                    && !chunks.is_empty()
                    && self.open_vectors().is_ok_and(|it| it.missing(&texts) <= FEW)
            }
        };
        let embedded = match self.vectors.as_mut().filter(|_| uses_vectors) {
            Some(vectors) => {
                let queries: Vec<_> = chunks.iter().map(|chunk| chunk.query()).collect();
                let (queries, most) =
                    if by == Ranker::Embedding { (vec![queries.join("\n")], 500) } else { (queries, 40) };
                let words = self.workspace.project.language.words();
                let chunks = queries.iter().map(|query| vectors.of_code(query, words, most)).collect::<Result<_>>()?;
                Some(Embedded { chunks, tests: vectors.of_tests(&texts, job)? })
            }
            None => None,
        };
        let (index, history) = (&self.kept.index, &self.kept.history);
        let tests = index.tests();
        let evidence = Evidence { index, history, tests: &tests, change, chunks: &chunks };
        let scores = match (by, &embedded) {
            (Ranker::Bm25, _) => evidence.by_words(),
            (Ranker::Coverage, _) => evidence.by_coverage(),
            (Ranker::Embedding | Ranker::Chunks, Some(embedded)) => embedded.nearest(),
            _ => evidence.fused(embedded.as_ref()),
        };
        let ranked = |at: usize| Ranked {
            name: tests[at].name(),
            score: scores[at],
            file: tests[at].file.into(),
            line: tests[at].method.line,
            at,
        };
        let mut ranked: Vec<_> = rankers::order(&scores).into_iter().map(ranked).collect();
        if by == Ranker::Model && !chunks.is_empty() && !ranked.is_empty() {
            let code = chunks
                .iter()
                .map(|chunk| chunk.query().chars().take(300).collect::<String>())
                .take(4)
                .collect::<Vec<_>>();
            self.rerank(&code.join("\n"), &mut ranked[..MAX_ANSWERS.min(tests.len())], job)?;
        }
        Ok(ranked)
    }

    /// By how much likelier the change makes each test's name. The scores keep their places.
    fn rerank(&self, code: &str, top: &mut [Ranked], job: &Job) -> Result<()> {
        job.stage("Asking the model");
        let names: Vec<String> = top
            .iter()
            .map(|test| test.name.chars().rev().take(48).collect::<Vec<_>>().into_iter().rev().collect())
            .collect();
        let ask = |user: &str| {
            let prompt = Prompt::scripted(include_str!("rerank.txt"), user.into());
            self.models.score(prompt, names.clone(), job)
        };
        let gains: Vec<_> = ask(code)?.iter().zip(ask("(unknown)")?).map(|(given, anyway)| given - anyway).collect();
        let before = top.to_vec();
        for (place, at) in rankers::order(&gains).into_iter().enumerate() {
            top[place] = Ranked { score: before[place].score, ..before[at].clone() };
        }
        Ok(())
    }
}

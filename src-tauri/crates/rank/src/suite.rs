//! A project's tests, with everything that is kept in the cache to rank and run them.

use crate::build::Built;
use crate::change::Change;
use crate::history::History;
use crate::index::{Index, Test};
use crate::rankers::{self, Embedded, Evidence, MOST_CHUNKS, Ranker};
use crate::vectors::Vectors;
use anyhow::Result;
use hunch_engine::{Engine, OwnTest};
use hunch_java::Project;
use hunch_model::{MAX_ANSWERS, Prompt};
use hunch_system::{Job, disk, fingerprint};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

/// Part of the folder's name, so that another version starts afresh.
const VERSION: u32 = 1;
const KEPT: &str = "suite.json";
/// It exists while the folder of classes may be ahead of what is kept.
pub(crate) const BUILDING: &str = "building";
/// The default ranker waits for this many embeddings at most, and otherwise does without.
const FEW: usize = 8;
/// So few tests have run before the embedding model has loaded.
const SMALL_SUITE: usize = 30;

pub struct Suite {
    pub(crate) engine: Engine,
    pub project: Project,
    /// Whether a run also works out the coverage of the changed code, which takes a second run.
    pub measures_coverage: bool,
    pub(crate) folder: PathBuf,
    pub(crate) kept: Kept,
    /// When the file was written that `kept` came from or went to.
    saved: Option<SystemTime>,
    pub(crate) is_dirty: bool,
    vectors: Option<Vectors>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Kept {
    pub index: Index,
    pub history: History,
    pub built: Built,
}

#[derive(Clone, Debug, Serialize)]
pub struct Ranked {
    pub name: String,
    pub score: f32,
    pub file: String,
    pub line: u32,
    /// Its place among [`Suite::tests`].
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

pub(crate) fn key_of(test: &OwnTest) -> String {
    format!("{}#{}", test.class, test.name.split_once('.').unwrap_or_default().1)
}

fn read<T: DeserializeOwned + Default>(path: PathBuf) -> T {
    fs::read(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

impl Suite {
    /// Reads nothing yet.
    pub fn new(engine: &Engine, project: &Project) -> Suite {
        let folder = engine.folders().cache.join("suites").join(format!("{VERSION}-{}", engine.origin(&project.root)));
        Suite {
            engine: engine.clone(),
            project: project.clone(),
            measures_coverage: false,
            folder,
            kept: Kept::default(),
            saved: None,
            is_dirty: false,
            vectors: None,
        }
    }

    /// Does `work` on an index that is up to date, while no other Hunch uses this project's folder.
    pub fn session<T>(&mut self, job: &Job, work: impl FnOnce(&mut Suite) -> Result<T>) -> Result<T> {
        if self.is_busy() {
            job.stage("Waiting for another Hunch to finish with these tests");
        }
        let _turn = disk::lock(&self.folder.join("lock"))?;
        if self.written() != self.saved {
            (self.kept, self.saved) = (read(self.folder.join(KEPT)), self.written());
        }
        if self.folder.join(BUILDING).exists() {
            (self.kept.built, self.is_dirty) = (Built::default(), true);
        }
        let done = self.kept.index.update(&self.project, job).and_then(|changed| {
            self.is_dirty |= changed;
            work(self)
        });
        if std::mem::take(&mut self.is_dirty) {
            disk::write(&self.folder.join(KEPT), serde_json::to_vec(&self.kept)?)?;
            self.saved = self.written();
        }
        let _ = fs::remove_file(self.folder.join(BUILDING));
        done
    }

    /// Whether another Hunch is at work on this project's tests.
    pub fn is_busy(&self) -> bool {
        fs::File::open(self.folder.join("lock"))
            .is_ok_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)))
    }

    fn written(&self) -> Option<SystemTime> {
        fs::metadata(self.folder.join(KEPT)).and_then(|about| about.modified()).ok()
    }

    pub fn tests(&self) -> Vec<Test<'_>> {
        self.kept.index.tests()
    }

    /// Work for an idle moment: a first baseline, and after a first run the embeddings of a suite that is worth ranking.
    pub fn prepare(&mut self, job: &Job) -> Result<()> {
        self.session(job, |suite| match suite.kept.history.baseline {
            None => suite.set_baseline(),
            Some(_) if suite.kept.history.runs > 0 && suite.tests().len() > SMALL_SUITE => suite.embed_tests(job),
            Some(_) => Ok(()),
        })
    }

    pub fn forget_runs(&mut self) {
        (self.kept.history, self.is_dirty) = (History::default(), true);
    }

    /// Notes a run that was made elsewhere.
    pub fn note_run(&mut self, tests: &[OwnTest]) -> Result<()> {
        self.kept.history.runs += 1;
        for test in tests {
            let failed = matches!(test.outcome.as_str(), "failed" | "stopped");
            self.kept.history.note(&key_of(test), test.elapsed_ms, failed);
        }
        self.set_baseline()
    }

    /// From now on, changes are measured from the sources as the index has them.
    pub fn set_baseline(&mut self) -> Result<()> {
        self.kept.history.data = self.project.data_versions()?;
        let (texts, mut baseline) = (self.folder.join("texts"), self.kept.history.baseline.take().unwrap_or_default());
        baseline.retain(|path, _| self.kept.index.files.contains_key(path));
        fs::create_dir_all(&texts)?;
        for (path, file) in &self.kept.index.files {
            // A file that was saved again meanwhile keeps its older baseline.
            if let Some(read) = (baseline.get(path) != Some(&file.hash)).then(|| self.project.read(path).ok()).flatten()
                && fingerprint(&read.text) == file.hash
            {
                fs::write(texts.join(&file.hash), read.text).map_err(|error| disk::explain("save", &texts, &error))?;
                baseline.insert(path.clone(), file.hash.clone());
            }
        }
        let wanted: std::collections::HashSet<_> = baseline.values().map(String::as_str).collect();
        let unused =
            fs::read_dir(&texts)?.flatten().filter(|text| !wanted.contains(&*text.file_name().to_string_lossy()));
        unused.for_each(|text| drop(fs::remove_file(text.path())));
        (self.kept.history.baseline, self.is_dirty) = (Some(baseline), true);
        Ok(())
    }

    /// Since a git revision, or else since the last run. Before the first, since git's HEAD if there is one.
    pub fn change(&self, revision: Option<&str>) -> Result<Change> {
        let baseline = match (revision, &self.kept.history.baseline) {
            (Some(revision), _) => return Change::since(&self.project, revision),
            (None, None) => return Ok(Change::since(&self.project, "HEAD").unwrap_or_default()),
            (None, Some(baseline)) => baseline,
        };
        let (files, mut change) = (&self.kept.index.files, Change::default());
        for path in files.keys().chain(baseline.keys().filter(|path| !files.contains_key(*path))) {
            if baseline.get(path) != files.get(path).map(|file| &file.hash) {
                let old =
                    baseline.get(path).and_then(|hash| fs::read_to_string(self.folder.join("texts").join(hash)).ok());
                change.add(
                    path,
                    &old.unwrap_or_default(),
                    &self.project.read(path).map(|read| read.text).unwrap_or_default(),
                );
            }
        }
        let (before, now) = (&self.kept.history.data, self.project.data_versions()?);
        let data = now.keys().chain(before.keys().filter(|file| !now.contains_key(*file)));
        change.files.extend(data.filter(|file| before.get(*file) != now.get(*file)).cloned());
        Ok(change)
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
        let vectors = self.vectors.take().map_or_else(|| Vectors::open(&self.engine, &self.folder), Ok)?;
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
                let chunks = queries.iter().map(|query| vectors.of_code(query, most)).collect::<Result<_>>()?;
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
            let prompt =
                Prompt { system: include_str!("rerank.txt").trim().into(), user: user.into(), ..Prompt::default() };
            self.engine.score(prompt, names.clone(), job)
        };
        let gains: Vec<_> = ask(code)?.iter().zip(ask("(unknown)")?).map(|(given, anyway)| given - anyway).collect();
        let before = top.to_vec();
        for (place, at) in rankers::order(&gains).into_iter().enumerate() {
            top[place] = Ranked { score: before[place].score, ..before[at].clone() };
        }
        Ok(())
    }
}

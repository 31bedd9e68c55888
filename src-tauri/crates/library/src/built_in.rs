//! The problems that come with Hunch. `verified.jsonl` is what running their cases showed.

use crate::entry::BUILT_IN;
use crate::store::Store;
use crate::{Entry, Example, Library};
use anyhow::{Context, Result, anyhow, ensure};
use hunch_case::notation;
use hunch_language::{Code, Languages, Private};
use hunch_system::{Job, fingerprint};
use hunch_workspace::{Origin, Outcome, Share, Target, coverage_of, try_cases};
use serde::Deserialize;
use std::path::Path;

const VERIFIED: &str = include_str!("../../../../datasets/library/verified.jsonl");
/// Part of the index's name. It changes with the way that code is cut into chunks.
const INDEX_VERSION: u32 = 1;

pub fn count() -> usize {
    VERIFIED.lines().count()
}

impl Library {
    pub fn built_in_entries() -> Result<Vec<Entry>> {
        Ok(VERIFIED.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
    }

    /// Indexed once into the cache. With no `job` to report to, it is passed over until then.
    pub(crate) fn built_in(&self, job: Option<&Job>) -> Result<Option<Store<'_>>> {
        let name = format!("library/{INDEX_VERSION}-{}", fingerprint(VERIFIED));
        let (shipped, folder) = (self.folders.resource(&name), self.folders.cache.join(name));
        // Where Hunch is installed it cannot write, not even a lock.
        if shipped != folder && !folder.exists() {
            copy_whole(&shipped, &folder)
                .context("Hunch cannot copy the built-in library's index. Check the free disk space")?;
        }
        if job.is_none() && !Store::mark(self, &folder)?.exists() {
            return Ok(None);
        }
        let advice =
            || format!("Hunch cannot use the built-in library's index. Delete {} to have it rebuilt", folder.display());
        let store = Store::open(self, &folder).with_context(advice)?;
        if let Some(job) = job.filter(|_| !store.is_indexed()) {
            if store.count()? < count() {
                store.put(&Library::built_in_entries()?, job)?;
            }
            store.index(job)?;
        }
        Ok(Some(store))
    }
}

fn copy_whole(from: &Path, to: &Path) -> Result<()> {
    let _turn = Store::lock(to)?;
    let stage = to.with_extension("new");
    if !to.exists() {
        for entry in walkdir::WalkDir::new(from)
            .into_iter()
            .filter(|entry| !entry.as_ref().is_ok_and(|it| it.file_type().is_dir()))
        {
            let path = entry?.into_path();
            hunch_system::disk::write(&stage.join(path.strip_prefix(from)?), std::fs::read(&path)?)?;
        }
        hunch_system::disk::rename(stage, to)?;
    }
    Ok(())
}

#[derive(Deserialize)]
struct Problem {
    title: String,
    cases: Vec<Said>,
}

#[derive(Deserialize)]
struct Said {
    belief: String,
    /// The same claim in the notation.
    exact: String,
}

/// Runs the cases of the problem in the folder `id` of `library`. Every one must pass. It runs in `place`, an empty folder.
pub fn verify(languages: &Languages, library: &Path, id: &str, place: &Path, job: &Job) -> Result<Entry> {
    let folder = &library.join(id);
    let problem: Problem = serde_json::from_slice(&std::fs::read(folder.join("problem.json"))?)?;
    let project = languages.open(folder, Some(folder))?;
    let unit = project.unit(project.files()?.first().context("it has no source file")?)?;
    let place = Code { project: place.into(), ..Code::default() };
    let target = Target::compile(&project.language, unit, place, Private::default(), job)??;
    let mut cases = Vec::new();
    for Said { exact, .. } in &problem.cases {
        let read = notation::parse(exact, &target.api, None).map_err(|fault| anyhow!("`{exact}`: {fault}"))?.cases;
        ensure!(read.len() == 1, "`{exact}` is not one claim");
        cases.extend(read);
    }
    let mut cards = try_cases(&target, cases, "", Origin::Belief, job)?;
    for (card, said) in cards.iter_mut().zip(&problem.cases) {
        ensure!(card.verdict.outcome == Outcome::Passed, "`{}` does not pass as {}", said.exact, card.reading());
        card.belief.clone_from(&said.belief);
    }
    let coverage = coverage_of(&target, cards.iter().map(|card| card.probes.clone()).collect(), job)?;
    Ok(Entry {
        id: id.into(),
        title: problem.title,
        origin: BUILT_IN.into(),
        code: target.text().into(),
        examples: cards.iter().filter_map(Example::of).collect(),
        coverage: coverage.as_ref().map(Share::from).unwrap_or_default(),
        changed_ms: 0,
    })
}

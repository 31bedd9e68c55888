//! Whether the library finds the right problem, and what searching it costs a belief.

use crate::projects::{entries, stage};
use anyhow::{Result, ensure};
use hunch_app::{Hunch, open_sample, samples};
use hunch_eval::figures::{Figures, median, model_of, note, rounded, timed};
use hunch_library::{Entry, Library};
use hunch_read::Focus;
use hunch_system::{Folders, Job};
use hunch_workspace::{Memory, Reply, Workspace};
use serde_json::json;
use std::path::Path;
use std::sync::Arc;

const ROUNDS: usize = 8;

/// A library that has learnt nothing, in `data`.
fn library_in(hunch: &Hunch, data: &Path) -> Arc<Library> {
    Arc::new(Library::new(
        &Folders { data: data.into(), ..hunch.folders.clone() },
        &hunch.languages,
        &hunch.models.store,
    ))
}

/// `set` has the folders `renamed` and `rewritten`, whose programs are named after the problem that they solve, and `absent`.
pub fn accuracy(hunch: &Hunch, set: &Path) -> Result<Figures> {
    let (data, work, job) = (tempfile::tempdir()?, tempfile::tempdir()?, Job::quiet());
    let (library, mut rows, mut counts) = (library_in(hunch, data.path()), Vec::new(), Vec::new());
    for kind in ["renamed", "rewritten", "absent"] {
        let (programs, mut right, mut by_vector) = (entries(&set.join(kind))?, 0, 0);
        for program in &programs {
            let (name, (workspace, file)) =
                (program.file_name().unwrap_or_default().to_string_lossy(), stage(hunch, program, work.path())?);
            let target = workspace.target(&file, &job)??;
            let (found, ms) = timed(|| library.candidates(&target, &job));
            let (found, wanted) = (found?, (kind != "absent").then_some(&*name));
            let first = found.iter().find(|it| it.evidence.is_match()).map(|it| it.entry.id.as_str());
            let nearest = found.iter().max_by(|a, b| a.evidence.cosine.total_cmp(&b.evidence.cosine));
            right += usize::from(first == wanted);
            by_vector +=
                usize::from(nearest.filter(|it| it.evidence.cosine >= 0.8).map(|it| it.entry.id.as_str()) == wanted);
            note(&format!("{kind} {name}: {}", first.unwrap_or("no match")));
            let telling = found
                .iter()
                .enumerate()
                .filter(|(at, it)| *at < 2 || it.entry.id == name)
                .map(|(_, it)| it)
                .chain(nearest);
            let evidence: Vec<_> =
                telling.map(|it| json!([it.entry.id, it.evidence.cosine, it.evidence.agreement])).collect();
            rows.push(json!({ "kind": kind, "program": name, "first": first, "right": first == wanted, "evidence": evidence, "ms": ms }));
        }
        counts.push((
            kind,
            json!({ "programs": programs.len(), "right": right, "right_by_cosine_0.8_alone": by_vector }),
        ));
    }
    let figures = Figures::new("retrieval", Some("all-minilm-l6-v2".into()), rows.len());
    let figures = counts.into_iter().fold(figures, |figures, (kind, count)| figures.with(kind, count));
    Ok(figures.with("median_ms", median(rows.iter().filter_map(|row| row["ms"].as_f64()))).with("rows", rows))
}

/// The samples' beliefs, in turn with and without a library of each size. Its entries are copies of the built-in ones.
pub fn cost(hunch: &Hunch, sizes: &[usize]) -> Result<Figures> {
    let (job, mut figures) = (Job::quiet(), Figures::new("library", model_of(hunch), ROUNDS));
    for &size in sizes {
        let (data, work, originals) = (tempfile::tempdir()?, tempfile::tempdir()?, Library::built_in_entries()?);
        let library = library_in(hunch, data.path());
        let copy = |(at, entry): (usize, &Entry)| {
            let (id, origin) = (
                format!("copy{at}"),
                format!("student{at}/{}.{}", entry.id, entry.language(&hunch.languages).words().ending),
            );
            Entry { id, origin, examples: entry.examples[..1].into(), ..entry.clone() }
        };
        note(&format!("Filling a library of {size}"));
        let copies: Vec<_> = originals.iter().cycle().take(size).enumerate().map(copy).collect();
        let (filled, fill_ms) = timed(|| library.import(&copies, &job).and_then(|()| library.index(&job)));
        ensure!(filled? >= size, "The library lost entries.");
        let rivals = [hunch.clone(), Hunch { library: library.clone(), is_library_on: true, ..hunch.clone() }];
        let (mut totals, mut searches, mut beliefs) = ([Vec::new(), Vec::new()], Vec::new(), 0);
        for sample in samples::all() {
            let (workspace, file) = stage(hunch, &open_sample(hunch, &sample.id)?.0.project.root, work.path())?;
            searches.push(search_ms(&library, &workspace, &file)?);
            let workspaces = rivals.each_ref().map(|rival| rival.workspace(workspace.project.clone()));
            for (round, with) in (0..=ROUNDS).flat_map(|round| [(round, round % 2), (round, 1 - round % 2)]) {
                for belief in &sample.beliefs {
                    let checker = rivals[with].checker(&workspaces[with]);
                    let (reply, ms) = timed(|| checker.check(&file, belief, &Focus::default(), Vec::new(), &job));
                    ensure!(
                        matches!(reply?, Reply::Done { .. } | Reply::Question { .. }),
                        "A sample's belief did not run."
                    );
                    totals[with].extend((round > 0).then_some(ms));
                }
            }
            beliefs += sample.beliefs.len();
        }
        let [without, with] = totals.map(median);
        let row = json!({
            "beliefs": beliefs, "belief_ms": without, "belief_with_library_ms": with, "ratio": rounded(with / without),
            "search_after_an_edit_ms": median(searches), "fill_ms": fill_ms,
        });
        figures = figures.with(&format!("entries_{size}"), row);
    }
    Ok(figures)
}

/// What the window does in the background whenever the code changes.
fn search_ms(library: &Library, workspace: &Workspace, file: &str) -> Result<f64> {
    let target = workspace.target(file, &Job::quiet())??;
    Ok(timed(|| library.examples(&target)).1)
}

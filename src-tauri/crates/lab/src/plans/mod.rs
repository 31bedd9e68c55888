//! Plans on sheets that each have a right and a subtly wrong solution. The student is simulated from the right one.

mod examples;
mod oracle;
mod random;
mod sheet;

use crate::projects::entries;
use crate::releases::resumed;
use anyhow::Result;
use clap::Args;
use hunch_app::Hunch;
use hunch_eval::figures::{Figures, median, model_of, note};
use hunch_model::Store;
use sheet::{Interview, Row};
use std::collections::BTreeSet;
use std::path::PathBuf;

#[derive(Args)]
pub struct Options {
    /// A folder in datasets/sheets
    set: PathBuf,
    /// Plan without the model
    #[arg(long)]
    no_model: bool,
    /// Take this many sheets, chosen with a fixed seed
    #[arg(long)]
    sample: Option<usize>,
    /// Take only the sheets with these names
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// Leave out the comparison with each source of questions alone
    #[arg(long)]
    quick: bool,
}

pub fn measure(hunch: &Hunch, options: &Options) -> Result<Figures> {
    let mut hunch = Hunch { is_library_on: false, ..hunch.clone() };
    if options.no_model {
        hunch.models = hunch.models.with_store(Store::new(hunch.folders.clone(), Some("no-model.gguf".into())));
    }
    let mut sheets = entries(&options.set)?;
    sheets.retain(|it| it.is_dir() && (options.only.is_empty() || options.only.iter().any(|name| it.ends_with(name))));
    fastrand::Rng::with_seed(1).shuffle(&mut sheets);
    sheets.truncate(options.sample.unwrap_or(usize::MAX));
    let (work, mut rows) = (tempfile::tempdir()?, Vec::new());
    for folder in &sheets {
        let name = format!("plans {} {} {}", folder.display(), options.no_model, options.quick);
        let row: Row =
            resumed(&hunch, &name, || sheet::measure(&hunch, folder, work.path(), !options.no_model, options.quick))?;
        let caught: Vec<_> = row.interviews.iter().map(|(source, it)| format!("{source} {:?}", it.caught_at)).collect();
        note(&format!("{}: {}", row.name, row.refused.clone().unwrap_or(caught.join(", "))));
        rows.push(row);
    }
    let sources: BTreeSet<_> = rows.iter().flat_map(|row| row.interviews.keys()).collect();
    let kinds: BTreeSet<_> = rows.iter().map(|row| &row.kind).collect();
    let of_kind =
        |kind: &&String| summary(kind, "all", &rows.iter().filter(|row| row.kind == **kind).collect::<Vec<_>>());
    let total = |count: fn(&Row) -> usize| rows.iter().map(count).sum::<usize>();
    Ok(Figures::new("plans", model_of(&hunch).filter(|_| !options.no_model), rows.len())
        .with(
            "by_source",
            sources.iter().map(|source| summary(source, source, &rows.iter().collect::<Vec<_>>())).collect::<Vec<_>>(),
        )
        .with("by_kind", kinds.iter().map(of_kind).collect::<Vec<_>>())
        .with("sheets_refused", total(|row| usize::from(row.refused.is_some())))
        .with("settled_cards", total(|row| row.settled.len()))
        .with("settled_cards_that_fail_on_the_right_solution", total(|row| row.wrong_cards.len()))
        .with("examples", total(|row| row.examples.labelled))
        .with("examples_that_became_cards", total(|row| row.examples.settled))
        .with("examples_that_became_questions", total(|row| row.examples.asked))
        .with("median_seconds_to_first_question", median(rows.iter().map(|row| row.first_seconds)))
        .with("median_seconds_to_finish", median(rows.iter().map(|row| row.all_seconds)))
        .with("rows", rows))
}

fn summary(title: &str, source: &str, rows: &[&Row]) -> String {
    let all: Vec<&Interview> = rows.iter().filter_map(|row| row.interviews.get(source)).collect();
    let within = |most: usize| all.iter().filter(|it| it.caught_at.is_some_and(|at| at <= most)).count();
    let (asked, ruled_out) = all
        .iter()
        .flat_map(|it| &it.questions)
        .fold((0, 0), |(asked, out), it| (asked + 1, out + usize::from(it.1.is_none())));
    let (examples, five, ten, sheets) = (within(0), within(5), within(10), rows.len());
    format!(
        "{title}: of {sheets} faults, {examples} caught by examples, {five} within 5 questions, {ten} within 10; {ruled_out} of {asked} questions ruled out"
    )
}

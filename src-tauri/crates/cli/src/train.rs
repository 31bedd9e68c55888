//! `hunch train`.

use crate::progress;
use crate::report::Report;
use crate::shell::Shell;
use crate::text::{DIM, PLAIN, Text};
use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use hunch_dataset::{TRAIN, VALIDATION, examples_in, lessons};
use hunch_eval::plot::{self, Line};
use hunch_model::ModelFile;
use hunch_system::disk;
use hunch_train::{History, Point, Settings, Task};
use serde::Serialize;
use std::path::PathBuf;
use std::time::Duration;

/// Enough to see the loss turn, and quick enough to do often.
const VALIDATION_GROUPS: usize = 6;
const RANK: usize = 8;
const LAYERS: usize = 20;

#[derive(Args)]
pub struct TrainOptions {
    /// A folder from `hunch dataset`, or one .jsonl file of its examples
    dataset: PathBuf,
    /// The folder for the adapter, its checkpoint and its plot. The same command carries on from the checkpoint
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A name from `hunch model list`, or a GGUF file. Without it, the selected model
    #[arg(long)]
    model: Option<String>,
    /// An adapter to carry on from. Without it, --layers or --rank, the model's own if it has one
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u16).range(1..))]
    epochs: u16,
    /// How many layers at the top get an adapter [default: 20]
    #[arg(long, value_parser = value_parser!(u16).range(1..))]
    layers: Option<u16>,
    /// [default: 8]
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    rank: Option<u16>,
    #[arg(long, default_value_t = 0.001)]
    learning_rate: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop after this long, to be carried on later
    #[arg(long)]
    minutes: Option<u32>,
}

#[derive(Serialize)]
struct Progress<'a> {
    finished: bool,
    adapter: Option<String>,
    plot: String,
    model: &'a str,
    device: String,
    settings: &'a Settings,
    steps: usize,
    steps_done: usize,
    tokens_per_second: f64,
    seconds: f64,
    training_loss: &'a [Point],
    validation_loss: &'a [Point],
}

pub fn train(shell: &Shell, options: TrainOptions) -> Result<Report> {
    ensure!(
        options.learning_rate > 0.0 && options.learning_rate < 1.0,
        "The learning rate must be between 0 and 1, such as 0.001."
    );
    // The trainer gives each core its own examples, and candle's pool for small operations would only spin beside them.
    // SAFETY: no other thread exists yet.
    unsafe { std::env::set_var("CANDLE_NUM_THREADS", "1") };
    let (store, job) = (&shell.hunch.models.store, progress::long_job());
    let groups = |path: PathBuf| anyhow::Ok(lessons(&examples_in(&shell.hunch.languages, &path, &job)?, options.seed));
    let (training, mut validation) = match options.dataset.is_dir() {
        true => (groups(options.dataset.join(TRAIN))?, groups(options.dataset.join(VALIDATION))?),
        false => (groups(options.dataset.clone())?, Vec::new()),
    };
    fastrand::Rng::with_seed(options.seed).shuffle(&mut validation);
    validation.truncate(VALIDATION_GROUPS);
    let named = options.model.as_ref().map_or_else(|| store.selected(), |name| store.locate(name))?;
    let own = named.adapter.clone().filter(|_| options.layers.is_none() && options.rank.is_none());
    let model = ModelFile { adapter: options.from.clone().or(own), ..named.untuned() };
    model.check()?;
    let start = model.adapter.as_ref().map(std::fs::read).transpose()?;
    let (rank, layers) = start.as_deref().map_or(Ok((RANK, LAYERS)), hunch_train::rank_and_layers)?;
    let (rank, layers) = (options.rank.map_or(rank, usize::from), options.layers.map_or(layers, usize::from));
    let (folder, epochs) = (std::path::absolute(&options.out)?, options.epochs.into());
    let settings =
        Settings { seed: options.seed, rank, layers, epochs, learning_rate: options.learning_rate, groups_per_step: 2 };
    let time = options.minutes.map(|minutes| Duration::from_secs(60 * u64::from(minutes)));
    let task = Task {
        model_name: &model.id,
        model: &model.path,
        start: start.as_deref(),
        training: &training,
        validation: &validation,
        settings,
        folder: &folder,
        time,
    };
    let trained = hunch_train::train(&task, &job)?;

    let (history, plot) = (&trained.history, folder.join("loss.svg"));
    disk::write(&plot, losses(history)?)?;
    let (done, speed) = (history.training.len(), (history.tokens as f64 / history.seconds.max(1e-9)).round());
    let mut text = Text::default();
    text.line(
        PLAIN,
        format!("{done} of {} steps are done, at {speed} tokens a second on the {}.", trained.steps, trained.device),
    );
    if let [first, .., last] = &history.validation[..] {
        text.line(
            PLAIN,
            format!(
                "The validation loss went from {:.3} to {:.3}. {} plots it.",
                first.loss,
                last.loss,
                plot.display()
            ),
        );
    }
    let is_finished = done == trained.steps;
    match is_finished {
        true => text.line(PLAIN, format!("The adapter is {}.", trained.adapter.display())),
        false => text.line(DIM, "Run the same command again to carry on."),
    };
    let json = Progress {
        finished: is_finished,
        adapter: trained.adapter.exists().then(|| trained.adapter.display().to_string()),
        plot: plot.display().to_string(),
        model: &model.id,
        device: trained.device.to_string(),
        settings: &task.settings,
        steps: trained.steps,
        steps_done: done,
        tokens_per_second: speed,
        seconds: history.seconds.round(),
        training_loss: &history.training,
        validation_loss: &history.validation,
    };
    Ok(Report::done(json, text))
}

fn losses(history: &History) -> Result<String> {
    let mean = |some: &[Point]| {
        (
            some[some.len() - 1].step as f64,
            some.iter().map(|point| f64::from(point.loss)).sum::<f64>() / some.len() as f64,
        )
    };
    let line = |name: &str, points: &[Point], each| Line {
        name: name.into(),
        points: points.chunks(each).map(mean).collect(),
    };
    let each = history.training.len().div_ceil(60).max(1);
    plot::lines(
        ["Step", "Loss for a token of the answer"],
        &[line("Training", &history.training, each), line("Validation", &history.validation, 1)],
    )
}

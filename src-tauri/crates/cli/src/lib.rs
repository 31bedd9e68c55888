//! The command line: arguments in, and text or JSON out. It holds no logic of its own, and knows nothing of Tauri.

mod args;
mod bugs;
mod card;
mod check;
mod conversation;
mod dataset;
mod doctor;
mod eval;
mod explain;
mod export;
mod forget;
mod library;
mod model;
mod pack;
mod plan;
mod play;
mod polish;
mod progress;
mod rank;
mod report;
mod run;
mod setup;
mod shell;
mod text;
mod train;
mod xml;

use anyhow::{Context, Result, anyhow, bail};
use args::{Arguments, Command};
use clap::Parser;
use hunch_app::Hunch;
use hunch_system::Folders;
use hunch_workspace::traces;
use report::Report;
use shell::Shell;
use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;

pub const PANIC_MESSAGE: &str = "Something went wrong inside Hunch. It is not a problem in your code. Try again.";

/// Shows the window until it is closed, with a folder, a file or a pack open if one is given.
pub type OpenWindow = fn(Hunch, Option<PathBuf>) -> Result<()>;

pub fn main(open_window: OpenWindow) -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return args::refuse(&error),
    };
    let json = arguments.json;
    let done = panic::catch_unwind(AssertUnwindSafe(|| perform(arguments, open_window)));
    progress::clear();
    done.unwrap_or_else(|_| Err(anyhow!(PANIC_MESSAGE))).unwrap_or_else(|error| Report::error(&error)).print(json)
}

fn perform(arguments: Arguments, open_window: OpenWindow) -> Result<Report> {
    let forced_model = env::var("HUNCH_MODEL").ok().filter(|name| !name.is_empty());
    let binary = env::current_exe().context("Hunch cannot find its own program file")?;
    let is_library_on = env::var("HUNCH_LIBRARY").as_deref() != Ok("off");
    let mut hunch = Hunch { is_library_on, ..Hunch::new(Folders::from_env()?, forced_model, binary) };
    hunch.models.fetch = (env::var("HUNCH_FETCH").as_deref() == Ok("on")).then(progress::job);
    if !matches!(arguments.command, Some(Command::ModelProcess { .. } | Command::Completions { .. } | Command::Manual))
    {
        hunch_setup::refresh(&hunch.folders)?;
        traces::tidy(&hunch.folders, &*hunch.library);
    }
    let shell = Shell { hunch, project: arguments.project, json: arguments.json };
    match arguments.command {
        Some(_) if arguments.path.is_some() => bail!("The command comes first, as in `hunch check FILE BELIEF`."),
        Some(Command::Explain { file, belief, answers }) => explain::explain(&shell, &file, &belief, answers.0),
        Some(Command::Check { file, belief, answers }) => check::check(&shell, &file, &belief, answers.0),
        Some(Command::Run { path, changed, ranking, .. })
            if changed || ranking.since.is_some() || ranking.by.is_some() =>
        {
            rank::run_changed(&shell, &path, &ranking)
        }
        Some(Command::Run { path, xml, .. }) => run::run(&shell, &path, &xml),
        Some(Command::Export { path, out }) => export::export(&shell, &path, &out),
        Some(Command::Rank { path, ranking }) => rank::rank(&shell, &path, &ranking),
        Some(Command::Polish { file, write }) => polish::polish(&shell, &file, write),
        Some(Command::Discover { file, reveal, keep }) => play::discover(&shell, &file, reveal, keep),
        Some(Command::Guess { file, guess, answers }) => play::guess(&shell, &file, &guess, answers.0),
        Some(Command::Bugs { file }) => bugs::bugs(&shell, &file),
        Some(Command::Plan(options)) => plan::plan(&shell, options),
        Some(Command::Similar { file }) => library::similar(&shell, &file),
        Some(Command::Library(action)) => library::perform(&shell, action),
        Some(Command::Forget(options)) => forget::forget(&shell, options),
        Some(Command::Pack(action)) => pack::perform(&shell, action),
        Some(Command::Model(action)) => model::perform(&shell.hunch.models.store, action),
        Some(Command::Dataset(options)) => dataset::dataset(&shell, options),
        Some(Command::Train(options)) => train::train(&shell, options),
        Some(Command::Eval(options)) => eval::eval(&shell.hunch, options),
        Some(Command::Completions { shell }) => args::completions(shell),
        Some(Command::Manual) => args::manual(),
        Some(Command::Setup(options)) => setup::setup(&shell.hunch, options),
        Some(Command::Doctor) => Ok(doctor::doctor(&shell.hunch)),
        Some(Command::ModelProcess { model, saved_prompts, adapter }) => {
            hunch_model::host::serve(model, &saved_prompts, adapter)
        }
        None => start(shell, arguments.path, open_window),
    }
}

fn start(shell: Shell, path: Option<PathBuf>, open_window: OpenWindow) -> Result<Report> {
    let path = path.or(shell.project.clone());
    if let Some(path) = path.as_ref().filter(|path| !path.exists()) {
        bail!("There is no file, folder or command called {}. `hunch --help` lists the commands.", path.display());
    }
    match (hunch_system::platform::has_display(), path) {
        (true, path) => open_window(shell.hunch, path).map(|()| Report::nothing()),
        (false, None) => check::sample(&shell),
        (false, Some(_)) => bail!("There is no display to open the window on. `hunch check FILE BELIEF` needs none."),
    }
}

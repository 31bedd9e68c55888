//! `hunch setup`.

use crate::report::Report;
use crate::text::{GOOD, Text};
use crate::{doctor, progress};
use anyhow::Result;
use clap::Args;
use hunch_app::Hunch;
use hunch_model::SMALL;
use hunch_setup::INSTALLERS;
use serde::Serialize;

#[derive(Args)]
pub struct SetupOptions {
    /// Use the small model, which needs less disk and memory, and asks more often
    #[arg(long)]
    small: bool,
    /// Fetch one language's tools, and no model
    #[arg(long, value_name = "LANGUAGE", value_parser = ["java", "python"], ignore_case = true, conflicts_with = "small")]
    only: Option<String>,
}

#[derive(Serialize)]
struct Installed<'a> {
    ok: bool,
    installed: &'a str,
}

pub fn setup(hunch: &Hunch, options: SetupOptions) -> Result<Report> {
    let (store, job) = (&hunch.models.store, progress::job());
    for (language, install) in INSTALLERS {
        match &options.only {
            None => install(&hunch.folders, &job)?,
            Some(only) if only.eq_ignore_ascii_case(language) => {
                return install(&hunch.folders, &job).map(|()| ready(language));
            }
            Some(_) => {}
        }
    }
    if options.small {
        store.get(SMALL, &job)?;
        store.select(SMALL)?;
    }
    store.get_selected(&job)?;
    store.get_embedder(&job)?;
    hunch.library.index(&job)?;
    Ok(doctor::doctor(hunch))
}

fn ready(language: &str) -> Report {
    let mut text = Text::default();
    text.line(GOOD, format!("{language} is ready."));
    Report::done(Installed { ok: true, installed: language }, text)
}

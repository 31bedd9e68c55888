//! `hunch setup`.

use crate::report::Report;
use crate::{doctor, progress};
use anyhow::Result;
use hunch_app::Hunch;
use hunch_model::SMALL;

pub fn setup(hunch: &Hunch, is_small: bool) -> Result<Report> {
    let (store, job) = (&hunch.models.store, progress::job());
    hunch_setup::install_java(&hunch.folders, &job)?;
    if is_small {
        store.get(SMALL, &job)?;
        store.select(SMALL)?;
    }
    store.get_selected(&job)?;
    store.get_embedder(&job)?;
    hunch.library.index(&job)?;
    Ok(doctor::doctor(hunch))
}

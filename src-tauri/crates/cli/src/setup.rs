//! `hunch setup`.

use crate::report::Report;
use crate::{doctor, progress};
use anyhow::Result;
use hunch_engine::Engine;
use hunch_library::Library;
use hunch_model::SMALL;

pub fn setup(engine: &Engine, is_small: bool) -> Result<Report> {
    let (store, job) = (engine.store(), progress::job());
    hunch_setup::install_java(engine.folders(), &job)?;
    if is_small {
        store.get(SMALL, &job)?;
        store.select(SMALL)?;
    }
    store.get_selected(&job)?;
    store.get_embedder(&job)?;
    Library::new(engine).index(&job)?;
    Ok(doctor::doctor(engine))
}

//! `hunch setup`.

use crate::report::Report;
use crate::{doctor, progress};
use anyhow::Result;
use hunch_engine::Engine;
use hunch_library::Library;

pub fn setup(engine: &Engine, with_writer: bool) -> Result<Report> {
    let (store, job) = (engine.store(), progress::job());
    hunch_setup::install_java(engine.folders(), &job)?;
    store.get_selected(with_writer, &job)?;
    store.get_embedder(&job)?;
    Library::new(engine).index(&job)?;
    Ok(doctor::doctor(engine))
}

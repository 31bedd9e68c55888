//! The Hunch that is measured.

use anyhow::{Result, ensure};
use hunch_app::Hunch;
use hunch_system::Folders;
use std::env;
use std::path::PathBuf;

/// The `hunch` beside this program, which also hosts the model.
pub fn program() -> Result<PathBuf> {
    let path = env::current_exe()?.with_file_name(format!("hunch{}", env::consts::EXE_SUFFIX));
    ensure!(path.is_file(), "There is no {}. `scripts/bench` builds it.", path.display());
    Ok(path)
}

/// With its library off, so that nothing that is measured is ever learnt.
pub fn start(folders: Folders) -> Result<Hunch> {
    let model = env::var("HUNCH_MODEL").ok().filter(|name| !name.is_empty());
    Ok(Hunch { is_library_on: false, ..Hunch::new(folders, model, program()?) })
}

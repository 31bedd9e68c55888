use anyhow::{Context, Result};
use std::path::PathBuf;

/// Where Hunch keeps what is not part of a project.
#[derive(Clone, Debug)]
pub struct Folders {
    /// Settings and imported models: lost if deleted.
    pub data: PathBuf,
    /// The JDK, jars and catalogue models: fetched again if deleted.
    pub cache: PathBuf,
}

impl Folders {
    pub fn from_env() -> Result<Folders> {
        Ok(Folders { data: folder("HUNCH_DATA", dirs::data_dir())?, cache: folder("HUNCH_CACHE", dirs::cache_dir())? })
    }

    /// Such as `jdk` or `models/NAME.gguf`: the one that an installed copy came with, or else its place in the cache.
    pub fn resource(&self, name: &str) -> PathBuf {
        let mut shipped = crate::platform::resource_folders().into_iter().map(|folder| folder.join(name));
        shipped.find(|path| path.exists()).unwrap_or_else(|| self.cache.join(name))
    }
}

fn folder(variable: &str, platform: Option<PathBuf>) -> Result<PathBuf> {
    let chosen = std::env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from);
    let path = chosen
        .or(platform.map(|path| path.join("hunch")))
        .with_context(|| format!("Hunch cannot find your home folder. Set {variable} to a folder."))?;
    Ok(std::path::absolute(path)?)
}

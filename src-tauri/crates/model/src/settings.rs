//! `settings.json`: the chosen model, and each model's calibration.

use anyhow::{Context, Result, ensure};
use hunch_system::disk;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

const VERSION: u32 = 3;
const FILE: &str = "settings.json";

#[derive(Default, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    pub model: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub trust: BTreeMap<String, serde_json::Value>,
}

impl Settings {
    pub fn load(folder: &Path) -> Result<Settings> {
        let path = folder.join(FILE);
        let Ok(bytes) = std::fs::read(&path) else { return Ok(Settings::default()) };
        let advice = || format!("Hunch cannot read {}. Choose a model again to replace it", path.display());
        let mut settings: Settings = serde_json::from_slice(&bytes).with_context(advice)?;
        ensure!(
            settings.version <= VERSION,
            "{} was written by a newer Hunch. Update Hunch, or choose a model again.",
            path.display()
        );
        if settings.version < VERSION {
            // That model and those calibrations were for weighing readings, which the model now writes.
            settings.model.take_if(|model| model == "hunch-135m");
            settings.trust.clear();
        }
        Ok(settings)
    }

    pub fn save(self, folder: &Path) -> Result<()> {
        disk::write(&folder.join(FILE), serde_json::to_string_pretty(&Settings { version: VERSION, ..self })?)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn version_1_opens_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(super::FILE), r#"{"version": 1, "model": "smollm2-360m"}"#).unwrap();
        assert_eq!(super::Settings::load(folder.path()).unwrap().model.unwrap(), "smollm2-360m");
    }

    #[test]
    fn version_2_gets_the_model_that_replaces_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let old = r#"{"version": 2, "model": "hunch-135m", "trust": {"x": {"weight": 0.3, "lead": 2, "abstain": 0}}}"#;
        std::fs::write(folder.path().join(super::FILE), old).unwrap();
        let settings = super::Settings::load(folder.path()).unwrap();
        assert_eq!((settings.model, settings.trust.len()), (None, 0));
    }
}

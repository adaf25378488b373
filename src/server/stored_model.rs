//! The model that was chosen on the set-up page: its file, and how it joins the variables.

use crate::formats::credentials::{MODEL_VERSION, StoredModel};
use crate::settings::Settings;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::PathBuf;

/// Goes to a server that was given no key, which would otherwise get the `OPENAI_API_KEY` of the environment.
const NO_KEY: &str = "no-key-given";

pub fn path(settings: &Settings) -> PathBuf {
    settings.data_dir().join("model-credentials.json")
}

/// `SPEC_REFINER_MODEL` sets the whole choice aside, so that its key never goes to another provider.
pub fn is_overruled(settings: &Settings) -> bool {
    settings.get("MODEL").is_some()
}

pub fn load(settings: &Settings) -> Result<Option<StoredModel>> {
    if is_overruled(settings) {
        return Ok(None);
    }
    let file = path(settings);
    let bytes = match std::fs::read(&file) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(None),
        other => other.with_context(|| format!("cannot read {}", file.display()))?,
    };
    // The parser's own error could quote the key.
    serde_json::from_slice::<StoredModel>(&bytes)
        .ok()
        .filter(|stored| stored.version == MODEL_VERSION)
        .map(Some)
        .with_context(|| format!("{} is damaged or from a later release", file.display()))
}

/// Replaces the earlier choice. The file is readable by the owner alone.
pub fn save(settings: &Settings, stored: &StoredModel) -> Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(settings.data_dir())?;
    file.write_all(&serde_json::to_vec_pretty(stored)?)?;
    file.as_file().sync_all()?;
    file.persist(path(settings))?;
    Ok(())
}

/// The settings, with the choice in place of each variable that is not set.
pub fn apply(settings: &Settings, stored: Option<&StoredModel>) -> Settings {
    let mut applied = settings.clone();
    let Some(stored) = stored else { return applied };
    let key = stored.key.as_deref().unwrap_or(NO_KEY);
    for (name, value) in [
        ("MODEL", Some(stored.model.as_str())),
        ("MODEL_URL", stored.url.as_deref()),
        ("MODEL_KEY", settings.get("MODEL_KEY_FILE").is_none().then_some(key)),
        ("MODEL_WORKSPACE", stored.workspace.as_deref()),
    ] {
        if let (None, Some(value)) = (settings.get(name), value) {
            applied = applied.with(name, value);
        }
    }
    applied
}

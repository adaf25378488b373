//! Which model the local commands use, and the file that remembers it.

use crate::formats::choice::{StoredChoice, VERSION};
use crate::messages::message;
use crate::model::Model;
use crate::settings::Settings;
use crate::spec::language::Language;
use crate::store::create_private_folder;
use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::PathBuf;
use tempfile::NamedTempFile;

pub const NONE: &str = "none";

pub struct Choice {
    /// As in `SPEC_REFINER_MODEL`.
    pub name: String,
    pub origin: Origin,
}

#[derive(Clone, Copy)]
pub enum Origin {
    Typed,
    Variable,
    Saved,
}

impl Choice {
    pub fn typed(name: &str) -> Self {
        let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or(NONE);
        Self {
            name: name.to_owned(),
            origin: Origin::Typed,
        }
    }

    /// The variable, else the saved choice.
    pub fn standing(settings: &Settings) -> Result<Option<Self>> {
        let (name, origin) = match settings.get("MODEL") {
            Some(name) => (Some(name.to_owned()), Origin::Variable),
            None => (saved(settings)?, Origin::Saved),
        };
        Ok(name.map(|name| Self { name, origin }))
    }

    pub fn applied_to(&self, settings: &Settings) -> Settings {
        settings.clone().with("MODEL", &self.name)
    }

    /// Calls nothing. An error says where the choice came from.
    pub fn model(&self, settings: &Settings) -> Result<Option<Model>> {
        let (model, name) = (Model::from_settings(&self.applied_to(settings)), &self.name);
        match self.origin {
            Origin::Variable => model,
            Origin::Typed => model.with_context(|| message!(Language::EN, "choice-unusable", name)),
            Origin::Saved => model.with_context(|| message!(Language::EN, "choice-saved-unusable", name)),
        }
    }

    pub fn remember(&self, settings: &Settings) -> Result<()> {
        let (folder, file) = (settings.data_dir(), file(settings));
        create_private_folder(&folder)?;
        let bytes = serde_json::to_vec(&StoredChoice {
            version: VERSION,
            model: self.name.clone(),
        })?;
        let write = || -> Result<()> {
            let mut staged = NamedTempFile::new_in(&folder)?;
            staged.write_all(&bytes)?;
            staged.persist(&file)?;
            Ok(())
        };
        write().with_context(|| format!("cannot save {}", file.display()))
    }
}

fn file(settings: &Settings) -> PathBuf {
    settings.data_dir().join("terminal-model.json")
}

fn saved(settings: &Settings) -> Result<Option<String>> {
    let file = file(settings);
    let path = file.display().to_string();
    let bytes = match std::fs::read(&file) {
        // With no model, nothing needs a data folder.
        Err(_) if !file.exists() => return Ok(None),
        other => other.with_context(|| format!("cannot read {path}"))?,
    };
    let stored: StoredChoice =
        serde_json::from_slice(&bytes).with_context(|| message!(Language::EN, "choice-damaged", path))?;
    ensure!(
        stored.version == VERSION,
        message!(Language::EN, "choice-from-later-release", path)
    );
    Ok(Some(stored.model))
}

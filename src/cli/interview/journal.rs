//! A terminal interview, saved after every reply so that an interruption loses nothing.

use crate::formats::journal::{SavedInterview, VERSION};
use crate::interview::Interview;
use crate::settings::Settings;
use crate::spec::layout::Target;
use crate::spec::text::digest;
use crate::store::create_private_folder;
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

pub struct Journal {
    file: PathBuf,
}

impl Journal {
    pub fn of(settings: &Settings, target: &Target) -> Result<Self> {
        let folder = settings.data_dir().join("interviews");
        create_private_folder(&folder)?;
        let name = digest([std::path::absolute(target.path())?.as_os_str().as_encoded_bytes()]);
        Ok(Self {
            file: folder.join(format!("{name}.json")),
        })
    }

    /// Adds the saved threads, if there are any.
    pub fn restore(&self, interview: &mut Interview) -> Result<()> {
        let Ok(bytes) = std::fs::read(&self.file) else {
            return Ok(());
        };
        let saved: SavedInterview = serde_json::from_slice(&bytes)
            .with_context(|| format!("{} is damaged; move it away to start afresh", self.file.display()))?;
        ensure!(
            saved.version == VERSION,
            "{} was saved by a later release",
            self.file.display()
        );
        saved.restore(interview);
        Ok(())
    }

    pub fn save(&self, interview: &Interview) -> Result<()> {
        let staged = self.file.with_extension("new");
        std::fs::write(&staged, serde_json::to_vec(&SavedInterview::of(interview))?)?;
        std::fs::rename(staged, &self.file).with_context(|| format!("cannot save {}", self.file.display()))
    }

    /// Ends the interview, once its answers are in the spec.
    pub fn discard(&self) {
        let _ = std::fs::remove_file(&self.file);
    }
}

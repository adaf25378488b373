//! Finds the CLI on this machine, or has it installed.

use super::choice::Choice;
use super::executable::Executable;
use super::install::Installer;
use super::report::NotRun;
use crate::settings::Settings;
use std::path::Path;

pub struct Finder {
    settings: Settings,
    installer: Installer,
}

impl Finder {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            installer: Installer::new(settings),
        }
    }

    /// The named executable, else the one on `PATH` if the choice accepts it, else an installed one.
    pub async fn find(&self, named: Option<&Path>, choice: &Choice<'_>) -> Result<Executable, NotRun> {
        if let Some(named) = named {
            let searched = named
                .to_str()
                .filter(|name| !name.contains('/'))
                .and_then(|name| self.settings.program(name));
            return Executable::at(searched.as_deref().unwrap_or(named), &self.settings).await;
        }
        if let Some(path) = self.settings.program("openspec") {
            let found = Executable::at(&path, &self.settings).await;
            if choice.is_free() || found.as_ref().is_ok_and(|found| choice.accepts(&found.version)) {
                return found;
            }
        }
        self.installer.install(&choice.version_to_install()).await
    }
}

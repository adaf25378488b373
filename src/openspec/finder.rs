//! Chooses the CLI's version, and finds or installs it.

use super::executable::Executable;
use super::install::Installer;
use super::report::NotRun;
use crate::config::Pin;
use crate::settings::Settings;
use std::path::Path;

const DEFAULT_VERSION: &str = "1.13.2";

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

    /// The named executable, else the pinned version, else the one on `PATH`, else the default version.
    pub async fn find(&self, named: Option<&Path>, pin: Option<&Pin>) -> Result<Executable, NotRun> {
        if let Some(named) = named {
            let searched = named
                .to_str()
                .filter(|name| !name.contains('/'))
                .and_then(|name| self.settings.program(name));
            return Executable::at(searched.as_deref().unwrap_or(named), &self.settings).await;
        }
        if let Some(path) = self.settings.program("openspec") {
            let found = Executable::at(&path, &self.settings).await;
            if pin.is_none_or(|pin| found.as_ref().is_ok_and(|found| found.version == pin.as_str())) {
                return found;
            }
        }
        self.installer.install(pin.map_or(DEFAULT_VERSION, Pin::as_str)).await
    }
}

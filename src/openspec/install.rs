//! Installs a version of the CLI into the data folder.

use super::executable::Executable;
use super::process;
use super::report::NotRun;
use crate::config::npm::PACKAGE;
use crate::settings::Settings;
use crate::spec::text::re;
use std::path::Path;
use std::time::Duration;
use tokio::process::Command;
use tokio::sync::Mutex;

pub struct Installer {
    settings: Settings,
    installing: Mutex<()>,
}

impl Installer {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            installing: Mutex::new(()),
        }
    }

    pub async fn install(&self, version: &str) -> Result<Executable, NotRun> {
        let versions = self.settings.data_dir().join("openspec");
        let executable = Executable {
            path: versions.join(version).join("node_modules/.bin/openspec"),
            version: version.to_owned(),
        };
        if executable.path.exists() {
            return Ok(executable);
        }
        let _alone = self.installing.lock().await;
        if executable.path.exists() {
            return Ok(executable);
        }
        crate::store::create_private_folder(&versions).map_err(|error| NotRun(error.to_string()))?;
        let staging = tempfile::tempdir_in(&versions)
            .map_err(|error| NotRun(format!("the data folder is not writable ({error})")))?;
        let npm = self.npm(staging.path());
        let package = format!("{PACKAGE}@{version}");
        let arguments = [
            "install",
            "--ignore-scripts",
            "--no-engine-strict",
            "--no-audit",
            "--no-fund",
            "--no-update-notifier",
            "--loglevel=error",
            "--prefix",
            ".",
            &package,
        ];
        let output = process::run(npm, &arguments, staging.path(), Duration::from_secs(180)).await?;
        // The rename fails when another process was faster, which is as good.
        let _ = output.succeeded && std::fs::rename(staging.path(), versions.join(version)).is_ok();
        match executable.path.exists() {
            true => Ok(executable),
            false => Err(NotRun(format!(
                "npm could not install {package}: {}; check the version and the network",
                output.complaint()
            ))),
        }
    }

    /// npm with the operator's own registry, proxy and certificates.
    fn npm(&self, staging: &Path) -> Command {
        let mut npm = process::sealed(
            Path::new("npm"),
            &self.settings,
            self.settings.raw("HOME").map_or(staging, Path::new),
        );
        let network = re!(
            "(?i)^(npm_config_(registry|cafile|userconfig|globalconfig|cache|(https_|no)?proxy)|(https?|no)_proxy|node_extra_ca_certs|ssl_cert_(file|dir))$"
        );
        npm.envs(self.settings.all().filter(|(name, _)| network.is_match(name)));
        npm
    }
}

//! Finds the CLI, or installs it into the data folder.

use super::{NotRun, TIME_LIMIT, Validator, process};
use crate::config::Pin;
use crate::spec::text::re;
use std::path::{Path, PathBuf};
use std::time::Duration;

const PACKAGE: &str = "@fission-ai/openspec";
const DEFAULT_VERSION: &str = "1.13.2";

#[derive(Debug, Clone)]
pub struct Executable {
    pub path: PathBuf,
    pub version: String,
}

impl Validator {
    /// The named executable, else the pinned version, else the one on `PATH`, else the default version.
    pub async fn find(&self, pin: Option<&Pin>) -> Result<Executable, NotRun> {
        if let Some(named) = &self.named {
            let searched = named
                .to_str()
                .filter(|name| !name.contains('/'))
                .and_then(|name| self.settings.program(name));
            return self.identify(searched.as_ref().unwrap_or(named)).await;
        }
        if let Some(path) = self.settings.program("openspec") {
            let found = self.identify(&path).await;
            if pin.is_none_or(|pin| found.as_ref().is_ok_and(|found| found.version == pin.as_str())) {
                return found;
            }
        }
        self.install(pin.map_or(DEFAULT_VERSION, Pin::as_str)).await
    }

    async fn identify(&self, path: &Path) -> Result<Executable, NotRun> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if let Some(version) = packaged_version(&path) {
            return Ok(Executable { path, version });
        }
        let home = tempfile::tempdir().map_err(|error| NotRun(format!("no temporary folder ({error})")))?;
        let output = process::run(
            process::sealed(&path, &self.settings, home.path()),
            &["--version"],
            home.path(),
            TIME_LIMIT,
        )
        .await?;
        match re!(r"[0-9]+\.[0-9]+\.[0-9]+").find(&output.stdout) {
            Some(version) if output.succeeded => Ok(Executable {
                path,
                version: version.as_str().to_owned(),
            }),
            _ => Err(NotRun(format!(
                "`openspec --version` failed: {}; check SPEC_REFINER_OPENSPEC and Node",
                output.complaint()
            ))),
        }
    }

    async fn install(&self, version: &str) -> Result<Executable, NotRun> {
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
        // npm needs the operator's own registry, proxy and certificates.
        let mut npm = process::sealed(
            Path::new("npm"),
            &self.settings,
            self.settings.raw("HOME").map_or(staging.path(), Path::new),
        );
        let network = re!(
            "(?i)^(npm_config_(registry|cafile|userconfig|globalconfig|cache|(https_|no)?proxy)|(https?|no)_proxy|node_extra_ca_certs|ssl_cert_(file|dir))$"
        );
        npm.envs(self.settings.all().filter(|(name, _)| network.is_match(name)));
        let package = format!("{PACKAGE}@{version}");
        let arguments = [
            "install",
            "--ignore-scripts",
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
}

/// The version in the npm package that `path` is part of. It saves starting Node.
fn packaged_version(path: &Path) -> Option<String> {
    let manifest = std::fs::read(path.canonicalize().ok()?.parent()?.parent()?.join("package.json")).ok()?;
    let manifest: serde_json::Value = serde_json::from_slice(&manifest).ok()?;
    manifest["version"]
        .as_str()
        .filter(|_| manifest["name"] == PACKAGE)
        .map(str::to_owned)
}

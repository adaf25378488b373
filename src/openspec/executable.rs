//! An OpenSpec CLI on this machine.

use super::process::{self, TIME_LIMIT};
use super::report::NotRun;
use crate::settings::Settings;
use crate::spec::text::re;
use std::path::{Path, PathBuf};

pub const PACKAGE: &str = "@fission-ai/openspec";

#[derive(Debug, Clone)]
pub struct Executable {
    pub path: PathBuf,
    pub version: String,
}

impl Executable {
    pub async fn at(path: &Path, settings: &Settings) -> Result<Self, NotRun> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if let Some(version) = packaged_version(&path) {
            return Ok(Self { path, version });
        }
        let home = tempfile::tempdir().map_err(|error| NotRun(format!("no temporary folder ({error})")))?;
        let output = process::run(
            process::sealed(&path, settings, home.path()),
            &["--version"],
            home.path(),
            TIME_LIMIT,
        )
        .await?;
        match re!(r"[0-9]+\.[0-9]+\.[0-9]+").find(&output.stdout) {
            Some(version) if output.succeeded => Ok(Self {
                path,
                version: version.as_str().to_owned(),
            }),
            _ => Err(NotRun(format!(
                "`openspec --version` failed: {}; check SPEC_REFINER_OPENSPEC and Node",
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

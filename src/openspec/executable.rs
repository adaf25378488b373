//! An OpenSpec CLI on this machine.

use super::process::{self, TIME_LIMIT};
use super::report::NotRun;
use crate::config::npm::{MANIFEST, PACKAGE, Range};
use crate::messages::message;
use crate::settings::Settings;
use crate::spec::language::Language;
use crate::spec::text::re;
use std::path::{Path, PathBuf};

#[derive(Debug, Clone)]
pub struct Executable {
    pub path: PathBuf,
    pub version: String,
}

impl Executable {
    pub async fn at(path: &Path, settings: &Settings) -> Result<Self, NotRun> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if let Some(version) = packaged(&path, "/version") {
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

    /// Which Node the package asks for, if this machine has another or none. Only a failed run raises the question.
    pub async fn unmet_node(&self, settings: &Settings, language: Language) -> Option<NotRun> {
        let (version, needed) = (&self.version, packaged(&self.path, "/engines/node")?);
        let (range, home) = (Range::parse(&needed)?, tempfile::tempdir().ok()?);
        let node = process::sealed(Path::new("node"), settings, home.path());
        let Ok(output) = process::run(node, &["--version"], home.path(), TIME_LIMIT).await else {
            return Some(NotRun(message!(language, "cause-no-node", version, needed)));
        };
        let found = re!(r"[0-9]+\.[0-9]+\.[0-9]+").find(&output.stdout)?.as_str();
        (!range.contains(found)).then(|| NotRun(message!(language, "cause-other-node", version, needed, found)))
    }
}

/// A field in the manifest of the npm package that `path` is part of. It saves starting Node.
fn packaged(path: &Path, pointer: &str) -> Option<String> {
    let manifest = std::fs::read(path.canonicalize().ok()?.parent()?.parent()?.join(MANIFEST)).ok()?;
    let manifest: serde_json::Value = serde_json::from_slice(&manifest).ok()?;
    let field = manifest.pointer(pointer)?.as_str()?;
    (manifest["name"] == PACKAGE).then(|| field.to_owned())
}

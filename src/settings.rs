//! The operator's settings: the variables that start with `SPEC_REFINER_`.

use anyhow::{Context, Result, anyhow, bail};
use octocrab::secrecy::SecretString;
use reqwest::Url;
use std::collections::HashMap;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

const PREFIX: &str = "SPEC_REFINER_";

/// The environment. An empty variable counts as unset.
#[derive(Clone, Default)]
pub struct Settings(HashMap<String, String>);

impl Settings {
    pub fn from_env() -> Self {
        let pairs =
            std::env::vars_os().filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
        Self(pairs.collect())
    }

    /// Sets one of our own variables.
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.insert(format!("{PREFIX}{name}"), value.to_string());
        self
    }

    /// Any variable, by its full name.
    pub fn raw(&self, name: &str) -> Option<&str> {
        self.0
            .get(name)
            .map(|value| value.trim())
            .filter(|value| !value.is_empty())
    }

    pub fn all(&self) -> impl Iterator<Item = (&String, &String)> {
        self.0.iter()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.raw(&format!("{PREFIX}{name}"))
    }

    pub fn number<T: FromStr>(&self, name: &str, default: T) -> Result<T> {
        let parse = |text: &str| {
            text.parse()
                .map_err(|_| anyhow!("{PREFIX}{name} must be a whole number, not `{text}`"))
        };
        self.get(name).map_or(Ok(default), parse)
    }

    /// One of `allowed`; the first when unset.
    pub fn one_of(&self, name: &str, allowed: &[&'static str]) -> Result<&'static str> {
        let given = self.get(name).unwrap_or(allowed[0]);
        let found = allowed.iter().find(|value| **value == given).copied();
        found.ok_or_else(|| anyhow!("{PREFIX}{name} must be {}, not `{given}`", allowed.join(" or ")))
    }

    /// An HTTP address without its closing slash.
    pub fn url(&self, name: &str, default: &str) -> Result<String> {
        let text = self.get(name).unwrap_or(default);
        match Url::parse(text) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(text.trim_end_matches('/').to_owned()),
            _ => bail!("{PREFIX}{name} must be an address that starts with https:// or http://"),
        }
    }

    /// A variable, or the content of the file that `<name>_FILE` names.
    pub fn secret(&self, name: &str) -> Result<Option<SecretString>> {
        match (self.get(name), self.get(&format!("{name}_FILE"))) {
            (Some(_), Some(_)) => bail!("both {PREFIX}{name} and {PREFIX}{name}_FILE are set; keep one"),
            (Some(value), None) => Ok(Some(value.into())),
            (None, Some(path)) => {
                let text = std::fs::read_to_string(path)
                    .with_context(|| format!("cannot read {PREFIX}{name}_FILE ({path})"))?;
                Ok(Some(text.trim()).filter(|text| !text.is_empty()).map(Into::into))
            }
            (None, None) => Ok(None),
        }
    }

    /// An installed program. Relative entries of `PATH` are skipped, since they would run a repository's own file.
    pub fn program(&self, name: &str) -> Option<PathBuf> {
        let folders = std::env::split_paths(self.raw("PATH")?).filter(|folder| folder.is_absolute());
        folders.map(|folder| folder.join(name)).find(|path| is_executable(path))
    }

    pub fn data_dir(&self) -> PathBuf {
        let under = |variable: &str, rest: &str| self.raw(variable).map(|base| PathBuf::from(base).join(rest));
        let usual = || under("XDG_DATA_HOME", "spec-refiner").or_else(|| under("HOME", ".local/share/spec-refiner"));
        let folder = self
            .get("DATA_DIR")
            .map(PathBuf::from)
            .or_else(usual)
            .unwrap_or_else(|| ".spec-refiner".into());
        std::path::absolute(&folder).unwrap_or(folder)
    }
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

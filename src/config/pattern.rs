//! A path or glob in `include` or `ignore`, from the repository's top.

use super::values::{Reading, text};
use crate::messages::message;
use crate::spec::language::Language;
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use serde_json::Value;

#[derive(Debug, Clone)]
pub(super) struct Pattern(pub(super) GlobSet);

impl Pattern {
    pub(super) fn read(value: &Value) -> Reading<Self> {
        let given = text(value)?;
        Self::compile(&given).map_err(|error| {
            let reason = error.kind().to_string();
            message!(Language::EN, "config-bad-pattern", given, reason)
        })
    }

    fn compile(given: &str) -> Result<Self, globset::Error> {
        let mut set = GlobSetBuilder::new();
        for glob in globs(given.trim()) {
            set.add(GlobBuilder::new(&glob).literal_separator(true).build()?);
        }
        set.build().map(Self)
    }
}

/// A last part without a star may name a file or a folder.
fn globs(given: &str) -> Vec<String> {
    let path = given.trim_start_matches("./").trim_start_matches('/');
    match path.rsplit('/').next().unwrap_or_default() {
        _ if given.is_empty() => Vec::new(),
        _ if path == "." => vec!["**".to_owned()],
        "" => vec![format!("{path}**")],
        last if last.contains('*') => vec![path.to_owned()],
        _ => vec![path.to_owned(), format!("{path}/**")],
    }
}

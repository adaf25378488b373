//! What the validator says of a spec.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub valid: bool,
    pub archivable: bool,
    pub openspec_version: String,
    pub issues: Vec<Issue>,
    /// Why `archive` refused.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub archive_refusal: String,
    /// Why this version ran, if the repository's `package.json` had a say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version_reason: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Issue {
    pub level: String,
    pub path: String,
    pub line: usize,
    pub message: String,
    /// The base branch has it too, so it fails nothing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub inherited: bool,
}

impl Issue {
    /// Such an issue never fails a change.
    pub fn is_info(&self) -> bool {
        self.level == "INFO"
    }
}

impl Report {
    pub fn failures(&self) -> impl Iterator<Item = &Issue> {
        self.issues
            .iter()
            .filter(|issue| !self.valid && !issue.is_info() && !issue.inherited)
    }

    pub fn is_worse_than(&self, before: &Self) -> bool {
        before.valid && !self.valid
            || before.archivable && !self.archivable
            || self.failures().count() > before.failures().count()
    }
}

/// Why there is no verdict, and what to do about it.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct NotRun(pub String);

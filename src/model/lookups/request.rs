//! One look-up, as a model asks for it.

use crate::spec::text::shorten;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Lookup {
    pub(super) action: Action,
    path: String,
    pub(super) pattern: String,
    pub(super) first_line: usize,
    pub(super) last_line: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Action {
    #[default]
    Read,
    Search,
    List,
}

impl Lookup {
    /// Some lines on both sides of `line`.
    pub fn around(path: &str, line: usize) -> Self {
        Self {
            path: path.to_owned(),
            first_line: line.saturating_sub(12),
            last_line: line + 20,
            ..Self::default()
        }
    }

    /// From the repository's top, which is "".
    pub(super) fn path(&self) -> &str {
        let path = self.path.trim().trim_start_matches("./").trim_matches('/');
        if path == "." { "" } else { path }
    }
}

impl std::fmt::Display for Lookup {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let path = shorten(if self.path().is_empty() { "." } else { self.path() }, 200);
        match self.action {
            Action::Read if self.last_line > 0 => write!(out, "read {path}:{}-{}", self.first_line, self.last_line),
            Action::Read => write!(out, "read {path}"),
            Action::Search => write!(out, "search {} in {path}", shorten(&self.pattern, 200)),
            Action::List => write!(out, "list {path}"),
        }
    }
}

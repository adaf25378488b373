//! What a check run says, and how a run of ours is known again.

use crate::spec::text::{digest, head};
use serde::Serialize;
use serde_json::json;

pub(super) const CHECK_NAME: &str = "spec-refiner";

/// How an external id writes the number of a merge group, which has none.
const NO_PULL: u64 = 0;
/// Ends the external id of a run that is not finished.
const PENDING: &str = ":pending";

#[derive(Debug, Clone)]
pub struct Check {
    pub conclusion: Conclusion,
    pub title: String,
    pub summary: String,
    pub annotations: Vec<Annotation>,
}

impl Check {
    /// A run's external id is `pr:<number>:<digest of the verdict>:<digest of the text>`.
    pub(super) fn external_id(&self, pull: Option<u64>) -> String {
        let (text, end) = (
            digest([&self.title, &self.summary]),
            if self.is_pending() { PENDING } else { "" },
        );
        format!("{}{text}{end}", self.verdict_prefix(pull))
    }

    pub(super) fn is_pending(&self) -> bool {
        self.conclusion == Conclusion::Pending
    }

    /// The external id up to the digest of the text.
    pub(super) fn verdict_prefix(&self, pull: Option<u64>) -> String {
        let annotations = json!(self.annotations).to_string();
        let verdict = digest([self.conclusion.name(), annotations.as_str()]);
        format!("pr:{}:{verdict}:", pull.unwrap_or(NO_PULL))
    }
}

/// The pull request that a run's external id names.
pub(super) fn pull_of(external_id: &str) -> Option<u64> {
    let digits = external_id.strip_prefix("pr:")?.split(':').next()?;
    digits.parse::<u64>().ok().filter(|number| *number != NO_PULL)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Conclusion {
    Success,
    Failure,
    Skipped,
    /// There is none yet.
    Pending,
}

impl Conclusion {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Success => "success",
            Self::Failure => "failure",
            Self::Skipped => "skipped",
            Self::Pending => "pending",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Notice,
    Warning,
    Failure,
}

/// Its JSON goes into the external id, so the order of the fields matters.
#[derive(Debug, Clone, Serialize)]
pub struct Annotation {
    path: String,
    start_line: usize,
    end_line: usize,
    annotation_level: Level,
    message: String,
}

impl Annotation {
    pub fn new(level: Level, path: &str, line: usize, message: &str) -> Self {
        Self {
            path: path.to_owned(),
            start_line: line,
            end_line: line,
            annotation_level: level,
            message: head(message, 4000).to_owned(),
        }
    }

    pub(super) fn is_failure(&self) -> bool {
        self.annotation_level == Level::Failure
    }
}

/// A run that we made earlier.
#[derive(Debug, Clone)]
pub struct ExistingCheck {
    pub(super) id: u64,
    pub(super) external_id: String,
}

impl ExistingCheck {
    pub fn is_pending(&self) -> bool {
        self.external_id.ends_with(PENDING)
    }

    pub(super) fn id_once_finished(&self) -> &str {
        self.external_id.trim_end_matches(PENDING)
    }
}

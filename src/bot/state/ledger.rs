//! What the status comment's marker holds. Losing it costs model calls, never an answer.

use super::trailers::Record;
use crate::interview::reply::Verdict;
use crate::model::Usage;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MAX_BYTES: usize = 24_000;

/// A question is known by the id of its comment.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    /// Commands that were carried out and have no reaction yet.
    pub handled: BTreeSet<u64>,
    /// What the last command came to, as Markdown.
    pub outcome: String,
    /// By reply id, with the digest of the text that was judged.
    pub verdicts: BTreeMap<u64, (String, Verdict)>,
    /// Threads that we resolved once. A person may reopen them.
    pub resolved: BTreeSet<u64>,
    /// Questions that the author closed by editing.
    pub fixed: BTreeSet<u64>,
    /// Questions that only our own commit hid from the analyzer.
    pub kept: BTreeSet<u64>,
    pub specs: BTreeMap<String, Progress>,
    /// A copy of the trailers, which shows when a force-push took a commit away.
    pub written: BTreeMap<u64, Record>,
    /// The decisions that come after the one being asked.
    pub agenda: Vec<String>,
    pub commit: String,
    /// The answers that the last automatic commit covered, as a digest.
    pub automatic: String,
    pub usage: Usage,
    /// The date, and the model calls on it.
    pub today: (String, u64),
    pub model_failure: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The commit at the last `done`. After it, only text that changed raises questions.
    pub settled: Option<String>,
    /// The ids of the questions so far, so that one which a person deletes does not come back.
    pub asked: BTreeSet<String>,
    /// The digest of the input that last gave no round.
    pub exhausted: String,
    /// How many of the model's questions were held back.
    pub held: usize,
    /// The digest of the spec that the model last checked open questions against.
    pub rechecked: String,
}

impl Ledger {
    pub fn progress(&mut self, spec: &str) -> &mut Progress {
        self.specs.entry(spec.to_owned()).or_default()
    }

    /// As it is stored: without remarks, which have been posted, and within the size limit.
    pub fn trimmed(&self) -> Self {
        let mut stored = self.clone();
        stored
            .verdicts
            .values_mut()
            .for_each(|(_, verdict)| verdict.remark.clear());
        while serde_json::to_vec(&stored).is_ok_and(|json| json.len() > MAX_BYTES) {
            if stored.written.pop_first().is_none()
                && stored.verdicts.pop_first().is_none()
                && stored.specs.pop_first().is_none()
            {
                break;
            }
        }
        stored
    }
}

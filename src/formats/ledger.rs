//! What the status comment's marker holds. Losing it costs model calls, never an answer.

use super::question::StoredQuestion;
use super::verdict::StoredVerdict;
use crate::ids::{CommentId, CommitId};
use crate::interview::record::Record;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MAX_BYTES: usize = 24_000;

/// A question is known by the id of its comment.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    /// Commands that were carried out and have no reaction yet.
    pub handled: BTreeSet<CommentId>,
    /// What the last command came to, as Markdown.
    pub outcome: String,
    /// By reply, with the digest of the text that was judged.
    pub verdicts: BTreeMap<CommentId, (String, StoredVerdict)>,
    /// The same for a reply in the conversation, which may answer several questions, as `reply:question`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub shared: BTreeMap<String, (String, StoredVerdict)>,
    /// Threads that we resolved once. A person may reopen them.
    pub resolved: BTreeSet<CommentId>,
    /// Questions that the author closed by editing.
    pub fixed: BTreeSet<CommentId>,
    /// Questions that only our own commit hid from the analyzer.
    pub kept: BTreeSet<CommentId>,
    pub specs: BTreeMap<String, StoredProgress>,
    /// A copy of the trailers, which shows when a force-push took a commit away.
    pub written: BTreeMap<CommentId, StoredRecord>,
    /// The decisions that come after the one being asked.
    pub agenda: Vec<String>,
    /// Our latest commit.
    #[serde(with = "empty_for_none")]
    pub commit: Option<CommitId>,
    /// The answers that the last automatic commit covered, as a digest.
    #[serde(with = "empty_for_none")]
    pub automatic: Option<String>,
    pub usage: StoredUsage,
    pub today: DailyCalls,
    #[serde(with = "empty_for_none")]
    pub model_failure: Option<String>,
    /// What the check says about a model's edits, by question.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub edits: BTreeMap<CommentId, StoredEdits>,
    /// The digest of each plain comment and reviewer's thread that a model has read. A thread goes by its first comment.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub heard: BTreeMap<CommentId, String>,
    /// Reviewers' threads that ended in a decision. Its verdict is in `shared`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub discussions: BTreeMap<CommentId, StoredDiscussion>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredDiscussion {
    pub spec: String,
    pub question: StoredQuestion,
    /// The comment that decides.
    pub reply: CommentId,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredEdits {
    pub removals: Vec<String>,
    pub faults: Vec<StoredFault>,
}

/// What a second reading left.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredFault {
    pub path: String,
    /// The digest of the line at fault.
    pub line: String,
    pub text: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredProgress {
    pub settled: Settled,
    pub asked: BTreeSet<String>,
    #[serde(with = "empty_for_none")]
    pub exhausted: Option<String>,
    pub held: usize,
    #[serde(with = "empty_for_none")]
    pub rechecked: Option<String>,
}

/// After a `done`, only text that changed raises questions.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Option<String>", into = "Option<String>")]
pub enum Settled {
    /// The trailers tell.
    #[default]
    Unknown,
    At(CommitId),
    /// Someone started the interview again.
    Reopened,
}

/// An empty fingerprint says that the answer was withdrawn.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredRecord {
    pub(super) fingerprint: String,
    pub(super) lines: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredUsage {
    pub calls: u64,
    pub input: u64,
    pub output: u64,
}

/// A date, and the model calls on it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DailyCalls(String, u64);

impl DailyCalls {
    pub fn on(&self, date: &str) -> u64 {
        if self.0 == date { self.1 } else { 0 }
    }

    pub fn add(&mut self, date: &str, calls: u64) {
        *self = Self(date.to_owned(), self.on(date).saturating_add(calls));
    }
}

impl Ledger {
    /// The verdict on a reply to a question, if it was given for the text with this digest.
    pub fn verdict(&self, reply: CommentId, question: CommentId, digest: &str) -> Option<&StoredVerdict> {
        let entries = [
            self.shared.get(&format!("{reply}:{question}")),
            self.verdicts.get(&reply),
        ];
        let (judged, verdict) = entries.into_iter().flatten().next()?;
        (judged == digest).then_some(verdict)
    }

    /// The same for a reply that stands elsewhere, whose verdict in its own thread does not count.
    pub fn shared_verdict(&self, reply: CommentId, question: CommentId, digest: &str) -> Option<&StoredVerdict> {
        let (judged, verdict) = self.shared.get(&format!("{reply}:{question}"))?;
        (judged == digest).then_some(verdict)
    }

    /// Keeps a verdict apart from those on the same reply to other questions.
    pub fn keep_shared(&mut self, reply: CommentId, question: CommentId, judged: (String, StoredVerdict)) {
        self.shared.insert(format!("{reply}:{question}"), judged);
    }

    fn all_verdicts(&mut self) -> impl Iterator<Item = &mut StoredVerdict> {
        let entries = self.verdicts.values_mut().chain(self.shared.values_mut());
        entries.map(|(_, verdict)| verdict)
    }

    /// As it is stored: within the size limit.
    pub fn trimmed(&self) -> Self {
        let mut stored = self.clone();
        for verdict in stored.all_verdicts() {
            verdict.forget_posted_remark();
        }
        while serde_json::to_vec(&stored).is_ok_and(|json| json.len() > MAX_BYTES) && stored.forget_one() {}
        stored
    }

    /// Drops the entry that is cheapest to lose. False when none is left.
    fn forget_one(&mut self) -> bool {
        if self.edits.pop_first().is_some() || self.all_verdicts().any(StoredVerdict::forget_wording) {
            return true;
        }
        self.heard.pop_first().is_some()
            || self.written.pop_first().is_some()
            || self.verdicts.pop_first().is_some()
            || self.shared.pop_first().is_some()
            || self.discussions.pop_first().is_some()
            || self.specs.pop_first().is_some()
    }
}

impl StoredRecord {
    pub fn new(record: Option<&Record>) -> Self {
        record
            .cloned()
            .map_or_else(Self::default, |Record { fingerprint, lines }| Self {
                fingerprint,
                lines,
            })
    }

    pub fn record(&self) -> Option<Record> {
        let Self { fingerprint, lines } = self.clone();
        (!fingerprint.is_empty()).then_some(Record { fingerprint, lines })
    }
}

impl From<Option<String>> for Settled {
    fn from(stored: Option<String>) -> Self {
        match stored {
            None => Self::Unknown,
            Some(commit) if commit.is_empty() => Self::Reopened,
            Some(commit) => Self::At(CommitId::new(commit)),
        }
    }
}

impl From<Settled> for Option<String> {
    fn from(settled: Settled) -> Self {
        match settled {
            Settled::Unknown => None,
            Settled::Reopened => Some(String::new()),
            Settled::At(commit) => Some(commit.to_string()),
        }
    }
}

/// Version 1 writes an absent value as `""`.
mod empty_for_none {
    use serde::de::IntoDeserializer;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<T: ToString, S: Serializer>(value: &Option<T>, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(&value.as_ref().map(T::to_string).unwrap_or_default())
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(input: D) -> Result<Option<T>, D::Error> {
        let text = String::deserialize(input)?;
        if text.is_empty() {
            Ok(None)
        } else {
            T::deserialize(text.into_deserializer()).map(Some)
        }
    }
}

//! Webhooks: their signature, and what each one wakes. Unknown events and actions wake nothing.

pub use super::subject::Subject;

use super::check::pull_of;
use crate::formats::marker::MARKER_START;
use crate::ids::CommitId;
use crate::spec::text::re;
use hmac::{Hmac, KeyInit, Mac};
use serde::Deserialize;
use sha2::Sha256;

/// Compares in constant time.
pub fn is_signed(secret: &str, body: &[u8], header: &str) -> bool {
    let given = header
        .strip_prefix("sha256=")
        .and_then(|digits| hex::decode(digits).ok());
    let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).ok();
    mac.zip(given)
        .is_some_and(|(mac, given)| mac.chain_update(body).verify_slice(&given).is_ok())
}

/// The few fields that are read of any part of any payload. The rest is skipped unparsed.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Part {
    id: Option<u64>,
    number: Option<u64>,
    full_name: Option<String>,
    #[serde(rename = "type")]
    kind: Option<String>,
    body: Option<String>,
    head_sha: Option<String>,
    base_sha: Option<String>,
    external_id: Option<String>,
    pull_request: Option<serde::de::IgnoredAny>,
    pull_requests: Vec<Part>,
    head: Option<Box<Part>>,
    repo: Option<Box<Part>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Payload {
    action: String,
    installation: Option<Part>,
    repository: Option<Part>,
    sender: Option<Part>,
    pull_request: Option<Part>,
    issue: Option<Part>,
    comment: Option<Part>,
    review: Option<Part>,
    check_run: Option<Part>,
    check_suite: Option<Part>,
    merge_group: Option<Part>,
}

impl Payload {
    pub fn installation(&self) -> Option<u64> {
        self.installation.as_ref()?.id
    }

    pub fn repository(&self) -> Option<&str> {
        self.repository
            .as_ref()?
            .full_name
            .as_deref()
            .filter(|name| re!(r"^[A-Za-z0-9_-]+/[A-Za-z0-9_.-]+$").is_match(name))
    }

    pub fn is_uninstall(&self, event: &str) -> bool {
        event == "installation" && self.action == "deleted"
    }

    pub fn is_from_fork(&self) -> bool {
        let head = self.pull_request.as_ref().and_then(|pull| pull.head.as_ref());
        head.is_some_and(|head| head.repo.as_ref().and_then(|repo| repo.full_name.as_deref()) != self.repository())
    }

    pub fn is_rerun(&self) -> bool {
        self.action == "rerequested"
    }

    pub fn subject(&self, event: &str) -> Option<Subject> {
        if self.is_our_comment() {
            return None;
        }
        match (event, self.action.as_str()) {
            (
                "pull_request" | "pull_request_target",
                "opened" | "reopened" | "synchronize" | "ready_for_review" | "edited",
            ) => self.pull_subject(),
            ("pull_request_review_comment", "created" | "edited" | "deleted") => self.pull_subject(),
            // Each reply comes with an empty review, and with an event of its own.
            ("pull_request_review", "submitted" | "edited") if self.has_text() => self.pull_subject(),
            ("pull_request_review_thread", "resolved" | "unresolved") if !self.is_from_bot() => self.pull_subject(),
            ("issue_comment", "created" | "edited" | "deleted") => self.issue_subject(),
            ("check_run" | "check_suite", "rerequested") => self.check_subject(),
            ("merge_group", "checks_requested") => self.merge_group_subject(),
            _ => None,
        }
    }

    fn is_from_bot(&self) -> bool {
        self.sender
            .as_ref()
            .is_some_and(|sender| sender.kind.as_deref() == Some("Bot"))
    }

    /// The text of the comment or review.
    fn text(&self) -> Option<&str> {
        self.comment.as_ref().or(self.review.as_ref())?.body.as_deref()
    }

    fn has_text(&self) -> bool {
        self.text().is_some_and(|text| !text.is_empty())
    }

    fn is_our_comment(&self) -> bool {
        self.is_from_bot() && self.text().is_some_and(|text| text.starts_with(MARKER_START))
    }

    fn pull_subject(&self) -> Option<Subject> {
        self.pull_request.as_ref()?.number.map(Subject::Pull)
    }

    /// None for an issue that is not a pull request.
    fn issue_subject(&self) -> Option<Subject> {
        let issue = self.issue.as_ref().filter(|issue| issue.pull_request.is_some())?;
        issue.number.map(Subject::Pull)
    }

    /// GitHub lists no pull requests for a fork, so a run's external id comes first.
    fn check_subject(&self) -> Option<Subject> {
        let check = self.check_run.as_ref().or(self.check_suite.as_ref())?;
        let named = check.external_id.as_deref().and_then(pull_of);
        let listed = check.pull_requests.first().and_then(|pull| pull.number);
        match named.or(listed) {
            Some(number) => Some(Subject::Pull(number)),
            None => commit_id(check.head_sha.as_deref()?).map(Subject::Commit),
        }
    }

    fn merge_group_subject(&self) -> Option<Subject> {
        let group = self.merge_group.as_ref()?;
        Some(Subject::MergeGroup {
            base: commit_id(group.base_sha.as_deref()?)?,
            head: commit_id(group.head_sha.as_deref()?)?,
        })
    }
}

fn commit_id(hash: &str) -> Option<CommitId> {
    re!("^[0-9a-f]{40,64}$").is_match(hash).then(|| CommitId::new(hash))
}

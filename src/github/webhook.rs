//! Webhooks: their signature, and what each one wakes. Unknown events and actions wake nothing.

use super::checks;
use crate::spec::text::re;
use hmac::{Hmac, KeyInit, Mac};
use serde::Deserialize;
use sha2::Sha256;

/// How each of the bot's comments begins.
pub const MARKER_START: &str = "<!-- spec-refiner:";

/// Compares in constant time.
pub fn is_signed(secret: &str, body: &[u8], header: &str) -> bool {
    let given = header
        .strip_prefix("sha256=")
        .and_then(|digits| hex::decode(digits).ok());
    let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).ok();
    mac.zip(given)
        .is_some_and(|(mac, given)| mac.chain_update(body).verify_slice(&given).is_ok())
}

/// What needs a look. Its text form is stored in the queue.
#[derive(Debug, Clone, PartialEq)]
pub enum Subject {
    Pull(u64),
    MergeGroup {
        base: String,
        head: String,
    },
    /// The pull requests with this head, where the event names none.
    Commit(String),
}

impl Subject {
    pub fn parse(text: &str) -> Option<Self> {
        match text.split(':').collect::<Vec<_>>()[..] {
            ["pr", number] => number.parse().ok().map(Self::Pull),
            ["group", base, head] => Some(Self::MergeGroup {
                base: base.into(),
                head: head.into(),
            }),
            ["commit", id] => Some(Self::Commit(id.into())),
            _ => None,
        }
    }
}

impl std::fmt::Display for Subject {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Pull(number) => write!(out, "pr:{number}"),
            Self::MergeGroup { base, head } => write!(out, "group:{base}:{head}"),
            Self::Commit(id) => write!(out, "commit:{id}"),
        }
    }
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
        let is_from_bot = self
            .sender
            .as_ref()
            .is_some_and(|sender| sender.kind.as_deref() == Some("Bot"));
        let body = self
            .comment
            .as_ref()
            .or(self.review.as_ref())
            .and_then(|part| part.body.as_deref())
            .unwrap_or_default();
        let commit = |part: &Part, id: fn(&Part) -> &Option<String>| {
            id(part).clone().filter(|id| re!("^[0-9a-f]{40,64}$").is_match(id))
        };
        let pull = || self.pull_request.as_ref()?.number.map(Subject::Pull);
        match (event, self.action.as_str()) {
            _ if is_from_bot && body.starts_with(MARKER_START) => None,
            (
                "pull_request" | "pull_request_target",
                "opened" | "reopened" | "synchronize" | "ready_for_review" | "edited",
            ) => pull(),
            ("pull_request_review_comment", "created" | "edited" | "deleted") => pull(),
            // Each reply comes with an empty review, and with an event of its own.
            ("pull_request_review", "submitted" | "edited") if !body.is_empty() => pull(),
            ("pull_request_review_thread", "resolved" | "unresolved") if !is_from_bot => pull(),
            ("issue_comment", "created" | "edited" | "deleted") => self
                .issue
                .as_ref()
                .filter(|issue| issue.pull_request.is_some())?
                .number
                .map(Subject::Pull),
            ("check_run" | "check_suite", "rerequested") => {
                let check = self.check_run.as_ref().or(self.check_suite.as_ref())?;
                let number = check
                    .external_id
                    .as_deref()
                    .and_then(checks::pull_of)
                    .or(check.pull_requests.first().and_then(|pull| pull.number));
                number
                    .map(Subject::Pull)
                    .or_else(|| commit(check, |part| &part.head_sha).map(Subject::Commit))
            }
            ("merge_group", "checks_requested") => {
                let group = self.merge_group.as_ref()?;
                Some(Subject::MergeGroup {
                    base: commit(group, |part| &part.base_sha)?,
                    head: commit(group, |part| &part.head_sha)?,
                })
            }
            _ => None,
        }
    }
}

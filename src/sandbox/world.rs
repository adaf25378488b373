//! Everything that the sandbox knows.

use super::auth::Token;
use super::faults::{Call, Fault};
use super::git::Git;
use super::hooks::Outbox;
use git2::Oid;
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use std::collections::{BTreeMap, HashMap};

pub const REPOSITORY: &str = "acme/shop";
pub const APP_ID: u64 = 4242;
pub const INSTALLATION: u64 = 77;
pub const BOT: &str = "spec-refiner[bot]";

#[derive(Debug, Clone)]
pub struct Pull {
    pub number: u64,
    pub author: String,
    /// The repository that holds the branch.
    pub source: String,
    pub branch: String,
    /// What the pull request shows as its head, which may lag behind the branch.
    pub head: Oid,
    pub is_draft: bool,
    pub is_open: bool,
    pub maintainer_can_modify: bool,
    pub updated: Timestamp,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Conversation,
    Thread,
    Review,
}

#[derive(Debug, Clone, Default)]
pub struct Comment {
    pub id: u64,
    pub kind: Kind,
    pub pull: u64,
    pub author: String,
    pub body: String,
    pub path: String,
    pub line: Option<u64>,
    /// The first comment of its thread, for a reply.
    pub root: Option<u64>,
    pub created: Timestamp,
    pub edited: Option<Timestamp>,
    /// Who reacted, and with what.
    pub reactions: Vec<(String, String)>,
    pub resolved_by: Option<String>,
}

#[derive(Debug, Clone, Default)]
pub struct CheckRun {
    pub id: u64,
    pub name: String,
    pub head: String,
    pub external_id: String,
    /// None while it is unfinished.
    pub conclusion: Option<String>,
    pub title: String,
    pub summary: String,
    pub annotations: Vec<Value>,
}

/// A refusal, as a status and GitHub's message.
#[derive(Debug, Clone)]
pub struct Refusal(pub u16, pub String);

pub type Answer<T> = Result<T, Refusal>;

pub fn refuse<T>(status: u16, message: &str) -> Answer<T> {
    Err(Refusal(status, message.to_owned()))
}

impl From<git2::Error> for Refusal {
    fn from(_: git2::Error) -> Self {
        Self(404, "Not Found".into())
    }
}

pub struct World {
    pub web: String,
    pub enterprise: bool,
    /// The App as its manifest made it.
    pub manifest: Value,
    pub manifest_code: Option<String>,
    /// None until the App is installed, and after it is removed.
    pub installed: Option<Timestamp>,
    pub is_suspended: bool,
    pub tokens: HashMap<String, Token>,
    /// `admin`, `write` or `read` by login. Anyone else has `read`.
    pub access: BTreeMap<String, &'static str>,
    pub protected: Vec<String>,
    /// While set, a pull request's head does not follow its branch.
    pub is_lagging: bool,
    pub git: Git,
    pub pulls: Vec<Pull>,
    pub comments: Vec<Comment>,
    pub checks: Vec<CheckRun>,
    pub outbox: Outbox,
    pub faults: Vec<Fault>,
    pub latency: std::time::Duration,
    pub calls: Vec<Call>,
    /// When content was created, for the limit of 80 a minute.
    pub created: Vec<std::time::Instant>,
    pub now: Timestamp,
    last_id: u64,
}

impl World {
    pub fn new(web: String, enterprise: bool) -> anyhow::Result<Self> {
        let now = Timestamp::from_second(Timestamp::now().as_second())?;
        Ok(Self {
            web,
            enterprise,
            manifest: serde_saphyr::from_str(include_str!("../../app-manifest.yml"))?,
            manifest_code: None,
            installed: Some(now),
            is_suspended: false,
            tokens: HashMap::new(),
            access: BTreeMap::new(),
            protected: Vec::new(),
            is_lagging: false,
            git: Git::new()?,
            pulls: Vec::new(),
            comments: Vec::new(),
            checks: Vec::new(),
            outbox: Outbox::default(),
            faults: Vec::new(),
            latency: std::time::Duration::ZERO,
            calls: Vec::new(),
            created: Vec::new(),
            now,
            last_id: 5_000_000_000,
        })
    }

    pub fn api(&self) -> String {
        format!("{}{}", self.web, if self.enterprise { "/api/v3" } else { "" })
    }

    /// Ids are beyond 32 bits, as GitHub's now are.
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// A second passes with each thing that a person does.
    pub fn tick(&mut self) {
        self.now += SignedDuration::from_secs(1);
    }

    pub fn pull(&self, number: u64) -> Answer<&Pull> {
        self.pulls
            .iter()
            .find(|pull| pull.number == number)
            .ok_or(Refusal(404, "Not Found".into()))
    }

    pub fn pull_mut(&mut self, number: u64) -> Answer<&mut Pull> {
        self.pulls
            .iter_mut()
            .find(|pull| pull.number == number)
            .ok_or(Refusal(404, "Not Found".into()))
    }

    pub fn comment(&self, id: u64) -> Answer<&Comment> {
        self.comments
            .iter()
            .find(|comment| comment.id == id)
            .ok_or(Refusal(404, "Not Found".into()))
    }

    pub fn comment_mut(&mut self, id: u64) -> Answer<&mut Comment> {
        self.comments
            .iter_mut()
            .find(|comment| comment.id == id)
            .ok_or(Refusal(404, "Not Found".into()))
    }

    pub fn comments_on(&self, number: u64, kind: Kind) -> impl Iterator<Item = &Comment> {
        self.comments
            .iter()
            .filter(move |comment| comment.pull == number && comment.kind == kind)
    }

    /// Stores a comment and sends its webhooks. A reply also makes an empty review.
    pub fn add_comment(&mut self, comment: Comment) -> Answer<u64> {
        if comment.body.chars().count() > 65_536 {
            return refuse(422, "Body is too long (maximum is 65536 characters)");
        }
        let comment = Comment {
            id: self.next_id(),
            created: self.now,
            ..comment
        };
        self.pull_mut(comment.pull)?.updated = comment.created;
        self.comments.push(comment.clone());
        self.announce_comment(
            &comment,
            if comment.kind == Kind::Review {
                "submitted"
            } else {
                "created"
            },
            &comment.author,
        );
        if comment.root.is_some() {
            self.add_comment(Comment {
                kind: Kind::Review,
                pull: comment.pull,
                author: comment.author.clone(),
                ..Comment::default()
            })?;
        }
        Ok(comment.id)
    }

    pub fn edit_comment(&mut self, id: u64, by: &str, body: &str) -> Answer<()> {
        if body.chars().count() > 65_536 {
            return refuse(422, "Body is too long (maximum is 65536 characters)");
        }
        let now = self.now;
        let comment = self.comment_mut(id)?;
        (comment.body, comment.edited) = (body.to_owned(), Some(now));
        let comment = comment.clone();
        self.announce_comment(&comment, "edited", by);
        Ok(())
    }

    pub fn delete_comment(&mut self, id: u64, by: &str) -> Answer<()> {
        let comment = self.comment(id)?.clone();
        self.comments.retain(|other| other.id != id);
        self.pull_mut(comment.pull)?.updated = self.now;
        self.announce_comment(&comment, "deleted", by);
        Ok(())
    }

    /// Lets each pull request follow its branch.
    pub fn follow_branches(&mut self, by: &str) {
        for at in (0..self.pulls.len()).filter(|_| !self.is_lagging).collect::<Vec<_>>() {
            let pull = &mut self.pulls[at];
            if let Some(tip) = self
                .git
                .tip(&pull.source, &pull.branch)
                .filter(|tip| *tip != pull.head && pull.is_open)
            {
                (pull.head, pull.updated) = (tip, self.now);
                self.announce_pull(self.pulls[at].number, "synchronize", by);
            }
        }
    }
}

//! Pull requests, comments and check runs, as they are stored.

use git2::Oid;
use jiff::Timestamp;
use serde_json::Value;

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

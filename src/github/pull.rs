//! A pull request with its whole discussion.

use super::check::ExistingCheck;
use super::person::Person;
use crate::ids::{CommentId, CommitId};
use jiff::Timestamp;

#[derive(Debug, Clone)]
pub struct Pull {
    pub number: u64,
    pub url: String,
    pub is_open: bool,
    pub is_draft: bool,
    pub author: Person,
    /// The tip of the branch.
    pub head: CommitId,
    /// The head that the file list and the commits are for. It lags behind a push.
    pub listed_head: CommitId,
    pub base: CommitId,
    pub branch: String,
    /// None once the fork is deleted.
    pub head_repository: Option<String>,
    pub is_fork: bool,
    pub maintainer_can_modify: bool,
    pub settings: crate::config::Texts,
    /// The tip of the base branch, which the settings and the manifest are from. `base` may lag behind it.
    pub base_tip: CommitId,
    /// The `package.json` at the top.
    pub manifest: Option<String>,
    pub comments: Vec<Comment>,
    /// The summaries of reviews.
    pub reviews: Vec<Comment>,
    pub threads: Vec<ReviewThread>,
    /// The last hundred, oldest first.
    pub commits: Vec<Commit>,
    pub check: Option<ExistingCheck>,
}

impl Pull {
    pub fn all_comments(&self) -> impl Iterator<Item = &Comment> {
        self.comments
            .iter()
            .chain(&self.reviews)
            .chain(self.threads.iter().flat_map(|thread| &thread.comments))
    }
}

#[derive(Debug, Clone)]
pub struct Commit {
    pub id: CommitId,
    pub message: String,
}

#[derive(Debug, Clone)]
pub struct ReviewThread {
    pub node: String,
    pub path: String,
    pub is_resolved: bool,
    pub resolved_by: Option<String>,
    pub comments: Vec<Comment>,
}

#[derive(Debug, Clone)]
pub struct Comment {
    pub id: CommentId,
    pub node: String,
    pub author: Person,
    pub is_ours: bool,
    pub body: String,
    pub url: String,
    pub at: Timestamp,
    pub edited_at: Option<Timestamp>,
    /// The reactions that we have put on it.
    pub reactions: Vec<Reaction>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reaction {
    ThumbsUp,
    Rocket,
}

impl Reaction {
    pub(super) fn from_content(content: &str) -> Option<Self> {
        [Self::ThumbsUp, Self::Rocket]
            .into_iter()
            .find(|reaction| reaction.content() == content)
    }

    /// Its name in GraphQL.
    pub(super) fn content(self) -> &'static str {
        match self {
            Self::ThumbsUp => "THUMBS_UP",
            Self::Rocket => "ROCKET",
        }
    }
}

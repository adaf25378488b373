//! A repository on GitHub, as it is at one commit. It is fetched only if a model looks into it.

use super::by_api;
use super::files::{Repository, Result};
use super::snapshots::Snapshots;
use super::tree::{Access, Tree};
use crate::github::{Listing, Repo};
use crate::ids::CommitId;
use crate::spec::sources::{Entry, Files, Folder};
use async_trait::async_trait;
use tokio::sync::{Mutex, OnceCell};

pub struct AtCommit<'a> {
    repo: &'a Repo,
    commit: CommitId,
    /// The latest listing. Its blob ids let files be cached across commits.
    listing: Mutex<Listing>,
    pull: Option<PullHead<'a>>,
    tree: OnceCell<Tree>,
}

/// What more is known of a commit that is the head of a pull request.
pub struct PullHead<'a> {
    pub number: u64,
    pub changed: Vec<String>,
    pub snapshots: &'a Snapshots,
}

impl<'a> AtCommit<'a> {
    pub fn new(repo: &'a Repo, commit: &CommitId) -> Self {
        Self {
            repo,
            commit: commit.clone(),
            listing: Mutex::new(Listing::new(commit)),
            pull: None,
            tree: OnceCell::new(),
        }
    }

    pub fn at_head_of(self, pull: PullHead<'a>) -> Self {
        Self {
            pull: Some(pull),
            ..self
        }
    }

    /// Whether look-ups had to do without a snapshot.
    pub fn was_read_by_api(&self) -> bool {
        self.tree.get().is_some_and(|tree| tree.access == Access::ByApi)
    }

    async fn open_tree(&self, pull: &PullHead<'_>) -> Result<Tree> {
        match pull.snapshots.tree(self.repo, pull.number, &self.commit).await {
            Ok(Some(tree)) => return Ok(tree),
            Ok(None) => tracing::info!("the repository is over the limit for a snapshot"),
            Err(error) => tracing::warn!(error = format!("{error:#}"), "there is no snapshot"),
        }
        Ok(by_api::tree(self.repo, &self.commit).await?)
    }
}

#[async_trait]
impl Repository for AtCommit<'_> {
    fn root(&self) -> &str {
        ""
    }

    async fn list(&self, folders: &[Folder]) -> Result<Vec<Entry>> {
        let listing = self.repo.list(&self.commit, folders).await?;
        let entries = listing.entries.clone();
        *self.listing.lock().await = listing;
        Ok(entries)
    }

    async fn read(&self, paths: &[String]) -> Result<Files> {
        Ok(self.repo.read(&*self.listing.lock().await, paths).await?)
    }

    async fn tree(&self) -> Result<Option<&Tree>> {
        let Some(pull) = &self.pull else { return Ok(None) };
        self.tree.get_or_try_init(|| self.open_tree(pull)).await.map(Some)
    }

    fn name(&self) -> String {
        format!(
            "{}#{}",
            self.repo.name,
            self.pull.as_ref().map_or(0, |pull| pull.number)
        )
    }

    fn changed(&self) -> &[String] {
        self.pull.as_ref().map_or(&[], |pull| &pull.changed)
    }
}

//! A repository on GitHub, as it is at one commit. Nothing is cloned.

use super::files::{Repository, Result};
use crate::github::{Listing, Repo};
use crate::ids::CommitId;
use crate::spec::sources::{Entry, Files, Folder};
use async_trait::async_trait;
use tokio::sync::Mutex;

pub struct AtCommit<'a> {
    repo: &'a Repo,
    commit: CommitId,
    /// The latest listing. Its blob ids let files be cached across commits.
    listing: Mutex<Listing>,
}

impl<'a> AtCommit<'a> {
    pub fn new(repo: &'a Repo, commit: &CommitId) -> Self {
        Self {
            repo,
            commit: commit.clone(),
            listing: Mutex::new(Listing::new(commit)),
        }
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
}

//! A commit as a [`Tree`] whose files are fetched one batch at a time, where a snapshot cannot be had.

use super::tree::{Access, Blobs, Tree};
use crate::github::{Listing, Repo, Result};
use crate::ids::CommitId;
use crate::spec::sources::EntryKind;
use async_trait::async_trait;

struct Remote {
    repo: Repo,
    listing: Listing,
}

pub async fn tree(repo: &Repo, commit: &CommitId) -> Result<Tree> {
    let listing = repo.list_all(commit).await?;
    let files = listing.entries.iter().filter(|entry| entry.kind == EntryKind::File);
    let sizes = files.map(|entry| (entry.path.clone(), entry.size)).collect();
    Ok(Tree::new(
        sizes,
        Remote {
            repo: repo.clone(),
            listing,
        },
        Access::ByApi,
    ))
}

#[async_trait]
impl Blobs for Remote {
    async fn read(&self, paths: &[&str]) -> Vec<Option<Vec<u8>>> {
        let paths: Vec<String> = paths.iter().map(|path| (*path).to_owned()).collect();
        match self.repo.read(&self.listing, &paths).await {
            Ok(files) => paths.iter().map(|path| files.get(path).cloned()).collect(),
            Err(error) => {
                tracing::warn!(%error, "files for a look-up could not be read");
                Vec::new()
            }
        }
    }
}

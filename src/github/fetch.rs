//! Fetches the head of a pull request with git2: one commit, with no history and no work tree.

use super::error::{Error, Result};
use super::repo::Repo;
use super::smart_http::Tunnel;
use crate::ids::CommitId;
use crate::net::redact;
use git2::{AutotagOption, FetchOptions, Oid, RemoteCallbacks, Repository};
use std::cell::Cell;
use std::path::{Path, PathBuf};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fetched {
    Whole,
    /// The download was broken off at the limit.
    TooLarge,
}

impl Repo {
    /// Makes `folder` a bare repository that holds `commit`. The base repository has a fork's commits too.
    pub async fn fetch_head(&self, number: u64, commit: &CommitId, folder: PathBuf, limit: u64) -> Result<Fetched> {
        let host = &self.client.host;
        let tunnel = Tunnel::open(
            format!("{}/{}.git", host.web, self.name),
            self.client.token().await?,
            host.http.clone(),
        );
        let commit = commit.clone();
        let fetched = tokio::task::spawn_blocking(move || fetch(tunnel.url(), number, &commit, &folder, limit)).await;
        fetched
            .map_err(|error| Error::Passing(error.to_string()))?
            .map_err(|error| Error::Passing(format!("the fetch failed ({})", redact(error.message()))))
    }
}

fn fetch(
    url: &str,
    number: u64,
    commit: &CommitId,
    folder: &Path,
    limit: u64,
) -> std::result::Result<Fetched, git2::Error> {
    let repository = Repository::init_bare(folder)?;
    let is_over = Cell::new(false);
    let mut callbacks = RemoteCallbacks::new();
    callbacks.transfer_progress(|progress| {
        is_over.set(progress.received_bytes() as u64 > limit);
        !is_over.get()
    });
    let mut options = FetchOptions::new();
    options
        .depth(1)
        .download_tags(AutotagOption::None)
        .remote_callbacks(callbacks);
    let refspec = format!("refs/pull/{number}/head:refs/fetched");
    let fetched = repository
        .remote_anonymous(url)?
        .fetch(&[refspec], Some(&mut options), None);
    if is_over.get() {
        return Ok(Fetched::TooLarge);
    }
    fetched?;
    // The ref lags behind a push, so it may have brought another commit.
    repository
        .find_commit(Oid::from_str(commit.as_str())?)
        .map(|_| Fetched::Whole)
}

//! Commits to a fork with git2: a shallow fetch, one commit, and a push that is never forced.

use super::error::{Error, Result};
use super::fence::Fence;
use super::new_commit::{CommitOutcome, NewCommit};
use super::pull::Pull;
use super::repo::Repo;
use super::smart_http::Tunnel;
use crate::ids::CommitId;
use crate::net::redact;
use crate::spec::text::re;
use git2::build::TreeUpdateBuilder;
use git2::{FetchOptions, FileMode, Oid, PushOptions, Remote, RemoteCallbacks, Repository, Signature, Tree};
use std::cell::RefCell;
use std::path::Path;

const FETCHED_REF: &str = "refs/fetched";
const REFINED_REF: &str = "refs/refined";

type GitResult<T> = std::result::Result<T, git2::Error>;

pub(super) async fn push_to_fork(repo: &Repo, fork: &str, pull: &Pull, new: NewCommit) -> Result<CommitOutcome> {
    let host = &repo.client.host;
    let token = repo.client.token().await?;
    let push = Push {
        tunnel: Tunnel::open(format!("{}/{fork}.git", host.web), token, host.http.clone()),
        branch: format!("refs/heads/{}", pull.branch),
        head: pull.head.clone(),
        email: new.author.git_email(&host.web),
        new,
        fence: repo.fence.clone(),
    };
    tokio::task::spawn_blocking(move || push.run())
        .await
        .map_err(|error| Error::Passing(error.to_string()))?
}

struct Push {
    tunnel: Tunnel,
    branch: String,
    head: CommitId,
    email: String,
    new: NewCommit,
    fence: Fence,
}

/// How a push ended, where git itself did not fail.
enum Ending {
    Outcome(CommitOutcome),
    LeaseLost,
}

impl Push {
    fn run(&self) -> Result<CommitOutcome> {
        match self.fetch_commit_and_push() {
            Ok(Ending::Outcome(outcome)) => Ok(outcome),
            Ok(Ending::LeaseLost) => Err(Error::LeaseLost),
            Err(error) => self.explain(&error),
        }
    }

    fn explain(&self, error: &git2::Error) -> Result<CommitOutcome> {
        if error.code() == git2::ErrorCode::NotFastForward {
            return Ok(CommitOutcome::HeadMoved);
        }
        if let Some(status) = self.tunnel.refusal() {
            let reason = format!("the fork does not accept a push from this App ({status})");
            return Ok(CommitOutcome::Refused(reason));
        }
        let cause = redact(error.message());
        Err(Error::Passing(format!("the push to the fork failed ({cause})")))
    }

    fn fetch_commit_and_push(&self) -> GitResult<Ending> {
        let folder = tempfile::tempdir().map_err(|error| git2::Error::from_str(&error.to_string()))?;
        let repository = Repository::init_bare(folder.path())?;
        let mut remote = repository.remote_anonymous(self.tunnel.url())?;
        self.fetch_tip(&mut remote)?;
        let parent = Oid::from_str(self.head.as_str())?;
        let Ok(tip) = repository.refname_to_id(FETCHED_REF) else {
            return Ok(Ending::Outcome(CommitOutcome::Refused(
                "the branch no longer exists".into(),
            )));
        };
        if tip != parent {
            return Ok(Ending::Outcome(CommitOutcome::HeadMoved));
        }
        let commit = make_commit(&repository, parent, &self.new, &self.email)?;
        self.push_commit(&mut remote, parent, commit)
    }

    fn fetch_tip(&self, remote: &mut Remote<'_>) -> GitResult<()> {
        let mut options = FetchOptions::new();
        options.depth(1).download_tags(git2::AutotagOption::None);
        remote.fetch(&[format!("{}:{FETCHED_REF}", self.branch)], Some(&mut options), None)
    }

    /// git2's `push` returns Ok when the server rejects the update, so the callbacks say how it ended.
    fn push_commit(&self, remote: &mut Remote<'_>, parent: Oid, commit: Oid) -> GitResult<Ending> {
        let ending: RefCell<Option<Ending>> = RefCell::new(None);
        let mut callbacks = RemoteCallbacks::new();
        callbacks.push_negotiation(|updates| {
            if updates.iter().any(|update| update.src() != parent) {
                ending.replace(Some(Ending::Outcome(CommitOutcome::HeadMoved)));
                return Err(git2::Error::from_str("the head moved"));
            }
            if self.fence.check().is_err() {
                ending.replace(Some(Ending::LeaseLost));
                return Err(git2::Error::from_str("the lease ran out"));
            }
            Ok(())
        });
        callbacks.push_update_reference(|_, rejection| {
            ending.replace(Some(Ending::Outcome(outcome_of(commit, rejection))));
            Ok(())
        });
        let pushed = remote.push(
            &[format!("{REFINED_REF}:{}", self.branch)],
            Some(PushOptions::new().remote_callbacks(callbacks)),
        );
        match (ending.take(), pushed) {
            (Some(ending), _) => Ok(ending),
            (None, Err(error)) => Err(error),
            (None, Ok(())) => Err(git2::Error::from_str("the server gave no result")),
        }
    }
}

fn make_commit(repository: &Repository, parent: Oid, new: &NewCommit, email: &str) -> GitResult<Oid> {
    let parent = repository.find_commit(parent)?;
    let base = parent.tree()?;
    let mut update = TreeUpdateBuilder::new();
    for (path, text) in &new.files {
        update.upsert(path.as_str(), repository.blob(text.as_bytes())?, mode_in(&base, path));
    }
    let tree = repository.find_tree(update.create_updated(repository, &base)?)?;
    let author = Signature::now(&new.author.git_name(), email)?;
    repository.commit(Some(REFINED_REF), &author, &author, &new.message, &tree, &[&parent])
}

/// An executable file stays executable.
fn mode_in(base: &Tree<'_>, path: &str) -> FileMode {
    match base.get_path(Path::new(path)) {
        Ok(entry) if entry.filemode() == 0o100_755 => FileMode::BlobExecutable,
        _ => FileMode::Blob,
    }
}

fn outcome_of(commit: Oid, rejection: Option<&str>) -> CommitOutcome {
    match rejection {
        None => CommitOutcome::Committed(CommitId::new(commit.to_string())),
        Some(reason) if re!("lock|fast-forward|failed to update|old value").is_match(reason) => {
            CommitOutcome::HeadMoved
        }
        Some(reason) => CommitOutcome::Refused(reason.to_owned()),
    }
}

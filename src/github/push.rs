//! Commits to a fork with git2: a shallow fetch, one commit, and a push that is never forced.

use super::commit::{NewCommit, Outcome};
use super::pull::Pull;
use super::smart_http::Tunnel;
use super::{Error, Fence, Repo, Result};
use git2::build::TreeUpdateBuilder;
use git2::{FetchOptions, FileMode, Oid, PushOptions, RemoteCallbacks, Repository, Signature};
use std::cell::RefCell;
use std::path::Path;

pub async fn push(repo: &Repo, fork: &str, pull: &Pull, new: NewCommit) -> Result<Outcome> {
    let url = format!("{}/{fork}.git", repo.client.host.web);
    let tunnel = Tunnel::open(url, repo.client.token().await?, repo.client.host.http.clone());
    let (branch, head, fence) = (
        format!("refs/heads/{}", pull.branch),
        pull.head.clone(),
        repo.fence.clone(),
    );
    let work = move || match commit_and_push(&tunnel.url(), &branch, &head, &new, &fence) {
        Ok(outcome) => Ok(outcome),
        Err(error) if error.code() == git2::ErrorCode::NotFastForward => Ok(Outcome::HeadMoved),
        Err(error) => match tunnel.refusal() {
            Some(status) => Ok(Outcome::Refused(format!(
                "the fork does not accept a push from this App ({status})"
            ))),
            None => Err(Error::Passing(format!(
                "the push to the fork failed ({})",
                crate::net::redact(error.message())
            ))),
        },
    };
    tokio::task::spawn_blocking(work)
        .await
        .map_err(|error| Error::Passing(error.to_string()))?
}

fn commit_and_push(
    url: &str,
    branch: &str,
    head: &str,
    new: &NewCommit,
    fence: &Fence,
) -> std::result::Result<Outcome, git2::Error> {
    let folder = tempfile::tempdir().map_err(|error| git2::Error::from_str(&error.to_string()))?;
    let repository = Repository::init_bare(folder.path())?;
    let mut remote = repository.remote_anonymous(url)?;
    remote.fetch(
        &[format!("{branch}:refs/fetched")],
        Some(FetchOptions::new().depth(1).download_tags(git2::AutotagOption::None)),
        None,
    )?;
    let expected = Oid::from_str(head)?;
    match repository.refname_to_id("refs/fetched") {
        Err(_) => return Ok(Outcome::Refused("the branch no longer exists".into())),
        Ok(found) if found != expected => return Ok(Outcome::HeadMoved),
        Ok(_) => {}
    }
    let parent = repository.find_commit(expected)?;
    let (base, mut update) = (parent.tree()?, TreeUpdateBuilder::new());
    for (path, text) in &new.files {
        let is_executable = base
            .get_path(Path::new(path))
            .is_ok_and(|entry| entry.filemode() == 0o100_755);
        update.upsert(
            path.as_str(),
            repository.blob(text.as_bytes())?,
            if is_executable {
                FileMode::BlobExecutable
            } else {
                FileMode::Blob
            },
        );
    }
    let tree = repository.find_tree(update.create_updated(&repository, &base)?)?;
    let author = Signature::now(&new.author.git_name(), &new.author.git_email())?;
    let id = repository.commit(Some("refs/refined"), &author, &author, &new.message, &tree, &[&parent])?;
    // `push` returns Ok when the server rejects the update, so the callbacks give the outcome.
    let outcome = RefCell::new(None);
    let mut callbacks = RemoteCallbacks::new();
    callbacks.push_negotiation(|updates| {
        if updates.iter().any(|update| update.src() != expected) {
            outcome.replace(Some(Outcome::HeadMoved));
            return Err(git2::Error::from_str("the head moved"));
        }
        fence.check().map_err(|error| git2::Error::from_str(&error.to_string()))
    });
    callbacks.push_update_reference(|_, rejection| {
        outcome.replace(Some(match rejection {
            None => Outcome::Committed(id.to_string()),
            Some(reason) if crate::spec::text::re!("lock|fast-forward|failed to update|old value").is_match(reason) => {
                Outcome::HeadMoved
            }
            Some(reason) => Outcome::Refused(reason.to_owned()),
        }));
        Ok(())
    });
    let pushed = remote.push(
        &[format!("refs/refined:{branch}")],
        Some(PushOptions::new().remote_callbacks(callbacks)),
    );
    outcome.take().ok_or_else(|| {
        pushed
            .err()
            .unwrap_or_else(|| git2::Error::from_str("the server gave no result"))
    })
}

//! One commit on a pull request's branch, only if its head has not moved.

use super::error::{Error, Result};
use super::new_commit::{CommitOutcome, NewCommit};
use super::pull::Pull;
use super::push::push_to_fork;
use super::repo::Repo;
use crate::ids::CommitId;
use base64::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct CommitPayload {
    commit: CreatedCommit,
}

#[derive(Deserialize)]
struct CreatedCommit {
    oid: CommitId,
}

impl Repo {
    /// Through the API, which signs it, or with git on a fork.
    pub async fn commit(&self, pull: &Pull, new: NewCommit) -> Result<CommitOutcome> {
        match &pull.head_repository {
            Some(fork) if pull.is_fork => push_to_fork(self, fork, pull, new).await,
            _ => self.commit_through_api(pull, &new).await,
        }
    }

    async fn commit_through_api(&self, pull: &Pull, new: &NewCommit) -> Result<CommitOutcome> {
        let input = commit_input(&self.name, pull, new);
        let reply: Result<CommitPayload> = self.mutate("createCommitOnBranch", "commit { oid }", input).await;
        match reply {
            Ok(payload) => Ok(CommitOutcome::Committed(payload.commit.oid)),
            Err(error) if is_moved_head(&error) => Ok(CommitOutcome::HeadMoved),
            Err(Error::Refused {
                status: 403 | 404 | 422,
                message,
            }) => Ok(CommitOutcome::Refused(message)),
            Err(error) => Err(error),
        }
    }
}

fn commit_input(repository: &str, pull: &Pull, new: &NewCommit) -> Value {
    let (headline, body) = new.message.split_once("\n\n").unwrap_or((&new.message, ""));
    let additions: Vec<Value> = new
        .files
        .iter()
        .map(|(path, text)| json!({"path": path, "contents": BASE64_STANDARD.encode(text)}))
        .collect();
    json!({
        "branch": {"repositoryNameWithOwner": repository, "branchName": pull.branch},
        "expectedHeadOid": pull.head,
        "message": {"headline": headline, "body": body},
        "fileChanges": {"additions": additions},
    })
}

fn is_moved_head(error: &Error) -> bool {
    error.is_status(409) || error.to_string().contains("Expected branch to point to")
}

//! One commit on a pull request's branch, only if its head has not moved.

use super::pull::{Person, Pull, text};
use super::{Error, Repo, Result, push};
use base64::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[derive(Debug, Clone)]
pub struct NewCommit {
    pub message: String,
    pub files: BTreeMap<String, String>,
    /// The bot, for a commit that git makes.
    pub author: Person,
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Committed(String),
    HeadMoved,
    Refused(String),
}

impl Person {
    pub fn git_name(&self) -> String {
        format!("{}{}", self.login, if self.is_bot { "[bot]" } else { "" })
    }

    pub fn git_email(&self) -> String {
        format!("{}+{}@users.noreply.github.com", self.id, self.git_name())
    }
}

impl Repo {
    /// Through the API, which signs it, or with git on a fork.
    pub async fn commit(&self, pull: &Pull, new: NewCommit) -> Result<Outcome> {
        if let Some(fork) = pull.head_repository.as_ref().filter(|_| pull.is_fork) {
            return push::push(self, fork, pull, new).await;
        }
        let (headline, body) = new.message.split_once("\n\n").unwrap_or((&new.message, ""));
        let additions: Vec<Value> = new
            .files
            .iter()
            .map(|(path, text)| json!({"path": path, "contents": BASE64_STANDARD.encode(text)}))
            .collect();
        let input = json!({
            "branch": {"repositoryNameWithOwner": self.name, "branchName": pull.branch},
            "expectedHeadOid": pull.head,
            "message": {"headline": headline, "body": body},
            "fileChanges": {"additions": additions},
        });
        match self.mutate("createCommitOnBranch", "commit { oid }", input).await {
            Ok(payload) => Ok(Outcome::Committed(text(&payload["commit"]["oid"]))),
            Err(error) if error.is_status(409) || error.to_string().contains("Expected branch to point to") => {
                Ok(Outcome::HeadMoved)
            }
            Err(Error::Refused {
                status: 403 | 404 | 422,
                message,
            }) => Ok(Outcome::Refused(message)),
            Err(error) => Err(error),
        }
    }
}

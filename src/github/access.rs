//! Who may write to a repository.

use super::error::Result;
use super::repo::Repo;
use crate::clock::now_ms;
use crate::ids::CommentId;
use crate::net::url_part;
use serde::Deserialize;

const PERIOD_MS: i64 = 600_000;

#[derive(Deserialize)]
struct Access {
    permission: String,
}

impl Repo {
    /// Whether `login` has write access. It is asked afresh for each new `occasion`, and every ten minutes.
    pub async fn can_write(&self, login: &str, occasion: Option<CommentId>) -> Result<bool> {
        let name = format!("access {login} {occasion:?} {}", now_ms() / PERIOD_MS);
        self.cached(&name, self.fetch_can_write(login)).await
    }

    async fn fetch_can_write(&self, login: &str) -> Result<bool> {
        let route = format!("/collaborators/{}/permission", url_part(login));
        match self.get::<Access>(&route).await {
            Ok(access) => Ok(matches!(access.permission.as_str(), "admin" | "write")),
            Err(error) if error.is_status(404) => Ok(false),
            Err(error) => Err(error),
        }
    }
}

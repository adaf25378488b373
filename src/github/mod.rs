//! GitHub: authentication, reading a pull request, and the writes.

pub mod app;
pub mod checks;
mod client;
pub mod commit;
pub mod diff;
mod error;
pub mod feeds;
mod files;
pub mod pull;
mod push;
mod smart_http;
pub mod webhook;
mod writes;

pub use client::{Client, Host};
pub use error::{Error, Result};
pub use writes::NewThread;

use crate::clock::now_ms;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

/// The time until which a worker holds its lease. It starts no write close to that time.
#[derive(Debug, Clone)]
pub struct Fence(Arc<AtomicI64>);

impl Fence {
    pub fn until(time: i64) -> Self {
        Self(Arc::new(AtomicI64::new(time)))
    }

    pub fn move_to(&self, time: i64) {
        self.0.store(time, Ordering::SeqCst);
    }

    fn check(&self) -> Result<()> {
        if now_ms() + 3000 < self.0.load(Ordering::SeqCst) {
            Ok(())
        } else {
            Err(Error::Passing("the lease on this job ran out".into()))
        }
    }
}

/// One repository, as one worker sees it.
pub struct Repo {
    pub client: Arc<Client>,
    /// `owner/name`.
    pub name: String,
    pub fence: Fence,
}

impl Repo {
    fn route(&self, rest: &str) -> String {
        format!("/repos/{}{rest}", self.name)
    }

    /// Runs `selection` on the repository. `declared` and `variables` are the variables that it uses.
    async fn query(
        &self,
        declared: &str,
        selection: &str,
        mut variables: serde_json::Value,
    ) -> Result<serde_json::Value> {
        let (owner, name) = self.name.split_once('/').unwrap_or_default();
        (variables["owner"], variables["name"]) = (owner.into(), name.into());
        let query = format!(
            "query($owner: String!, $name: String!, {declared}) {{ repository(owner: $owner, name: $name) {{ {selection} }} }}"
        );
        Ok(self.client.graphql(&query, variables).await?["repository"].take())
    }
}

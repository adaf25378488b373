//! Cached values and counters. Each belongs to an installation and expires.

use super::database::Store;
use crate::clock::now_ms;
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{query, query_scalar};

const KEPT_MS: i64 = 30 * 24 * 3600 * 1000;
const MAX_ROWS: i64 = 100_000;

/// The installation that local commands keep their values under.
pub const LOCAL: u64 = 0;

/// One installation's values and counters.
#[derive(Clone, Copy)]
pub struct Cache<'a> {
    store: &'a Store,
    installation: u64,
}

impl Cache<'_> {
    /// A cached value. One that cannot be read is a miss.
    pub async fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let select = query_scalar("SELECT value FROM cache WHERE installation = $1 AND name = $2");
        let text: String = select
            .bind(self.installation as i64)
            .bind(name)
            .fetch_optional(&self.store.pool)
            .await
            .ok()??;
        serde_json::from_str(&text).ok()
    }

    pub async fn remember(&self, name: &str, value: &(impl Serialize + Sync)) {
        let insert = query(
            "INSERT INTO cache VALUES ($1, $2, $3, $4)
             ON CONFLICT (installation, name) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at",
        );
        let insert = insert
            .bind(self.installation as i64)
            .bind(name)
            .bind(serde_json::to_string(value).unwrap_or_default());
        if let Err(error) = insert.bind(now_ms() + KEPT_MS).execute(&self.store.pool).await {
            tracing::warn!(%error, "a value was not cached");
        }
    }

    pub async fn discard(&self, name: &str) {
        let delete = query("DELETE FROM cache WHERE installation = $1 AND name = $2");
        if let Err(error) = delete
            .bind(self.installation as i64)
            .bind(name)
            .execute(&self.store.pool)
            .await
        {
            tracing::warn!(%error, "a cached value was not removed");
        }
    }

    /// Adds one to a counter and returns it.
    pub async fn increment(&self, name: &str) -> sqlx::Result<i64> {
        let insert = query_scalar(
            "INSERT INTO counters VALUES ($1, $2, 1, $3)
             ON CONFLICT (installation, name) DO UPDATE SET value = counters.value + 1 RETURNING value",
        );
        insert
            .bind(self.installation as i64)
            .bind(name)
            .bind(now_ms() + KEPT_MS)
            .fetch_one(&self.store.pool)
            .await
    }
}

impl Store {
    pub fn cache(&self, installation: u64) -> Cache<'_> {
        Cache {
            store: self,
            installation,
        }
    }

    /// Removes everything that is stored about an installation.
    pub async fn forget(&self, installation: u64) -> sqlx::Result<()> {
        for statement in [
            "DELETE FROM jobs WHERE installation = $1",
            "DELETE FROM cache WHERE installation = $1",
            "DELETE FROM counters WHERE installation = $1",
        ] {
            query(statement).bind(installation as i64).execute(&self.pool).await?;
        }
        Ok(())
    }

    pub async fn installations(&self) -> sqlx::Result<Vec<u64>> {
        let select = query_scalar("SELECT installation FROM cache UNION SELECT installation FROM jobs");
        Ok(select
            .fetch_all(&self.pool)
            .await?
            .into_iter()
            .map(|id: i64| id as u64)
            .collect())
    }

    /// Keeps the tables bounded.
    pub async fn prune(&self) -> sqlx::Result<()> {
        for (statement, value) in [
            ("DELETE FROM cache WHERE expires_at < $1", now_ms()),
            ("DELETE FROM counters WHERE expires_at < $1", now_ms()),
            ("DELETE FROM jobs WHERE dead = 1 AND due_at < $1", now_ms() - KEPT_MS),
            (
                "DELETE FROM cache WHERE expires_at < (SELECT expires_at FROM cache ORDER BY expires_at DESC LIMIT 1 OFFSET $1)",
                MAX_ROWS,
            ),
        ] {
            query(statement).bind(value).execute(&self.pool).await?;
        }
        Ok(())
    }
}

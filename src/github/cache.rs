//! Keeps answers in memory, under names that change whenever the answer could.

use super::error::Result;
use super::repo::Repo;
use quick_cache::{Weighter, sync::Cache};
use serde::{Serialize, de::DeserializeOwned};
use std::sync::{Arc, LazyLock};

const CACHE_BYTES: u64 = 16 * 1024 * 1024;
const BYTES_PER_ENTRY: usize = 100;

#[derive(Clone)]
pub(super) enum Cached {
    Bytes(Arc<[u8]>),
    NoSuchFile,
}

#[derive(Clone)]
struct ByLength;

impl Weighter<String, Cached> for ByLength {
    fn weight(&self, key: &String, value: &Cached) -> u64 {
        let length = match value {
            Cached::Bytes(bytes) => bytes.len(),
            Cached::NoSuchFile => 0,
        };
        (key.len() + length + BYTES_PER_ENTRY) as u64
    }
}

static CACHE: LazyLock<Cache<String, Cached, ByLength>> = LazyLock::new(|| {
    let options = quick_cache::OptionsBuilder::new()
        .estimated_items_capacity(4000)
        .weight_capacity(CACHE_BYTES)
        .shards(1)
        .build();
    Cache::with_options(
        options.expect("the options are constants"),
        ByLength,
        Default::default(),
        Default::default(),
    )
});

/// Drops all that was read for an installation.
pub fn forget_cached(installation: u64) {
    let prefix = format!("{installation} ");
    CACHE.retain(|key, _| !key.starts_with(&prefix));
}

impl Repo {
    /// The value kept under `name`. Without one, `fetch` is run and its value kept.
    pub(super) async fn cached<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        fetch: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        if let Some(Cached::Bytes(bytes)) = self.recall(name) {
            return Ok(serde_json::from_slice(&bytes)?);
        }
        let value = fetch.await?;
        self.remember(name, Cached::Bytes(serde_json::to_vec(&value)?.into()));
        Ok(value)
    }

    pub(super) fn recall(&self, name: &str) -> Option<Cached> {
        CACHE.get(&self.cache_key(name))
    }

    pub(super) fn remember(&self, name: &str, value: Cached) {
        CACHE.insert(self.cache_key(name), value);
    }

    fn cache_key(&self, name: &str) -> String {
        let client = &self.client;
        format!("{} {} {} {name}", client.installation, client.host.web, self.name)
    }
}

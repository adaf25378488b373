//! Counts a pull request's model calls. The database has a copy, since a failed run does not get to write the ledger.

use crate::clock::today;
use crate::formats::ledger::{DailyCalls, Ledger, StoredUsage};
use crate::github::Repo;
use crate::model::Session;
use crate::store::Store;

/// Adds a session's calls to the ledger, however its pass ended.
pub async fn count(session: &Session<'_>, store: &Store, repo: &Repo, number: u64, ledger: &mut Ledger) {
    let usage = session.usage();
    if usage.calls > 0 {
        ledger.today.add(&today(), usage.calls);
        ledger.usage.calls = ledger.usage.calls.saturating_add(usage.calls);
        ledger.usage.input = ledger.usage.input.saturating_add(usage.input);
        ledger.usage.output = ledger.usage.output.saturating_add(usage.output);
        let (cache, copy) = (store.cache(repo.client.installation), (ledger.usage, &ledger.today));
        cache.remember(&key(repo, number), &copy).await;
    }
    if usage.calls > 0 || session.failure().is_some() {
        ledger.model_failure = session.failure().map(ToString::to_string);
    }
}

/// Takes the database's copy where the ledger is behind it.
pub async fn restore(store: &Store, repo: &Repo, number: u64, ledger: &mut Ledger) {
    let cache = store.cache(repo.client.installation);
    let copy: Option<(StoredUsage, DailyCalls)> = cache.recall(&key(repo, number)).await;
    if let Some((usage, daily)) = copy.filter(|(usage, _)| usage.calls > ledger.usage.calls) {
        ledger.usage = usage;
        ledger.today = daily;
    }
}

fn key(repo: &Repo, number: u64) -> String {
    format!("usage:1:{}#{number}", repo.name)
}

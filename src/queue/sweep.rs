//! Finds the pull requests, replies and commands that no webhook announced.

use super::shared::Queue;
use crate::github::feeds::{Cursor, Installation};
use crate::github::webhook::Subject;
use crate::github::{self, Client};
use crate::metrics::METRICS;
use crate::store::LOCAL;
use crate::store::jobs::Wake;
use futures_util::{StreamExt, stream};
use jiff::Timestamp;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

const OPEN_PULLS: &str = "pulls?state=open&";
const FEEDS: [&str; 3] = [OPEN_PULLS, "pulls/comments?", "issues/comments?"];
const LAST_SWEEP: &str = "swept:1";

pub async fn repeat(queue: Arc<Queue>, every: Duration) {
    loop {
        let wait = match once(&queue).await {
            Ok(()) => {
                METRICS.sweeps.inc();
                every
            }
            Err(error) => {
                tracing::warn!(%error, "the sweep is incomplete");
                every.min(Duration::from_secs(15))
            }
        };
        if let Err(error) = queue.bot.store.prune().await {
            tracing::error!(%error, "the database could not be pruned");
        }
        queue.bot.snapshots.expire().await;
        tokio::time::sleep(wait).await;
    }
}

type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    GitHub(#[from] github::Error),
    #[error("the database failed ({0})")]
    Database(#[from] sqlx::Error),
}

async fn once(queue: &Queue) -> Result<()> {
    let known = queue.bot.store.installations().await?;
    let installations = queue.app.own.installations().await?;
    for removed in known
        .into_iter()
        .filter(|id| *id != LOCAL && installations.iter().all(|installation| installation.id != *id))
    {
        queue.forget(removed).await?;
    }
    let sweeps: Vec<_> = installations
        .iter()
        .filter(|one| !one.is_suspended)
        .map(|one| sweep_installation(queue, one))
        .collect();
    let results: Vec<Result<()>> = stream::iter(sweeps).buffer_unordered(4).collect().await;
    results.into_iter().collect()
}

async fn sweep_installation(queue: &Queue, installation: &Installation) -> Result<()> {
    let (client, started) = (queue.app.client(installation.id)?, Timestamp::now());
    // In a repository that is new to us, nothing older than this is woken.
    let last: Option<Timestamp> = queue.bot.store.cache(installation.id).recall(LAST_SWEEP).await;
    let since = last.map_or(installation.changed_at, |last| {
        installation.changed_at.max(last - Duration::from_secs(60))
    });
    let mut result = Ok(());
    for repository in client.repositories().await? {
        match sweep_repository(queue, &client, &repository, since).await {
            Err(Error::GitHub(error @ github::Error::Refused { .. })) => {
                tracing::warn!(repository, %error, "a repository was not swept in full")
            }
            other => result = result.and(other),
        }
    }
    result?;
    queue
        .bot
        .store
        .cache(installation.id)
        .remember(LAST_SWEEP, &started)
        .await;
    Ok(())
}

/// A feed that fails keeps its cursor, and the others still count.
async fn sweep_repository(queue: &Queue, client: &Client, repository: &str, since: Timestamp) -> Result<()> {
    let key = format!("feeds:1:{repository}");
    let cache = queue.bot.store.cache(client.installation);
    let before: Option<([Cursor; 3], Timestamp)> = cache.recall(&key).await;
    let (mut cursors, since) = before.clone().unwrap_or((Default::default(), since));
    let (mut open, mut woken, mut failure) = (None::<BTreeSet<u64>>, BTreeSet::new(), None);
    for (feed, cursor) in FEEDS.into_iter().zip(&mut cursors) {
        let is_first_sight = *cursor == Cursor::default();
        let found = match client.activity(&format!("/repos/{repository}/{feed}"), cursor).await {
            Ok(found) => found,
            Err(error) => {
                failure.get_or_insert(error);
                continue;
            }
        };
        if feed == OPEN_PULLS && is_first_sight {
            open = Some(found.iter().map(|activity| activity.number).collect());
        }
        // Our own comment is no news, except that on first sight it shows an interview under way.
        let news = found.iter().filter(|activity| {
            if activity.is_ours {
                is_first_sight
            } else {
                activity.at >= since
            }
        });
        woken.extend(news.map(|activity| activity.number));
    }
    if let Some(open) = open {
        woken.retain(|number| open.contains(number));
    }
    wake_pulls(queue, client.installation, repository, woken).await?;
    if before.is_none_or(|(old, _)| old != cursors) {
        cache.remember(&key, &(cursors, since)).await;
    }
    failure.map_or(Ok(()), |error| Err(error.into()))
}

async fn wake_pulls(queue: &Queue, installation: u64, repository: &str, numbers: BTreeSet<u64>) -> Result<()> {
    let wake = |number| Wake {
        installation,
        repository: repository.to_owned(),
        subject: Subject::Pull(number).to_string(),
        delivery: "sweep".into(),
        rerun: false,
    };
    let wakes: Vec<Wake> = numbers.into_iter().map(wake).collect();
    if !wakes.is_empty() {
        queue.bot.store.wake(&wakes).await?;
        queue.bell.notify_one();
    }
    Ok(())
}

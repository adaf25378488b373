//! Finds the pull requests, replies and commands that no webhook announced.

use super::Queue;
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

const FEEDS: [&str; 3] = ["pulls?state=open&", "pulls/comments?", "issues/comments?"];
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
                tracing::warn!(repository, %error, "a repository was not swept")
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

async fn sweep_repository(queue: &Queue, client: &Client, repository: &str, since: Timestamp) -> Result<()> {
    let key = format!("feeds:1:{repository}");
    let before: Option<([Cursor; 3], Timestamp)> = queue.bot.store.cache(client.installation).recall(&key).await;
    let (mut cursors, since) = before.clone().unwrap_or((Default::default(), since));
    let (mut open, mut woken) = (BTreeSet::new(), BTreeSet::new());
    for (index, (feed, cursor)) in FEEDS.iter().zip(&mut cursors).enumerate() {
        for activity in client.activity(&format!("/repos/{repository}/{feed}"), cursor).await? {
            open.extend((index == 0).then_some(activity.number));
            // Our own comment is no news, except that on first sight it shows an interview under way.
            let is_news = if activity.is_ours {
                before.is_none()
            } else {
                activity.at >= since
            };
            woken.extend((is_news && (before.is_some() || open.contains(&activity.number))).then_some(activity.number));
        }
    }
    let wake = |number| Wake {
        installation: client.installation,
        repository: repository.to_owned(),
        subject: Subject::Pull(number).to_string(),
        delivery: "sweep".into(),
        rerun: false,
    };
    if !woken.is_empty() {
        queue
            .bot
            .store
            .wake(&woken.into_iter().map(wake).collect::<Vec<_>>())
            .await?;
        queue.bell.notify_one();
    }
    if before.is_none_or(|(old, _)| old != cursors) {
        queue
            .bot
            .store
            .cache(client.installation)
            .remember(&key, &(cursors, since))
            .await;
    }
    Ok(())
}

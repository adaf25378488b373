//! Runs due jobs side by side, fairly across installations, each under a lease that it keeps renewing.

use super::Queue;
use crate::bot::failure;
use crate::clock::now_ms;
use crate::github::webhook::Subject;
use crate::github::{Error, Fence, Repo};
use crate::metrics::{METRICS, count};
use crate::store::jobs::{Ending, Job, LEASE_MS};
use futures_util::FutureExt;
use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tracing::Instrument;

const WORKERS: usize = 16;
const PER_INSTALLATION: usize = 4;
const POLL: Duration = Duration::from_millis(250);
const GRACE: Duration = Duration::from_secs(20);
const LONGEST_RUN: Duration = Duration::from_secs(3600);

/// How often a job is tried. The waits between tries are 1, 2, 4 … seconds, up to a minute, so work resumes soon after an outage.
#[derive(Clone, Copy)]
pub struct Attempts(pub i64);

/// Works until `stop` turns true, then lets running jobs finish for a while.
pub async fn work(queue: Arc<Queue>, attempts: Attempts, mut stop: watch::Receiver<bool>) {
    let (mut running, mut busy) = (JoinSet::new(), HashMap::<u64, usize>::new());
    while !*stop.borrow() {
        let mut claimed = false;
        let mut waiting = if running.len() < WORKERS {
            queue.bot.store.waiting().await.inspect_err(log).unwrap_or_default()
        } else {
            Vec::new()
        };
        waiting.sort_by_key(|installation| busy.get(installation).copied());
        for installation in waiting {
            if running.len() < WORKERS
                && busy.get(&installation).is_none_or(|count| *count < PER_INSTALLATION)
                && let Ok(Some(job)) = queue.bot.store.claim(installation).await.inspect_err(log)
            {
                *busy.entry(installation).or_default() += 1;
                let span = tracing::info_span!(
                    "job",
                    delivery = job.wake.delivery,
                    repository = job.wake.repository,
                    subject = job.wake.subject
                );
                running.spawn(
                    run(queue.clone(), job, attempts)
                        .instrument(span)
                        .map(move |()| installation),
                );
                claimed = true;
            }
        }
        tokio::select! {
            biased;
            Some(Ok(installation)) = running.join_next() => {
                busy.entry(installation).and_modify(|count| *count -= 1);
                busy.retain(|_, count| *count > 0);
            }
            () = std::future::ready(()), if claimed => {}
            () = queue.bell.notified(), if busy.values().all(|count| *count < PER_INSTALLATION) => {}
            () = tokio::time::sleep(POLL) => {}
            changed = stop.changed() => if changed.is_err() { break },
        }
    }
    let _ = tokio::time::timeout(GRACE, running.join_all()).await;
}

fn log(error: &sqlx::Error) {
    tracing::error!(%error, "the database failed");
}

async fn run(queue: Arc<Queue>, job: Job, attempts: Attempts) {
    let fence = Fence::until(job.held_until);
    // In a task of its own, so that a long analysis cannot hold it up. Dropping the set ends it.
    let mut renewal = JoinSet::new();
    renewal.spawn(renew(queue.clone(), job.clone(), fence.clone()));
    let ending = attempt(&queue, &job, fence, attempts).await;
    drop(renewal);
    let _ = queue.bot.store.finish(&job, ending).await.inspect_err(log);
}

async fn renew(queue: Arc<Queue>, job: Job, fence: Fence) {
    loop {
        tokio::time::sleep(Duration::from_millis(LEASE_MS as u64 / 4)).await;
        if let Ok(until) = queue.bot.store.renew(&job).await.inspect_err(log) {
            fence.move_to(until.unwrap_or(0));
        }
    }
}

async fn attempt(queue: &Queue, job: &Job, fence: Fence, Attempts(most): Attempts) -> Ending {
    let (Some(subject), Ok(client)) = (
        Subject::parse(&job.wake.subject),
        queue.app.client(job.wake.installation),
    ) else {
        return Ending::Dead("this release does not know the job's kind".into());
    };
    let (repo, started) = (
        Repo {
            client,
            name: job.wake.repository.clone(),
            fence,
        },
        now_ms(),
    );
    let handled = AssertUnwindSafe(Box::pin(queue.bot.handle(
        &repo,
        &subject,
        job.wake.rerun,
        job.woken_at,
    )))
    .catch_unwind();
    let result = match tokio::time::timeout(LONGEST_RUN, handled).await {
        Ok(Ok(result)) => result,
        Ok(Err(_)) => Err(Error::Passing("an internal error, which the operator's log has".into())),
        Err(_) => Err(Error::Passing("the run took over an hour".into())),
    };
    let error = result.as_ref().err().map(Error::to_string).unwrap_or_default();
    let (kind, ending) = match result {
        Ok(()) => ("done", Ending::Done),
        Err(Error::Gone(_)) => ("gone", Ending::Done),
        Err(Error::Paced { until }) => (
            "paced",
            Ending::Later {
                at: until,
                attempts: job.attempts,
                error: error.clone(),
            },
        ),
        Err(Error::Limited { until }) => {
            let _ = queue
                .bot
                .store
                .postpone(job.wake.installation, until)
                .await
                .inspect_err(log);
            (
                "limited",
                Ending::Later {
                    at: until,
                    attempts: job.attempts,
                    error: error.clone(),
                },
            )
        }
        Err(_) if job.attempts + 1 < most => {
            let wait = (1000 << job.attempts.min(6)).min(60_000);
            (
                "failed",
                Ending::Later {
                    at: now_ms() + wait + fastrand::i64(0..wait / 4),
                    attempts: job.attempts + 1,
                    error: error.clone(),
                },
            )
        }
        Err(_) => {
            if let Subject::Pull(number) = subject
                && let Err(error) = failure::announce(&repo, number, &error).await
            {
                tracing::error!(%error, "the pull request could not be told");
            }
            ("dead", Ending::Dead(error.clone()))
        }
    };
    count(&METRICS.jobs, kind, 1);
    match kind {
        "done" => tracing::info!(ms = now_ms() - started, "done"),
        "dead" => tracing::error!(error, "given up"),
        _ => tracing::warn!(error, attempt = job.attempts + 1, "{kind}"),
    }
    ending
}

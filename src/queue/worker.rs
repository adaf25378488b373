//! Runs due jobs side by side, fairly across installations, each under a lease that it keeps renewing.

use super::aside;
use super::shared::Queue;
use crate::bot::{Error, Occasion, failure};
use crate::clock::now_ms;
use crate::github::webhook::Subject;
use crate::github::{self, Fence, Repo};
use crate::metrics::{METRICS, count};
use crate::model::Lane;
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
/// Jobs in the model's lane hold no worker. These limits count them too, and bound the memory that they take.
const MOST_JOBS: usize = 1024;
const MOST_JOBS_PER_INSTALLATION: usize = 256;
const POLL: Duration = Duration::from_millis(250);
const GRACE: Duration = Duration::from_secs(20);
const LONGEST_RUN: Duration = Duration::from_secs(3600);

/// How often a job is tried. The waits between tries are 1, 2, 4 … seconds, up to a minute, so work resumes soon after an outage.
#[derive(Clone, Copy)]
pub struct Attempts(pub i64);

/// Works until `stop` turns true, then lets running jobs finish for a while.
pub async fn work(queue: Arc<Queue>, attempts: Attempts, mut stop: watch::Receiver<bool>) {
    let (mut running, mut busy) = (JoinSet::new(), HashMap::<u64, usize>::new());
    let lane = &queue.bot.lane;
    while !*stop.borrow() {
        let mut claimed = false;
        let mut waiting = if has_a_worker(lane, running.len()) {
            queue.bot.store.waiting().await.inspect_err(log).unwrap_or_default()
        } else {
            Vec::new()
        };
        waiting.sort_by_key(|installation| busy.get(installation).copied());
        for installation in waiting {
            if has_a_worker(lane, running.len())
                && busy
                    .get(&installation)
                    .is_none_or(|jobs| has_a_share(lane, installation, *jobs))
                && let Ok(Some(job)) = queue.bot.store.claim(installation).await.inspect_err(log)
            {
                *busy.entry(installation).or_default() += 1;
                let span = span_of(&job);
                let work = run(queue.clone(), job, attempts).instrument(span);
                running.spawn(work.map(move |()| installation));
                claimed = true;
            }
        }
        let all_may_claim = busy
            .iter()
            .all(|(installation, jobs)| has_a_share(lane, *installation, *jobs));
        tokio::select! {
            biased;
            Some(Ok(installation)) = running.join_next() => {
                busy.entry(installation).and_modify(|count| *count -= 1);
                busy.retain(|_, count| *count > 0);
            }
            () = std::future::ready(()), if claimed => {}
            () = queue.bell.notified(), if all_may_claim => {}
            () = tokio::time::sleep(POLL) => {}
            changed = stop.changed() => if changed.is_err() { break },
        }
    }
    let _ = tokio::time::timeout(GRACE, running.join_all()).await;
}

fn has_a_worker(lane: &Lane, jobs: usize) -> bool {
    jobs < MOST_JOBS && jobs.saturating_sub(lane.places()) < WORKERS
}

fn has_a_share(lane: &Lane, installation: u64, jobs: usize) -> bool {
    jobs < MOST_JOBS_PER_INSTALLATION && jobs.saturating_sub(lane.places_of(installation)) < PER_INSTALLATION
}

fn log(error: &sqlx::Error) {
    tracing::error!(%error, "the database failed");
}

fn span_of(job: &Job) -> tracing::Span {
    tracing::info_span!(
        "job",
        delivery = job.wake.delivery,
        repository = job.wake.repository,
        subject = job.wake.subject
    )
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

async fn attempt(queue: &Queue, job: &Job, fence: Fence, attempts: Attempts) -> Ending {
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
    let error = match handle(queue, &repo, &subject, job).await {
        Ok(()) => {
            count(&METRICS.jobs, "done", 1);
            tracing::info!(ms = now_ms() - started, "done");
            return Ending::Done;
        }
        Err(error) => error,
    };
    match after_failure(queue, job, &error, attempts).await {
        Some(ending) => ending,
        None => give_up(&repo, &subject, &error).await,
    }
}

/// Neither a panic nor a hang gets past this.
async fn handle(queue: &Queue, repo: &Repo, subject: &Subject, job: &Job) -> Result<(), Error> {
    let occasion = Occasion {
        woken_at: job.woken_at,
        is_rerun: job.wake.rerun,
    };
    let handled = AssertUnwindSafe(aside::run(Box::pin(queue.bot.handle(repo, subject, occasion)))).catch_unwind();
    match tokio::time::timeout(LONGEST_RUN, handled).await {
        Ok(Ok(result)) => result,
        Ok(Err(_)) => Err(Error::Internal(
            "an internal error, which the operator's log has".into(),
        )),
        Err(_) => Err(Error::Internal("the run took over an hour".into())),
    }
}

/// When to try again; none when the attempts are used up. Waiting for a limit is no attempt.
async fn after_failure(queue: &Queue, job: &Job, error: &Error, Attempts(most): Attempts) -> Option<Ending> {
    let later = |at: i64, attempts: i64| Ending::Later {
        at,
        attempts,
        error: error.to_string(),
    };
    let (kind, ending) = match error {
        Error::GitHub(github::Error::Gone(_)) => ("gone", Ending::Done),
        Error::GitHub(github::Error::Paced { until }) => ("paced", Ending::Paced(*until)),
        Error::GitHub(github::Error::Limited { until }) => {
            let _ = queue
                .bot
                .store
                .postpone(job.wake.installation, *until)
                .await
                .inspect_err(log);
            ("limited", later(*until, job.attempts))
        }
        _ if job.attempts + 1 < most => {
            let wait = (1000 << job.attempts.min(6)).min(60_000);
            (
                "failed",
                later(now_ms() + wait + fastrand::i64(0..wait / 4), job.attempts + 1),
            )
        }
        _ => return None,
    };
    count(&METRICS.jobs, kind, 1);
    tracing::warn!(%error, attempt = job.attempts + 1, "{kind}");
    Some(ending)
}

async fn give_up(repo: &Repo, subject: &Subject, error: &Error) -> Ending {
    if let Subject::Pull(number) = subject
        && let Err(error) = failure::announce(repo, *number, &error.to_string()).await
    {
        tracing::error!(%error, "the pull request could not be told");
    }
    count(&METRICS.jobs, "dead", 1);
    tracing::error!(%error, "given up");
    Ending::Dead(error.to_string())
}

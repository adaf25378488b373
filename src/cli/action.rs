//! `action`: one reconcile inside GitHub Actions, with the job's token.

use super::style::say;
use crate::bot::text::markdown::plain;
use crate::bot::{Bot, Error, Occasion, failure};
use crate::clock::now_ms;
use crate::github::webhook::{Payload, Subject};
use crate::github::{self, Check, Client, Conclusion, Fence, Host, Repo};
use crate::messages::message;
use crate::server::GITHUB_API;
use crate::settings::Settings;
use crate::spec::language::Language;
use crate::spec::text::re;
use crate::store::Store;
use anyhow::{Context, Result, bail};
use std::sync::Arc;
use std::time::Duration;
use tokio::signal::unix::{SignalKind, signal};

/// How the tokens that act as a person start.
const PERSONAL_PREFIXES: [&str; 4] = ["ghp_", "github_pat_", "gho_", "ghu_"];
const DEPENDABOT: &str = "dependabot[bot]";
const TRIES: u32 = 6;
const LONGEST_WAIT_MS: i64 = 120_000;

/// How the work on an event ended.
enum Ending {
    Done,
    /// The token lacks a permission.
    Forbidden(Error),
    Failed(Error),
    /// Someone cancelled the job, or its time ran out.
    Cancelled,
}

pub async fn run(settings: &Settings) -> Result<u8> {
    super::serve::start_logs(settings)?;
    let variable = |name: &str| {
        settings
            .raw(name)
            .with_context(|| format!("{name} is not set; this command runs inside GitHub Actions"))
    };
    let (event, path) = (variable("GITHUB_EVENT_NAME")?, variable("GITHUB_EVENT_PATH")?);
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {path}"))?;
    let payload: Payload = serde_json::from_slice(&bytes).with_context(|| format!("{path} is not a GitHub event"))?;
    let (Some(subject), Some(name)) = (payload.subject(event), payload.repository()) else {
        say(message!(Language::EN, "job-nothing-to-do"));
        return Ok(0);
    };
    // On a fork, only these two events come with a token that can write.
    if payload.is_from_fork() && !["pull_request_target", "issue_comment"].contains(&event) {
        notice(&message!(Language::EN, "job-fork"));
        return Ok(0);
    }
    let token = variable("GITHUB_TOKEN")?;
    if is_personal(token) {
        bail!(message!(Language::EN, "hosting-personal-token"));
    }
    let host = Host::from_settings(settings, settings.raw("GITHUB_API_URL").unwrap_or(GITHUB_API))?;
    let client = Arc::new(Client::with_token(&host, token.into())?);
    // The workflow's concurrency group stands in for the lease.
    let repo = Repo {
        client,
        name: name.to_owned(),
        fence: Fence::until(i64::MAX),
    };
    let bot = Bot::new(settings, Store::in_memory().await?)?;
    let cause = match until_cancelled(Box::pin(handle_with_retries(&bot, &repo, &subject))).await? {
        Ending::Done => return Ok(0),
        Ending::Forbidden(_) if settings.raw("GITHUB_ACTOR") == Some(DEPENDABOT) => {
            notice(&message!(Language::EN, "job-dependabot"));
            return Ok(0);
        }
        Ending::Forbidden(error) => message!(Language::EN, "job-forbidden", cause = error.to_string()),
        Ending::Failed(error) => error.to_string(),
        Ending::Cancelled => message!(Language::EN, "job-cancelled"),
    };
    if let Err(error) = announce_failure(&repo, &subject, &cause).await {
        tracing::warn!(%error, "the failure could not be posted");
    }
    bail!(message!(Language::EN, "job-failed", cause))
}

/// Personal tokens from before the prefixes are 40 hex digits.
fn is_personal(token: &str) -> bool {
    PERSONAL_PREFIXES.iter().any(|prefix| token.starts_with(prefix)) || re!("^[0-9a-f]{40}$").is_match(token)
}

/// Shows on the run's summary page, and leaves the job green.
fn notice(text: &str) {
    say(format!("::notice title=spec-refiner::{text}"));
}

/// The runner signals a job some seconds before it kills it.
async fn until_cancelled(work: impl Future<Output = Ending>) -> Result<Ending> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(tokio::select! {
        ending = work => ending,
        _ = interrupt.recv() => Ending::Cancelled,
        _ = terminate.recv() => Ending::Cancelled,
    })
}

async fn handle_with_retries(bot: &Bot, repo: &Repo, subject: &Subject) -> Ending {
    let mut tries = 1;
    loop {
        let occasion = Occasion {
            woken_at: now_ms(),
            is_rerun: false,
        };
        let Err(error) = bot.handle(repo, subject, occasion).await else {
            return Ending::Done;
        };
        if matches!(&error, Error::GitHub(refusal) if refusal.is_status(403)) {
            return Ending::Forbidden(error);
        }
        match wait_after(&error, tries) {
            Some(ms) if tries < TRIES => tokio::time::sleep(Duration::from_millis(ms.max(0) as u64)).await,
            _ => return Ending::Failed(error),
        }
        tries += 1;
    }
}

/// No later job is sure to come, so a check that is missing or pending would be awaited for ever.
async fn announce_failure(repo: &Repo, subject: &Subject, cause: &str) -> github::Result<()> {
    match subject {
        Subject::Pull(number) => failure::announce(repo, *number, cause).await,
        Subject::MergeGroup { head, .. } => {
            let check = Check {
                conclusion: Conclusion::Failure,
                title: message!(Language::EN, "given-up-title"),
                summary: plain(cause),
                annotations: Vec::new(),
            };
            repo.report(None, head, &check, None).await
        }
        Subject::Commit(_) => Ok(()),
    }
}

/// In milliseconds; none if another try cannot help within a job.
fn wait_after(error: &Error, tries: u32) -> Option<i64> {
    match error {
        Error::GitHub(github::Error::Passing(_)) | Error::Lagging(_) => Some(500 << tries),
        Error::GitHub(github::Error::Limited { until } | github::Error::Paced { until }) => {
            Some(until - now_ms()).filter(|wait| *wait < LONGEST_WAIT_MS)
        }
        _ => None,
    }
}

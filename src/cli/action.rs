//! `action`: one reconcile inside GitHub Actions, with the job's token.

use super::style::say;
use crate::bot::{Bot, Error, Occasion};
use crate::clock::now_ms;
use crate::github::webhook::{Payload, Subject};
use crate::github::{self, Client, Fence, Host, Repo};
use crate::messages::message;
use crate::server::GITHUB_API;
use crate::settings::Settings;
use crate::spec::language::Language;
use crate::store::Store;
use anyhow::{Context, Result, bail};
use std::sync::Arc;
use std::time::Duration;

/// How the tokens that act as a person start.
const PERSONAL_PREFIXES: [&str; 4] = ["ghp_", "github_pat_", "gho_", "ghu_"];
const TRIES: u32 = 6;
const LONGEST_WAIT_MS: i64 = 120_000;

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
        say("Nothing to do for this event.");
        return Ok(0);
    };
    // On a fork, only these two events come with a token that can write.
    if payload.is_from_fork() && !["pull_request_target", "issue_comment"].contains(&event) {
        say("This event's token is read-only on a fork. The reply is read at the next comment in the conversation.");
        return Ok(0);
    }
    let token = variable("GITHUB_TOKEN")?;
    if PERSONAL_PREFIXES.iter().any(|prefix| token.starts_with(prefix)) {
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
    handle_with_retries(&Bot::new(settings, Store::in_memory().await?)?, &repo, &subject)
        .await
        .map(|()| 0)
}

async fn handle_with_retries(bot: &Bot, repo: &Repo, subject: &Subject) -> Result<()> {
    let mut tries = 1;
    while let Err(error) = bot
        .handle(
            repo,
            subject,
            Occasion {
                woken_at: now_ms(),
                is_rerun: false,
            },
        )
        .await
    {
        match (wait_after(&error, tries), &error) {
            (Some(ms), _) if tries < TRIES => tokio::time::sleep(Duration::from_millis(ms.max(0) as u64)).await,
            (_, Error::GitHub(refusal)) if refusal.is_status(403) => {
                bail!("{error}; give the workflow write permission for checks, contents and pull-requests")
            }
            _ => bail!("{error}; no answer is lost, so run the job again"),
        }
        tries += 1;
    }
    Ok(())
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

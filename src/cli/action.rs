//! `action`: one reconcile inside GitHub Actions, with the job's token.

use super::style::say;
use crate::bot::Bot;
use crate::clock::now_ms;
use crate::github::webhook::Payload;
use crate::github::{Client, Error, Fence, Host, Repo};
use crate::server::GITHUB_API;
use crate::settings::Settings;
use crate::store::Store;
use anyhow::{Context, Result, bail};
use std::sync::Arc;
use std::time::Duration;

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
    let host = Host::from_settings(settings, settings.raw("GITHUB_API_URL").unwrap_or(GITHUB_API))?;
    let client = Arc::new(Client::with_token(&host, variable("GITHUB_TOKEN")?.into())?);
    // The workflow's concurrency group stands in for the lease.
    let repo = Repo {
        client,
        name: name.to_owned(),
        fence: Fence::until(i64::MAX),
    };
    let (bot, mut tries) = (Bot::new(settings, Store::in_memory().await?)?, 0);
    loop {
        tries += 1;
        let wait = match bot.handle(&repo, &subject, false, now_ms()).await {
            Ok(()) => return Ok(0),
            Err(Error::Passing(_)) if tries < TRIES => 500 << tries,
            Err(Error::Limited { until } | Error::Paced { until })
                if tries < TRIES && until - now_ms() < LONGEST_WAIT_MS =>
            {
                until - now_ms()
            }
            Err(error) if error.is_status(403) => {
                bail!("{error}; give the workflow write permission for checks, contents and pull-requests")
            }
            Err(error) => bail!("{error}; no answer is lost, so run the job again"),
        };
        tokio::time::sleep(Duration::from_millis(wait.max(0) as u64)).await;
    }
}

//! Signed webhooks, the echoes of the bot's own actions included. A failed delivery is never retried.

use super::Shared;
use super::views;
use super::world::{Comment, INSTALLATION, Kind, REPOSITORY, World};
use hmac::{Hmac, KeyInit, Mac};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::VecDeque;
use std::time::Duration;

pub const SECRET: &str = "sandbox webhook secret";

#[derive(Debug, Clone, Serialize)]
pub struct Delivery {
    pub id: u64,
    pub event: &'static str,
    pub payload: Value,
    /// 0 if nothing answered.
    pub status: u16,
}

#[derive(Default)]
pub enum Weather {
    #[default]
    Calm,
    Twice,
    Lost,
    /// Drops, duplicates and reorders at random.
    Storm(fastrand::Rng),
    /// Keeps deliveries waiting.
    Held,
}

#[derive(Default)]
pub struct Outbox {
    /// Deliveries go to each in turn.
    pub urls: Vec<String>,
    pub weather: Weather,
    pub waiting: VecDeque<Delivery>,
    pub is_sending: bool,
    pub sent: Vec<Delivery>,
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && !self.is_sending
    }

    fn next(&mut self) -> Vec<Delivery> {
        let (at, copies) = match &mut self.weather {
            _ if self.waiting.is_empty() => return Vec::new(),
            Weather::Held => return Vec::new(),
            Weather::Calm => (0, 1),
            Weather::Twice => (0, 2),
            Weather::Lost => (0, 0),
            Weather::Storm(random) => (random.usize(..self.waiting.len()), [0, 1, 1, 2, 3][random.usize(..5)]),
        };
        self.waiting
            .remove(at)
            .map(|delivery| vec![delivery; if self.urls.is_empty() { 0 } else { copies }])
            .unwrap_or_default()
    }
}

pub fn signature(secret: &str, body: &[u8]) -> String {
    let digest = Hmac::<sha2::Sha256>::new_from_slice(secret.as_bytes())
        .map(|mac| mac.chain_update(body).finalize().into_bytes());
    format!("sha256={}", digest.map(hex::encode).unwrap_or_default())
}

/// The status that `url` answers a delivery with.
pub async fn post(client: &reqwest::Client, url: &str, delivery: &Delivery, secret: &str) -> u16 {
    let body = delivery.payload.to_string();
    let request = client
        .post(url)
        .header("content-type", "application/json")
        .header("x-github-event", delivery.event);
    let request = request.header(
        "x-github-delivery",
        format!("00000000-0000-4000-8000-{:012}", delivery.id),
    );
    request
        .header("x-hub-signature-256", signature(secret, body.as_bytes()))
        .body(body)
        .send()
        .await
        .map_or(0, |response| response.status().as_u16())
}

pub async fn deliver(shared: Shared, client: reqwest::Client) {
    loop {
        let (batch, urls, turn) = {
            let outbox = &mut shared.world().outbox;
            let batch = outbox.next();
            outbox.is_sending = !batch.is_empty();
            (batch, outbox.urls.clone(), outbox.sent.len())
        };
        if batch.is_empty() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        for (delivery, url) in batch
            .into_iter()
            .zip(urls.iter().cycle().skip(turn % urls.len().max(1)))
        {
            let status = post(&client, url, &delivery, SECRET).await;
            shared.world().outbox.sent.push(Delivery { status, ..delivery });
        }
    }
}

impl World {
    /// Queues an event if the App subscribes to it. What a workflow's token does raises none.
    pub fn announce(&mut self, event: &'static str, action: &str, by: &str, mut payload: Value) {
        let is_listed = self.manifest["default_events"]
            .as_array()
            .is_some_and(|events| events.iter().any(|listed| listed == event));
        if by == "github-actions[bot]" || !is_listed && !matches!(event, "check_run" | "check_suite" | "installation") {
            return;
        }
        (payload["action"], payload["sender"], payload["installation"]) =
            (json!(action), views::user(by), json!({"id": INSTALLATION}));
        if event != "installation" {
            payload["repository"] = views::repository(self, REPOSITORY);
        }
        let id = self.next_id();
        self.outbox.waiting.push_back(Delivery {
            id,
            event,
            payload,
            status: 0,
        });
    }

    pub fn announce_pull(&mut self, number: u64, action: &str, by: &str) {
        if let Ok(pull) = self.pull(number) {
            self.announce(
                "pull_request",
                action,
                by,
                json!({"number": number, "pull_request": views::pull(self, pull)}),
            );
        }
    }

    pub fn announce_comment(&mut self, comment: &Comment, action: &str, by: &str) {
        let Ok(pull) = self.pull(comment.pull).map(|pull| views::pull(self, pull)) else {
            return;
        };
        let view = views::comment(self, comment);
        let issue =
            json!({"number": comment.pull, "user": pull["user"], "pull_request": {"html_url": pull["html_url"]}});
        match comment.kind {
            Kind::Conversation => self.announce("issue_comment", action, by, json!({"comment": view, "issue": issue})),
            Kind::Thread => self.announce(
                "pull_request_review_comment",
                action,
                by,
                json!({"comment": view, "pull_request": pull}),
            ),
            Kind::Review => self.announce(
                "pull_request_review",
                action,
                by,
                json!({"review": view, "pull_request": pull}),
            ),
        }
    }

    pub fn set_resolved(&mut self, root: u64, by: &str, resolved: bool) -> super::world::Answer<()> {
        self.comment_mut(root)?.resolved_by = resolved.then(|| by.to_owned());
        let first = self.comment(root)?;
        let payload = json!({"thread": {"node_id": format!("T_{root}"), "comments": [views::comment(self, first)]}, "pull_request": views::pull(self, self.pull(first.pull)?)});
        self.announce(
            "pull_request_review_thread",
            if resolved { "resolved" } else { "unresolved" },
            by,
            payload,
        );
        Ok(())
    }
}

//! Signed webhooks, and the outbox where they wait.

use hmac::{Hmac, KeyInit, Mac};
use serde::Serialize;
use serde_json::Value;
use std::collections::VecDeque;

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

    /// The copies of the next delivery, each with the url that it goes to.
    pub fn start_batch(&mut self) -> Vec<(String, Delivery)> {
        let mut batch = Vec::new();
        if let Some((delivery, copies)) = self.take_next() {
            let turn = self.sent.len() % self.urls.len().max(1);
            for url in self.urls.iter().cycle().skip(turn).take(copies) {
                batch.push((url.clone(), delivery.clone()));
            }
        }
        self.is_sending = !batch.is_empty();
        batch
    }

    /// The delivery that the weather picks, and how many times it is sent.
    fn take_next(&mut self) -> Option<(Delivery, usize)> {
        if self.waiting.is_empty() {
            return None;
        }
        let (at, copies) = match &mut self.weather {
            Weather::Held => return None,
            Weather::Calm => (0, 1),
            Weather::Twice => (0, 2),
            Weather::Lost => (0, 0),
            Weather::Storm(random) => (random.usize(..self.waiting.len()), [0, 1, 1, 2, 3][random.usize(..5)]),
        };
        Some((self.waiting.remove(at)?, copies))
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
    let guid = format!("00000000-0000-4000-8000-{:012}", delivery.id);
    client
        .post(url)
        .header("content-type", "application/json")
        .header("x-github-event", delivery.event)
        .header("x-github-delivery", guid)
        .header("x-hub-signature-256", signature(secret, body.as_bytes()))
        .body(body)
        .send()
        .await
        .map_or(0, |response| response.status().as_u16())
}

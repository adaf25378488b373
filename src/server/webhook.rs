//! `POST /webhook`: verify, store, answer 202. The work itself comes later.

use super::bodies::{self, Refusal};
use super::shared::Shared;
use crate::github::webhook::{Payload, is_signed};
use crate::metrics::{METRICS, count};
use crate::queue::Queue;
use crate::spec::text::{head, re};
use crate::store::jobs::Wake;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::timeout;

/// GitHub waits 10 seconds.
const TIME_TO_ANSWER: Duration = Duration::from_secs(8);

const NOT_SET_UP: Refusal = (StatusCode::SERVICE_UNAVAILABLE, "the App is not set up\n");
const UNSIGNED: Refusal = (
    StatusCode::UNAUTHORIZED,
    "the signature does not match the webhook secret\n",
);
const NOT_JSON: Refusal = (
    StatusCode::BAD_REQUEST,
    "the payload is not a JSON event; set the webhook's content type to application/json\n",
);

enum Outcome {
    Stored,
    Ignored,
    /// The database failed or took too long.
    Failed,
}

pub async fn receive(State(shared): State<Arc<Shared>>, headers: HeaderMap, body: Body) -> (StatusCode, &'static str) {
    let outcome = timeout(TIME_TO_ANSWER, accept(&shared, &headers, body)).await;
    let (kind, answer) = match outcome {
        Ok(Ok(Outcome::Stored)) => ("stored", (StatusCode::ACCEPTED, "stored\n")),
        Ok(Ok(Outcome::Ignored)) => ("ignored", (StatusCode::ACCEPTED, "nothing to do\n")),
        Ok(Err(refusal)) => ("refused", refusal),
        Ok(Ok(Outcome::Failed)) | Err(_) => (
            "failed",
            (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
        ),
    };
    count(&METRICS.deliveries, kind, 1);
    answer
}

async fn accept(shared: &Shared, headers: &HeaderMap, body: Body) -> Result<Outcome, Refusal> {
    let queue = shared.queue.get().ok_or(NOT_SET_UP)?;
    let payload = verified(queue, header(headers, "x-hub-signature-256"), body).await?;
    let event = header(headers, "x-github-event");
    let is_stored = match (payload.installation(), payload.repository(), payload.subject(event)) {
        (Some(installation), ..) if payload.is_uninstall(event) => queue.forget(installation).await.is_ok(),
        (Some(installation), Some(repository), Some(subject)) => {
            let wake = Wake {
                installation,
                repository: repository.to_owned(),
                subject: subject.to_string(),
                delivery: head(header(headers, "x-github-delivery"), 64).to_owned(),
                rerun: payload.is_rerun(),
            };
            queue.intake.store(wake).await
        }
        _ => return Ok(Outcome::Ignored),
    };
    Ok(if is_stored { Outcome::Stored } else { Outcome::Failed })
}

/// The body is read only if its signature could match.
async fn verified(queue: &Queue, signature: &str, body: Body) -> Result<Payload, Refusal> {
    let secret = queue.app.credentials.webhook_secret.as_ref().ok_or(UNSIGNED)?;
    if !re!("^sha256=[0-9a-fA-F]{64}$").is_match(signature) {
        return Err(UNSIGNED);
    }
    let body = bodies::payload(body).await?;
    if !is_signed(secret, &body.bytes, signature) {
        return Err(UNSIGNED);
    }
    serde_json::from_slice(&body.bytes).map_err(|_| NOT_JSON)
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers
        .get(name)
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default()
}

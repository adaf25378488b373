//! `POST /webhook`: verify, store, answer 202. The work itself comes later.

use super::Shared;
use crate::github::webhook::{Payload, is_signed};
use crate::metrics::{METRICS, count};
use crate::spec::text::head;
use crate::store::jobs::Wake;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::http::{HeaderMap, StatusCode};
use std::sync::Arc;

pub async fn receive(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> (StatusCode, &'static str) {
    let (kind, status, text) = match body {
        Ok(body) => accept(&shared, &headers, &body).await,
        Err(rejection) => (
            "refused",
            rejection.status(),
            "the payload is cut short, or over the limit of 25 MiB\n",
        ),
    };
    count(&METRICS.deliveries, kind, 1);
    (status, text)
}

async fn accept(shared: &Shared, headers: &HeaderMap, body: &[u8]) -> (&'static str, StatusCode, &'static str) {
    let header = |name: &str| {
        headers
            .get(name)
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default()
    };
    let Some(queue) = shared.queue.get() else {
        return ("refused", StatusCode::SERVICE_UNAVAILABLE, "the App is not set up\n");
    };
    if !queue
        .app
        .credentials
        .webhook_secret
        .as_ref()
        .is_some_and(|secret| is_signed(secret, body, header("x-hub-signature-256")))
    {
        return (
            "refused",
            StatusCode::UNAUTHORIZED,
            "the signature does not match the webhook secret\n",
        );
    }
    let Ok(payload) = serde_json::from_slice::<Payload>(body) else {
        return (
            "refused",
            StatusCode::BAD_REQUEST,
            "the payload is not a JSON event; set the webhook's content type to application/json\n",
        );
    };
    let event = header("x-github-event");
    let is_stored = match (payload.installation(), payload.repository(), payload.subject(event)) {
        (Some(installation), ..) if payload.is_uninstall(event) => queue.forget(installation).await.is_ok(),
        (Some(installation), Some(repository), Some(subject)) => {
            let delivery = head(header("x-github-delivery"), 64).to_owned();
            queue
                .intake
                .store(Wake {
                    installation,
                    repository: repository.to_owned(),
                    subject: subject.to_string(),
                    delivery,
                    rerun: payload.is_rerun(),
                })
                .await
        }
        _ => return ("ignored", StatusCode::ACCEPTED, "nothing to do\n"),
    };
    if is_stored {
        ("stored", StatusCode::ACCEPTED, "stored\n")
    } else {
        (
            "failed",
            StatusCode::SERVICE_UNAVAILABLE,
            "the database does not answer\n",
        )
    }
}

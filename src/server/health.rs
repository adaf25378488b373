//! `/readyz` and `/metrics`.

use super::shared::Shared;
use crate::metrics::{self, METRICS};
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Mutex;

const TIME_TO_STORE: Duration = Duration::from_secs(5);

/// Anyone may ask, and each answer costs a write, so they take turns and leave room for deliveries.
static TURN: Mutex<()> = Mutex::const_new(());

pub async fn ready(State(shared): State<Arc<Shared>>) -> (StatusCode, &'static str) {
    if shared.queue.get().is_none() {
        return (StatusCode::SERVICE_UNAVAILABLE, "the App is not set up\n");
    }
    let trial = async {
        let _turn = TURN.lock().await;
        shared.store.try_storing().await
    };
    match tokio::time::timeout(TIME_TO_STORE, trial).await {
        Ok(Ok(())) => (StatusCode::OK, "ready\n"),
        _ => (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database cannot store work; it may be locked, full or unreachable\n",
        ),
    }
}

pub async fn report(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    if let Ok(backlog) = shared.store.backlog().await {
        METRICS.queue_depth.set(backlog.depth);
        METRICS.queue_age.set(backlog.oldest_ms / 1000);
        METRICS.dead_jobs.set(backlog.dead);
    }
    (
        [(
            "content-type",
            "application/openmetrics-text; version=1.0.0; charset=utf-8",
        )],
        metrics::render(),
    )
}

//! Reads request bodies within limits on size, time and the bytes held by all requests together.

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use futures_util::StreamExt;
use std::time::Duration;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

/// GitHub sends nothing larger.
const MOST_BYTES: usize = 25 * 1024 * 1024;
/// Any request may hold this much, so large bodies cannot crowd out a usual delivery.
const OWN_BYTES: usize = 64 * 1024;
const TIME_FOR_BODY: Duration = Duration::from_secs(7);

/// One permit is one byte beyond a request's own.
static SHARED_BYTES: Semaphore = Semaphore::const_new(2 * MOST_BYTES);

pub type Refusal = (StatusCode, &'static str);

const TOO_LARGE: Refusal = (
    StatusCode::PAYLOAD_TOO_LARGE,
    "the payload is over the limit of 25 MiB\n",
);
const CUT_SHORT: Refusal = (StatusCode::BAD_REQUEST, "the payload is cut short\n");
const TOO_SLOW: Refusal = (StatusCode::REQUEST_TIMEOUT, "the payload did not arrive in time\n");
const NO_ROOM: Refusal = (
    StatusCode::SERVICE_UNAVAILABLE,
    "too many large payloads are arriving at once\n",
);
const BAD_FORM: Refusal = (
    StatusCode::BAD_REQUEST,
    "the form is cut short, or over the limit of 64 KiB\n",
);

/// A body, which counts against the shared limit until it is dropped.
pub struct Held {
    pub bytes: Vec<u8>,
    share: SemaphorePermit<'static>,
}

pub async fn payload(body: Body) -> Result<Held, Refusal> {
    timeout(TIME_FOR_BODY, collect(body)).await.unwrap_or(Err(TOO_SLOW))
}

async fn collect(body: Body) -> Result<Held, Refusal> {
    let mut held = Held {
        bytes: Vec::new(),
        share: reserve(0)?,
    };
    let mut chunks = body.into_data_stream();
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| CUT_SHORT)?;
        let size = held.bytes.len() + chunk.len();
        if size > MOST_BYTES {
            return Err(TOO_LARGE);
        }
        let more = reserve(size.saturating_sub(OWN_BYTES + held.share.num_permits()))?;
        held.share.merge(more);
        held.bytes.extend_from_slice(&chunk);
    }
    Ok(held)
}

fn reserve(bytes: usize) -> Result<SemaphorePermit<'static>, Refusal> {
    SHARED_BYTES.try_acquire_many(bytes as u32).map_err(|_| NO_ROOM)
}

/// A layer for the set-up pages, whose forms are small.
pub async fn bound_form(request: Request, next: Next) -> Result<Response, Refusal> {
    let (head, body) = request.into_parts();
    let read = timeout(TIME_FOR_BODY, to_bytes(body, OWN_BYTES)).await;
    let bytes = read.map_err(|_| TOO_SLOW)?.map_err(|_| BAD_FORM)?;
    Ok(next.run(Request::from_parts(head, Body::from(bytes))).await)
}

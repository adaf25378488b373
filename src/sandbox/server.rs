//! Takes each request through faults and the record of calls, to REST, GraphQL, git or a web page.

use super::faults::{Call, Interference};
use super::refusal::Refusal;
use super::rest::{self, Reply};
use super::shared::Shared;
use super::world::World;
use super::{graphql, smart_http, web};
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, serve::ListenerExt};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub async fn serve(listener: tokio::net::TcpListener, shared: Shared) {
    let router = Router::new()
        .merge(web::routes())
        .merge(smart_http::routes())
        .fallback(api)
        .layer(DefaultBodyLimit::max(64 << 20));
    let _ = axum::serve(
        listener.tap_io(|stream| _ = stream.set_nodelay(true)),
        router.with_state(shared),
    )
    .await;
}

async fn api(State(shared): State<Shared>, method: Method, uri: Uri, headers: HeaderMap, body: Bytes) -> Response {
    let is_enterprise = shared.world().enterprise;
    let mut call = Call {
        method: method.to_string(),
        path: api_path(&uri, is_enterprise).to_owned(),
        request: serde_json::from_slice(&body).unwrap_or_default(),
        status: 0,
        response: Value::Null,
    };
    let interference = shared.world().interfere(&call.label());
    if !interference.delay.is_zero() {
        tokio::time::sleep(interference.delay).await;
    }
    let mut world = shared.world();
    let mut reply = answer(&mut world, &call, &headers, interference);
    if method == Method::GET && reply.status == 200 {
        apply_etag(&mut reply, header(&headers, "if-none-match"));
    }
    call.status = reply.status;
    call.response = reply.body.clone();
    world.calls.push(call);
    respond(reply, world.calls.len())
}

/// The path and query, without the Enterprise prefix.
fn api_path(uri: &Uri, is_enterprise: bool) -> &str {
    let target = uri.path_and_query().map_or("", |target| target.as_str());
    if !is_enterprise {
        return target;
    }
    if target == "/api/graphql" {
        return "/graphql";
    }
    match target.strip_prefix("/api/v3") {
        Some("/graphql") | None => "/nowhere",
        Some(path) => path,
    }
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers
        .get(name)
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default()
}

fn answer(world: &mut World, call: &Call, headers: &HeaderMap, interference: Interference) -> Reply {
    let reply = match interference.refusal {
        Some((status, headers)) => Reply {
            status,
            body: json!({"message": "Injected failure"}),
            headers,
        },
        None if header(headers, "user-agent").is_empty() => {
            refusal(Refusal(403, "A User-Agent header is required".into()))
        }
        None => route(world, call, header(headers, "authorization")),
    };
    if interference.loses_answer {
        return refusal(Refusal(502, "Bad Gateway".into()));
    }
    reply
}

fn route(world: &mut World, call: &Call, authorization: &str) -> Reply {
    let credential = authorization.split_once(' ').map_or("", |(_, credential)| credential);
    let result = match call.path.as_str() {
        "/graphql" => world
            .token(credential)
            .and_then(|token| graphql::run(world, &token, &call.request))
            .map(|body| Reply::new(200, body)),
        _ => rest::route(world, call, credential),
    };
    result.unwrap_or_else(refusal)
}

fn refusal(Refusal(status, message): Refusal) -> Reply {
    let mut reply = Reply::new(status, json!({"message": message}));
    if message.contains("secondary rate limit") {
        reply.headers.push(("retry-after", "60".to_owned()));
    }
    reply
}

/// Tags the reply, and makes it a 304 if the caller already has it.
fn apply_etag(reply: &mut Reply, known: &str) {
    let etag = format!("W/\"{}\"", hex::encode(Sha256::digest(reply.body.to_string())));
    if known == etag {
        reply.status = 304;
    }
    reply.headers.push(("etag", etag));
}

fn respond(reply: Reply, calls_made: usize) -> Response {
    let status = StatusCode::from_u16(reply.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let mut response = if matches!(reply.status, 204 | 304) {
        status.into_response()
    } else {
        (status, Json(reply.body)).into_response()
    };
    let remaining = 5000_usize.saturating_sub(calls_made).max(1);
    let mut headers = vec![("x-ratelimit-remaining", remaining.to_string())];
    headers.extend(reply.headers);
    for (name, value) in headers {
        if let Ok(value) = value.parse::<HeaderValue>() {
            response.headers_mut().insert(HeaderName::from_static(name), value);
        }
    }
    response
}

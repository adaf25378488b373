//! Takes each request through faults and the record of calls, to REST, GraphQL, git or a web page.

use super::faults::Call;
use super::world::{Refusal, World};
use super::{Shared, graphql, rest, smart_http, web};
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Uri};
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
    let target = uri.path_and_query().map_or("", |target| target.as_str());
    let path = match shared.world().enterprise {
        true if target == "/api/graphql" => "/graphql",
        true => target
            .strip_prefix("/api/v3")
            .filter(|path| *path != "/graphql")
            .unwrap_or("/nowhere"),
        false => target,
    };
    let mut call = Call {
        method: method.to_string(),
        path: path.to_owned(),
        request: serde_json::from_slice(&body).unwrap_or_default(),
        status: 0,
        response: Value::Null,
    };
    let interference = shared.world().interfere(&call.label());
    if !interference.delay.is_zero() {
        tokio::time::sleep(interference.delay).await;
    }
    let header = |name: &str| {
        headers
            .get(name)
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default()
    };
    let mut world = shared.world();
    let mut reply = match interference.refusal {
        Some((status, headers)) => rest::Reply {
            status,
            body: json!({"message": "Injected failure"}),
            headers,
        },
        None if header("user-agent").is_empty() => refusal(Refusal(403, "A User-Agent header is required".into())),
        None => route(&mut world, &call, header("authorization")),
    };
    if interference.loses_answer {
        reply = refusal(Refusal(502, "Bad Gateway".into()));
    }
    if method == Method::GET && reply.status == 200 {
        let etag = format!("W/\"{}\"", hex::encode(Sha256::digest(reply.body.to_string())));
        reply.status = if header("if-none-match") == etag { 304 } else { 200 };
        reply.headers.push(("etag", etag));
    }
    (call.status, call.response) = (reply.status, reply.body.clone());
    world.calls.push(call);
    let status = StatusCode::from_u16(reply.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let mut response = if matches!(reply.status, 204 | 304) {
        status.into_response()
    } else {
        (status, Json(reply.body)).into_response()
    };
    let left = (
        "x-ratelimit-remaining",
        5000_usize.saturating_sub(world.calls.len()).max(1).to_string(),
    );
    for (name, value) in [left].into_iter().chain(reply.headers) {
        value
            .parse()
            .into_iter()
            .for_each(|value| _ = response.headers_mut().insert(HeaderName::from_static(name), value));
    }
    response
}

fn route(world: &mut World, call: &Call, authorization: &str) -> rest::Reply {
    let credential = authorization.split_once(' ').map_or("", |(_, credential)| credential);
    let result = match call.path.as_str() {
        "/graphql" => world
            .token(credential)
            .and_then(|token| graphql::run(world, &token, &call.request))
            .map(|body| rest::Reply::new(200, body)),
        _ => rest::route(world, call, credential),
    };
    result.unwrap_or_else(refusal)
}

fn refusal(Refusal(status, message): Refusal) -> rest::Reply {
    let headers = message
        .contains("secondary rate limit")
        .then(|| ("retry-after", "60".to_owned()));
    rest::Reply {
        status,
        body: json!({"message": message}),
        headers: headers.into_iter().collect(),
    }
}

//! Git over HTTP, served by the `git` program. A fork takes a push only while a pull request allows edits.

use super::Shared;
use super::git::namespace;
use super::world::{REPOSITORY, World};
use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use base64::prelude::*;
use std::io::{Seek, Write};

pub fn routes() -> Router<Shared> {
    let advertise = async |state, Path(owner), RawQuery(query): RawQuery, headers| {
        serve(
            state,
            owner,
            query.unwrap_or_default().replace("service=git-", ""),
            headers,
            None,
        )
        .await
    };
    let exchange = async |state, Path((owner, service)): Path<(String, String)>, headers, body: Bytes| {
        serve(state, owner, service.replace("git-", ""), headers, Some(body)).await
    };
    Router::new()
        .route("/{owner}/shop.git/info/refs", get(advertise))
        .route("/{owner}/shop.git/{service}", post(exchange))
}

fn admit(world: &World, repository: &str, service: &str, headers: &HeaderMap) -> Result<String, StatusCode> {
    let basic = headers.get("authorization").and_then(|value| {
        BASE64_STANDARD
            .decode(value.to_str().ok()?.strip_prefix("Basic ")?)
            .ok()
    });
    let basic = String::from_utf8(basic.unwrap_or_default()).unwrap_or_default();
    let token = basic
        .strip_prefix("x-access-token:")
        .and_then(|token| world.token(token).ok())
        .ok_or(StatusCode::UNAUTHORIZED)?;
    let is_editable = repository == REPOSITORY
        || world
            .pulls
            .iter()
            .any(|pull| pull.source == repository && pull.is_open && pull.maintainer_can_modify);
    match service {
        "upload-pack" => Ok(token.login),
        "receive-pack" if is_editable && token.needs("contents", "write").is_ok() => Ok(token.login),
        _ => Err(StatusCode::FORBIDDEN),
    }
}

async fn serve(
    State(shared): State<Shared>,
    owner: String,
    service: String,
    headers: HeaderMap,
    body: Option<Bytes>,
) -> Response {
    let repository = format!("{owner}/shop");
    let (login, folder) = {
        let mut world = shared.world();
        world.interfere(&format!("git {service}"));
        match admit(&world, &repository, &service, &headers) {
            Ok(login) => (login, world.git.repository.path().to_owned()),
            Err(status) => return status.into_response(),
        }
    };
    let run = async {
        let mut input = tempfile::tempfile()?;
        input
            .write_all(body.as_deref().unwrap_or_default())
            .and_then(|()| input.rewind())?;
        let mut git = tokio::process::Command::new("git");
        git.env("GIT_NAMESPACE", namespace(&repository))
            .args([&service, "--stateless-rpc"])
            .args(body.is_none().then_some("--advertise-refs"));
        git.arg(folder).stdin(input).output().await
    };
    let Ok(output) = run.await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    shared.world().follow_branches(&login);
    let banner = format!("# service=git-{service}\n");
    let (kind, opening) = if body.is_none() {
        ("advertisement", format!("{:04x}{banner}0000", banner.len() + 4))
    } else {
        ("result", String::new())
    };
    (
        [("content-type", format!("application/x-git-{service}-{kind}"))],
        [opening.into_bytes(), output.stdout].concat(),
    )
        .into_response()
}

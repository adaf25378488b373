//! Git over HTTP, served by the `git` program. A fork takes a push only while a pull request allows edits.

use super::git::namespace;
use super::names::REPOSITORY;
use super::shared::Shared;
use super::token::Token;
use super::world::World;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use base64::prelude::*;
use std::io::{self, Seek, Write};
use std::path::PathBuf;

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

/// The token that git sends as the password of `x-access-token`.
fn basic_token(world: &World, headers: &HeaderMap) -> Option<Token> {
    let encoded = headers.get("authorization")?.to_str().ok()?.strip_prefix("Basic ")?;
    let decoded = String::from_utf8(BASE64_STANDARD.decode(encoded).ok()?).ok()?;
    world.token(decoded.strip_prefix("x-access-token:")?).ok()
}

fn admit(world: &World, repository: &str, service: &str, headers: &HeaderMap) -> Result<String, StatusCode> {
    let token = basic_token(world, headers).ok_or(StatusCode::UNAUTHORIZED)?;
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
        if world
            .pulls
            .iter()
            .any(|pull| world.git.set_pull_head(pull.number, pull.head).is_err())
        {
            return StatusCode::INTERNAL_SERVER_ERROR.into_response();
        }
        match admit(&world, &repository, &service, &headers) {
            Ok(login) => (login, world.git.repository.path().to_owned()),
            Err(status) => return status.into_response(),
        }
    };
    let Ok(output) = run_git(folder, &repository, &service, body.as_deref()).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    shared.world().follow_branches(&login);
    if body.is_some() {
        return respond(&service, "result", output);
    }
    let banner = format!("# service=git-{service}\n");
    let opening = format!("{:04x}{banner}0000", banner.len() + 4);
    respond(&service, "advertisement", [opening.into_bytes(), output].concat())
}

/// What the service prints. Without a body, it advertises its references.
async fn run_git(folder: PathBuf, repository: &str, service: &str, body: Option<&[u8]>) -> io::Result<Vec<u8>> {
    let mut input = tempfile::tempfile()?;
    input.write_all(body.unwrap_or_default())?;
    input.rewind()?;
    let mut git = tokio::process::Command::new("git");
    git.env("GIT_NAMESPACE", namespace(repository));
    git.args([service, "--stateless-rpc"]);
    if body.is_none() {
        git.arg("--advertise-refs");
    }
    let output = git.arg(folder).stdin(input).output().await?;
    Ok(output.stdout)
}

fn respond(service: &str, kind: &str, body: Vec<u8>) -> Response {
    let content_type = format!("application/x-git-{service}-{kind}");
    ([("content-type", content_type)], body).into_response()
}

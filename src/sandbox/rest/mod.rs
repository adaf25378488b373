//! The REST routes that the product uses. Any other is a 404.

mod app;
mod checks;
mod comments;

use super::auth::Token;
use super::faults::Call;
use super::views;
use super::world::{Answer, Kind, REPOSITORY, Refusal, World, refuse};
use base64::prelude::*;
use git2::Oid;
use serde_json::{Value, json};

pub struct Reply {
    pub status: u16,
    pub body: Value,
    pub headers: Vec<(&'static str, String)>,
}

impl Reply {
    pub fn new(status: u16, body: Value) -> Self {
        Self {
            status,
            body,
            headers: Vec::new(),
        }
    }

    /// One page of `items`: 30 by default, 100 at most.
    fn page(call: &Call, items: Vec<Value>) -> Self {
        let parameter = |name: &str| {
            call.path
                .split(['?', '&'])
                .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')?.parse::<usize>().ok())
        };
        let (size, page) = (
            parameter("per_page").unwrap_or(30).clamp(1, 100),
            parameter("page").unwrap_or(1).max(1),
        );
        let next =
            (items.len() > size * page).then(|| ("link", format!("<{}&page={}>; rel=\"next\"", call.path, page + 1)));
        Self {
            status: 200,
            body: items.into_iter().skip(size * (page - 1)).take(size).collect(),
            headers: next.into_iter().collect(),
        }
    }
}

fn id(text: &str) -> Answer<u64> {
    text.parse().map_err(|_| Refusal(404, "Not Found".into()))
}

/// Refuses a body that lacks a `required` key, or has one that is neither required nor `optional`.
fn check_keys(body: &Value, required: &[&str], optional: &[&str]) -> Answer<()> {
    let unknown = body
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, _)| key.as_str())
        .find(|key| !required.contains(key) && !optional.contains(key));
    match unknown.or(required
        .iter()
        .copied()
        .find(|key| body[key].is_null() || body[key] == ""))
    {
        Some(key) => refuse(422, &format!("Invalid request: \"{key}\" is missing or not permitted")),
        None => Ok(()),
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

pub fn route(world: &mut World, call: &Call, credential: &str) -> Answer<Reply> {
    let parts: Vec<&str> = call
        .path
        .split('?')
        .next()
        .unwrap_or_default()
        .split('/')
        .skip(1)
        .collect();
    match parts.as_slice() {
        ["app" | "app-manifests", ..] => app::route(world, call, &parts, credential),
        ["installation", "repositories"] => {
            world.token(credential)?;
            Ok(Reply::new(
                200,
                json!({"total_count": 1, "repositories": [views::repository(world, REPOSITORY)]}),
            ))
        }
        ["repos", owner, name, rest @ ..] if format!("{owner}/{name}") == REPOSITORY => {
            let token = world.token(credential)?;
            match (call.method.as_str(), rest) {
                ("GET", _) => read(world, &token, call, rest),
                (_, ["check-runs", ..]) => checks::write(world, &token, call, rest),
                _ => comments::write(world, &token, call, rest),
            }
        }
        _ => refuse(404, "Not Found"),
    }
}

fn read(world: &World, token: &Token, call: &Call, parts: &[&str]) -> Answer<Reply> {
    let permission = match parts.first().copied() {
        Some("git" | "compare") => "contents",
        Some("collaborators") => "metadata",
        _ => "pull_requests",
    };
    token.needs(permission, "read")?;
    let newest_first = |mut items: Vec<Value>| {
        items.sort_by_key(|item| std::cmp::Reverse((text(&item["updated_at"]), item["id"].as_u64())));
        Ok(Reply::page(call, items))
    };
    let comments = |kind: Kind| {
        world
            .comments
            .iter()
            .filter(|comment| comment.kind == kind)
            .map(|comment| views::comment(world, comment))
            .collect()
    };
    match parts {
        ["pulls"] => newest_first(
            world
                .pulls
                .iter()
                .filter(|pull| pull.is_open)
                .map(|pull| views::pull(world, pull))
                .collect(),
        ),
        ["pulls", "comments"] => newest_first(comments(Kind::Thread)),
        ["issues", "comments"] => newest_first(comments(Kind::Conversation)),
        ["pulls", number, "files"] => {
            let changes = world.git.changes(world.git.main(), world.pull(id(number)?)?.head)?;
            Ok(Reply::page(call, changes.iter().take(3000).map(views::file).collect()))
        }
        ["compare", range] => {
            let (base, head) = range.split_once("...").unwrap_or_default();
            let changes = world.git.changes(Oid::from_str(base)?, Oid::from_str(head)?)?;
            Ok(Reply::new(
                200,
                json!({"files": changes.iter().take(300).map(views::file).collect::<Vec<_>>()}),
            ))
        }
        ["git", "blobs", sha] => {
            let blob = world.git.repository.find_blob(Oid::from_str(sha)?)?;
            let content: String = blob
                .content()
                .chunks(45)
                .map(|chunk| BASE64_STANDARD.encode(chunk) + "\n")
                .collect();
            Ok(Reply::new(
                200,
                json!({"sha": sha, "size": blob.size(), "encoding": "base64", "content": content}),
            ))
        }
        ["collaborators", login, "permission"] => Ok(Reply::new(
            200,
            json!({"permission": world.access.get(*login).unwrap_or(&"read"), "user": views::user(login)}),
        )),
        _ => refuse(404, "Not Found"),
    }
}

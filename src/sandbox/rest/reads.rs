//! What can be read of the repository.

use super::reply::Reply;
use super::request::{id, text};
use crate::sandbox::call::Call;
use crate::sandbox::records::Kind;
use crate::sandbox::refusal::{Answer, refuse};
use crate::sandbox::token::Token;
use crate::sandbox::views;
use crate::sandbox::world::World;
use base64::prelude::*;
use git2::{Oid, TreeWalkMode, TreeWalkResult};
use serde_json::{Value, json};

const MOST_TREE_ENTRIES: usize = 100_000;

pub fn read(world: &World, token: &Token, call: &Call, parts: &[&str]) -> Answer<Reply> {
    let permission = match parts.first().copied() {
        Some("git" | "compare") => "contents",
        Some("collaborators") => "metadata",
        _ => "pull_requests",
    };
    token.needs(permission, "read")?;
    match parts {
        ["pulls"] => Ok(newest_first(call, open_pulls(world))),
        ["pulls", "comments"] => Ok(newest_first(call, comments(world, Kind::Thread))),
        ["issues", "comments"] => Ok(newest_first(call, comments(world, Kind::Conversation))),
        ["pulls", number, "files"] => {
            let changes = world.git.changes(world.git.main(), world.pull(id(number)?)?.head)?;
            Ok(Reply::page(call, changes.iter().take(3000).map(views::file).collect()))
        }
        ["compare", range] => compare(world, range),
        ["git", "trees", sha] if call.path.contains("recursive=") => whole_tree(world, sha),
        ["git", "blobs", sha] => blob(world, sha),
        ["collaborators", login, "permission"] => Ok(Reply::new(
            200,
            json!({"permission": world.access.get(*login).unwrap_or(&"read"), "user": views::user(login)}),
        )),
        _ => refuse(404, "Not Found"),
    }
}

fn newest_first(call: &Call, mut items: Vec<Value>) -> Reply {
    items.sort_by_key(|item| std::cmp::Reverse((text(&item["updated_at"]), item["id"].as_u64())));
    Reply::page(call, items)
}

fn open_pulls(world: &World) -> Vec<Value> {
    let open = world.pulls.iter().filter(|pull| pull.is_open);
    open.map(|pull| views::pull(world, pull)).collect()
}

fn comments(world: &World, kind: Kind) -> Vec<Value> {
    let wanted = world.comments.iter().filter(|comment| comment.kind == kind);
    wanted.map(|comment| views::comment(world, comment)).collect()
}

fn compare(world: &World, range: &str) -> Answer<Reply> {
    let (base, head) = range.split_once("...").unwrap_or_default();
    let changes = world.git.changes(Oid::from_str(base)?, Oid::from_str(head)?)?;
    let files: Vec<Value> = changes.iter().take(300).map(views::file).collect();
    Ok(Reply::new(200, json!({"files": files})))
}

fn whole_tree(world: &World, sha: &str) -> Answer<Reply> {
    let repository = &world.git.repository;
    let top = repository.find_object(Oid::from_str(sha)?, None)?.peel_to_tree()?;
    let mut entries = Vec::new();
    top.walk(TreeWalkMode::PreOrder, |folder, entry| {
        let mut view = json!({
            "path": format!("{folder}{}", entry.name().unwrap_or_default()),
            "mode": format!("{:06o}", entry.filemode()),
            "type": entry.kind().map(|kind| kind.str()),
            "sha": entry.id().to_string(),
        });
        if let Ok(blob) = repository.find_blob(entry.id()) {
            view["size"] = json!(blob.size());
        }
        entries.push(view);
        TreeWalkResult::Ok
    })?;
    let is_cut = entries.len() > MOST_TREE_ENTRIES;
    entries.truncate(MOST_TREE_ENTRIES);
    Ok(Reply::new(
        200,
        json!({"sha": top.id().to_string(), "tree": entries, "truncated": is_cut}),
    ))
}

fn blob(world: &World, sha: &str) -> Answer<Reply> {
    let blob = world.git.repository.find_blob(Oid::from_str(sha)?)?;
    let content: String = blob
        .content()
        .chunks(45)
        .map(|chunk| BASE64_STANDARD.encode(chunk) + "\n")
        .collect();
    let view = json!({"sha": sha, "size": blob.size(), "encoding": "base64", "content": content});
    Ok(Reply::new(200, view))
}

//! Reactions, resolving threads, and commits.

use super::data::{Data, scalar};
use crate::sandbox::names::REPOSITORY;
use crate::sandbox::people::file;
use crate::sandbox::refusal::{Answer, refuse};
use crate::sandbox::token::Token;
use crate::sandbox::world::World;
use base64::prelude::*;
use serde_json::Value;

/// The mutation's name and its payload.
pub(super) fn run(world: &mut World, token: &Token, name: &str, input: &Value) -> Answer<(&'static str, Data)> {
    let (name, field, data) = match name {
        "addReaction" => ("addReaction", "reaction", react(world, token, input)?),
        "resolveReviewThread" => ("resolveReviewThread", "thread", resolve(world, token, input, true)?),
        "unresolveReviewThread" => ("unresolveReviewThread", "thread", resolve(world, token, input, false)?),
        "createCommitOnBranch" => ("createCommitOnBranch", "commit", commit(world, token, input)?),
        _ => return refuse(400, "The mutation is not in the sandbox"),
    };
    Ok((name, Data::Plain("Payload", vec![(field, data)])))
}

/// The number in a node's id, or 0, which names nothing.
fn node_number(id: &Value, prefix: &str) -> u64 {
    id.as_str()
        .and_then(|id| id.strip_prefix(prefix)?.parse().ok())
        .unwrap_or(0)
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn react(world: &mut World, token: &Token, input: &Value) -> Answer<Data> {
    token.needs("pull_requests", "write")?;
    world.count_content()?;
    let comment = world.comment_mut(node_number(&input["subjectId"], "C_"))?;
    let reaction = (token.login.clone(), text(&input["content"]));
    comment.reactions.retain(|other| *other != reaction);
    comment.reactions.push(reaction);
    Ok(Data::Plain("Reaction", vec![("content", scalar(&input["content"]))]))
}

fn resolve(world: &mut World, token: &Token, input: &Value, resolved: bool) -> Answer<Data> {
    token.needs("pull_requests", "write")?;
    token.needs("contents", "write")?;
    let root = node_number(&input["threadId"], "T_");
    world.set_resolved(root, &token.login, resolved)?;
    Ok(Data::Thread(root))
}

fn commit(world: &mut World, token: &Token, input: &Value) -> Answer<Data> {
    token.needs("contents", "write")?;
    let branch = text(&input["branch"]["branchName"]);
    if input["branch"]["repositoryNameWithOwner"] != REPOSITORY {
        return refuse(403, "Resource not accessible by integration");
    }
    let Some(tip) = world.git.tip(REPOSITORY, &branch) else {
        return refuse(404, "Could not resolve to a Ref");
    };
    if input["expectedHeadOid"] != *tip.to_string() {
        return refuse(409, "Expected branch to point to another commit. Pull and try again.");
    }
    if world.protected.contains(&branch) {
        return refuse(
            422,
            "Protected branch update failed: changes must be made through a pull request",
        );
    }
    let mut edits = Vec::new();
    for addition in input["fileChanges"]["additions"].as_array().into_iter().flatten() {
        let Ok(bytes) = BASE64_STANDARD.decode(text(&addition["contents"])) else {
            return refuse(422, "The contents are not base64");
        };
        edits.push(file(&text(&addition["path"]), bytes));
    }
    let message = format!(
        "{}\n\n{}",
        text(&input["message"]["headline"]),
        text(&input["message"]["body"])
    );
    let commit = world.git.commit(Some(tip), &token.login, &message, &edits)?;
    world.git.set_tip(REPOSITORY, &branch, Some(commit))?;
    world.follow_branches(&token.login);
    Ok(Data::Git(commit))
}

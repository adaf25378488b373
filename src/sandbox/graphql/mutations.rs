//! Reactions, resolving threads, and commits.

use super::{Data, scalar};
use crate::sandbox::auth::Token;
use crate::sandbox::people::file;
use crate::sandbox::world::{Answer, REPOSITORY, World, refuse};
use base64::prelude::*;
use serde_json::Value;

/// The mutation's name and its payload.
pub(super) fn run(world: &mut World, token: &Token, name: &str, input: &Value) -> Answer<(&'static str, Data)> {
    let id = |key: &str, prefix: &str| {
        input[key]
            .as_str()
            .and_then(|id| id.strip_prefix(prefix)?.parse().ok())
            .unwrap_or(0)
    };
    let payload = |field: &'static str, data: Data| Data::Plain("Payload", vec![(field, data)]);
    match name {
        "addReaction" => {
            token.needs("pull_requests", "write")?;
            world.count_content()?;
            let reaction = (
                token.login.clone(),
                input["content"].as_str().unwrap_or_default().to_owned(),
            );
            let reactions = &mut world.comment_mut(id("subjectId", "C_"))?.reactions;
            reactions.retain(|other| *other != reaction);
            reactions.push(reaction);
            Ok((
                "addReaction",
                payload(
                    "reaction",
                    Data::Plain("Reaction", vec![("content", scalar(&input["content"]))]),
                ),
            ))
        }
        "resolveReviewThread" | "unresolveReviewThread" => {
            token
                .needs("pull_requests", "write")
                .and(token.needs("contents", "write"))?;
            let resolved = name == "resolveReviewThread";
            world.set_resolved(id("threadId", "T_"), &token.login, resolved)?;
            Ok((
                if resolved {
                    "resolveReviewThread"
                } else {
                    "unresolveReviewThread"
                },
                payload("thread", Data::Thread(id("threadId", "T_"))),
            ))
        }
        "createCommitOnBranch" => Ok((
            "createCommitOnBranch",
            payload("commit", Data::Git(commit(world, token, input)?)),
        )),
        _ => refuse(400, "The mutation is not in the sandbox"),
    }
}

fn commit(world: &mut World, token: &Token, input: &Value) -> Answer<git2::Oid> {
    token.needs("contents", "write")?;
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let branch = text(&input["branch"]["branchName"]);
    if input["branch"]["repositoryNameWithOwner"] != REPOSITORY {
        return refuse(403, "Resource not accessible by integration");
    }
    let Some(tip) = world.git.tip(REPOSITORY, &branch) else {
        return refuse(404, "Could not resolve to a Ref");
    };
    if input["expectedHeadOid"] != *tip.to_string() {
        return refuse(409, "Expected branch to point to another commit. Pull and try again.");
    } else if world.protected.contains(&branch) {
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
    Ok(commit)
}

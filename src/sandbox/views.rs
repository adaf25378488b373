//! Things as REST and webhooks show them. Each field is GitHub's, but many of GitHub's are left out.

use super::git::FileChange;
use super::names::{APP_ID, REPOSITORY};
use super::records::{CheckRun, Comment, Kind, Pull};
use super::world::World;
use serde_json::{Value, json};

pub fn user_id(login: &str) -> u64 {
    login
        .bytes()
        .fold(7, |id, byte| (id * 31 + u64::from(byte)) % 90_000_000)
}

pub fn user(login: &str) -> Value {
    json!({"login": login, "id": user_id(login), "type": if login.ends_with("[bot]") { "Bot" } else { "User" }})
}

pub fn repository(world: &World, name: &str) -> Value {
    let (owner, short) = name.split_once('/').unwrap_or_default();
    json!({"id": user_id(name), "name": short, "full_name": name, "owner": user(owner), "archived": false, "html_url": format!("{}/{name}", world.web)})
}

pub fn pull_url(world: &World, number: u64) -> String {
    format!("{}/{REPOSITORY}/pull/{number}", world.web)
}

pub fn pull(world: &World, pull: &Pull) -> Value {
    json!({
        "id": 9000 + pull.number, "number": pull.number, "state": if pull.is_open { "open" } else { "closed" }, "draft": pull.is_draft,
        "user": user(&pull.author), "html_url": pull_url(world, pull.number), "updated_at": pull.updated, "body": null,
        "head": {"ref": pull.branch, "sha": pull.head.to_string(), "repo": repository(world, &pull.source)},
        "base": {"ref": "main", "sha": world.git.main().to_string(), "repo": repository(world, REPOSITORY)},
    })
}

pub fn comment_url(world: &World, comment: &Comment) -> String {
    let anchor = match comment.kind {
        Kind::Conversation => "issuecomment-",
        Kind::Thread => "discussion_r",
        Kind::Review => "pullrequestreview-",
    };
    format!("{}#{anchor}{}", pull_url(world, comment.pull), comment.id)
}

pub fn comment(world: &World, comment: &Comment) -> Value {
    let mut view = json!({"id": comment.id, "node_id": format!("C_{}", comment.id), "user": user(&comment.author), "body": comment.body, "html_url": comment_url(world, comment)});
    if comment.kind == Kind::Review {
        view["submitted_at"] = json!(comment.created);
    } else {
        view["created_at"] = json!(comment.created);
        view["updated_at"] = json!(comment.edited.unwrap_or(comment.created));
    }
    if comment.kind == Kind::Thread {
        view["path"] = json!(comment.path);
        if let Some(root) = comment.root {
            view["in_reply_to_id"] = json!(root);
        }
    }
    view
}

pub fn file(change: &FileChange) -> Value {
    let mut view = json!({
        "sha": change.id.to_string(), "filename": change.path, "status": change.status,
        "additions": change.additions, "deletions": change.deletions, "changes": change.additions + change.deletions,
    });
    if let Some(patch) = &change.patch {
        view["patch"] = json!(patch);
    }
    if let Some(previous) = &change.previous {
        view["previous_filename"] = json!(previous);
    }
    view
}

pub fn check_run(run: &CheckRun) -> Value {
    let status = if run.conclusion.is_some() {
        "completed"
    } else {
        "in_progress"
    };
    json!({"id": run.id, "name": run.name, "head_sha": run.head, "external_id": run.external_id, "status": status, "conclusion": run.conclusion, "pull_requests": []})
}

pub fn app(world: &World) -> Value {
    json!({
        "id": APP_ID, "slug": "spec-refiner", "name": world.manifest["name"], "html_url": format!("{}/apps/spec-refiner", world.web),
        "permissions": world.manifest["default_permissions"], "events": world.manifest["default_events"],
    })
}

//! Reviews and comments, with GitHub's rules on where they may stand.

use super::reply::Reply;
use super::request::{check_keys, id, text};
use crate::sandbox::call::Call;
use crate::sandbox::git::FileChange;
use crate::sandbox::records::{Comment, Kind};
use crate::sandbox::refusal::{Answer, refuse};
use crate::sandbox::token::Token;
use crate::sandbox::views;
use crate::sandbox::world::World;
use git2::Oid;
use serde_json::Value;

pub fn write(world: &mut World, token: &Token, call: &Call, parts: &[&str]) -> Answer<Reply> {
    token.needs("pull_requests", "write")?;
    if call.method == "POST" {
        world.count_content()?;
    }
    let by = token.login.as_str();
    let body = &call.request;
    let (status, made) = match (call.method.as_str(), parts) {
        ("POST", ["pulls", number, "reviews"]) => (200, review(world, by, number, body)?),
        ("POST", ["pulls", number, "comments"]) => (201, comment_on_file(world, by, number, body)?),
        ("POST", ["pulls", number, "comments", root, "replies"]) => (201, reply(world, by, number, root, body)?),
        ("POST", ["issues", number, "comments"]) => (201, comment_on_pull(world, by, number, body)?),
        ("PATCH", ["issues", "comments", comment]) => (200, edit(world, by, id(comment)?, body)?),
        ("DELETE", [place, "comments", comment]) => return delete(world, by, place, id(comment)?),
        _ => return refuse(404, "Not Found"),
    };
    Ok(Reply::new(status, views::comment(world, world.comment(made)?)))
}

fn draft(kind: Kind, by: &str, number: &str, body: &Value) -> Answer<Comment> {
    Ok(Comment {
        kind,
        pull: id(number)?,
        author: by.to_owned(),
        body: text(&body["body"]),
        path: text(&body["path"]),
        line: body["line"].as_u64(),
        ..Comment::default()
    })
}

/// Nothing is stored unless each of the review's comments stands on a line of the diff.
fn review(world: &mut World, by: &str, number: &str, body: &Value) -> Answer<u64> {
    check_keys(body, &["body", "event"], &["commit_id", "comments"])?;
    let changes = diff(world, id(number)?, body)?;
    let mut threads = Vec::new();
    for comment in body["comments"].as_array().into_iter().flatten() {
        check_keys(comment, &["path", "body", "line"], &["side"])?;
        let thread = draft(Kind::Thread, by, number, comment)?;
        if !changes.iter().any(|change| stands_on(&thread, change)) {
            return refuse(422, "Line could not be resolved");
        }
        threads.push(thread);
    }
    let review = world.add_comment(draft(Kind::Review, by, number, body)?)?;
    for thread in threads {
        world.add_comment(thread)?;
    }
    Ok(review)
}

fn stands_on(thread: &Comment, change: &FileChange) -> bool {
    change.path == thread.path && thread.line.is_some_and(|line| change.lines.contains(&line))
}

fn comment_on_file(world: &mut World, by: &str, number: &str, body: &Value) -> Answer<u64> {
    const UNRESOLVED: &str = "pull_request_review_thread.path could not be resolved";
    check_keys(body, &["body", "commit_id", "path", "subject_type"], &[])?;
    if body["subject_type"] != "file" {
        return refuse(422, UNRESOLVED);
    }
    let changes = diff(world, id(number)?, body)?;
    if !changes.iter().any(|change| body["path"] == *change.path) {
        return refuse(422, UNRESOLVED);
    }
    world.add_comment(draft(Kind::Thread, by, number, body)?)
}

fn reply(world: &mut World, by: &str, number: &str, root: &str, body: &Value) -> Answer<u64> {
    check_keys(body, &["body"], &[])?;
    let first = world.comment(id(root)?)?.clone();
    if first.root.is_some() || first.kind != Kind::Thread {
        return refuse(422, "Replies to replies are not supported");
    }
    world.add_comment(Comment {
        root: Some(first.id),
        path: first.path,
        ..draft(Kind::Thread, by, number, body)?
    })
}

fn comment_on_pull(world: &mut World, by: &str, number: &str, body: &Value) -> Answer<u64> {
    check_keys(body, &["body"], &[])?;
    world.add_comment(draft(Kind::Conversation, by, number, body)?)
}

fn edit(world: &mut World, by: &str, comment: u64, body: &Value) -> Answer<u64> {
    if world.comment(comment)?.kind != Kind::Conversation {
        return refuse(404, "Not Found");
    }
    check_keys(body, &["body"], &[])?;
    world.edit_comment(comment, by, &text(&body["body"]))?;
    Ok(comment)
}

/// The comments of threads are under `pulls`, and no others are.
fn delete(world: &mut World, by: &str, place: &str, comment: u64) -> Answer<Reply> {
    let is_in_thread = world.comment(comment)?.kind == Kind::Thread;
    if is_in_thread != (place == "pulls") {
        return refuse(404, "Not Found");
    }
    world.delete_comment(comment, by)?;
    Ok(Reply::new(204, Value::Null))
}

fn diff(world: &World, number: u64, body: &Value) -> Answer<Vec<FileChange>> {
    let head = world.pull(number)?.head;
    let commit = body["commit_id"].as_str().map_or(Ok(head), Oid::from_str)?;
    if !world.git.commits(head)?.contains(&commit) {
        return refuse(422, "commit_id is not part of the pull request");
    }
    Ok(world.git.changes(world.git.main(), commit)?)
}

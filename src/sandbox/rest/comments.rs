//! Reviews and comments, with GitHub's rules on where they may stand.

use super::{Reply, check_keys, id, text};
use crate::sandbox::auth::Token;
use crate::sandbox::faults::Call;
use crate::sandbox::git::FileChange;
use crate::sandbox::views;
use crate::sandbox::world::{Answer, Comment, Kind, World, refuse};
use git2::Oid;
use serde_json::Value;
use std::time::{Duration, Instant};

pub fn write(world: &mut World, token: &Token, call: &Call, parts: &[&str]) -> Answer<Reply> {
    token.needs("pull_requests", "write")?;
    let body = &call.request;
    if call.method == "POST" {
        world.count_content()?;
    }
    let new = |kind: Kind, number: &str, from: &Value| -> Answer<Comment> {
        Ok(Comment {
            kind,
            pull: id(number)?,
            author: token.login.clone(),
            body: text(&from["body"]),
            path: text(&from["path"]),
            line: from["line"].as_u64(),
            ..Comment::default()
        })
    };
    let (status, made) = match (call.method.as_str(), parts) {
        ("POST", ["pulls", number, "reviews"]) => {
            check_keys(body, &["body", "event"], &["commit_id", "comments"])?;
            let (changes, mut threads) = (diff(world, id(number)?, body)?, Vec::new());
            for comment in body["comments"].as_array().into_iter().flatten() {
                check_keys(comment, &["path", "body", "line"], &["side"])?;
                let thread = new(Kind::Thread, number, comment)?;
                if !changes.iter().any(|change| {
                    change.path == thread.path && thread.line.is_some_and(|line| change.lines.contains(&line))
                }) {
                    return refuse(422, "Line could not be resolved");
                }
                threads.push(thread);
            }
            let review = world.add_comment(new(Kind::Review, number, body)?)?;
            threads
                .into_iter()
                .try_for_each(|thread| world.add_comment(thread).map(drop))?;
            (200, review)
        }
        ("POST", ["pulls", number, "comments"]) => {
            check_keys(body, &["body", "commit_id", "path", "subject_type"], &[])?;
            if body["subject_type"] != "file"
                || !diff(world, id(number)?, body)?
                    .iter()
                    .any(|change| body["path"] == *change.path)
            {
                return refuse(422, "pull_request_review_thread.path could not be resolved");
            }
            (201, world.add_comment(new(Kind::Thread, number, body)?)?)
        }
        ("POST", ["pulls", number, "comments", root, "replies"]) => {
            check_keys(body, &["body"], &[])?;
            let first = world.comment(id(root)?)?.clone();
            if first.root.is_some() || first.kind != Kind::Thread {
                return refuse(422, "Replies to replies are not supported");
            }
            (
                201,
                world.add_comment(Comment {
                    root: Some(first.id),
                    path: first.path,
                    ..new(Kind::Thread, number, body)?
                })?,
            )
        }
        ("POST", ["issues", number, "comments"]) => {
            check_keys(body, &["body"], &[])?;
            (201, world.add_comment(new(Kind::Conversation, number, body)?)?)
        }
        ("PATCH", ["issues", "comments", comment]) if world.comment(id(comment)?)?.kind == Kind::Conversation => {
            check_keys(body, &["body"], &[])?;
            world.edit_comment(id(comment)?, &token.login, &text(&body["body"]))?;
            (200, id(comment)?)
        }
        ("DELETE", [place, "comments", comment])
            if (*place == "pulls") == (world.comment(id(comment)?)?.kind == Kind::Thread) =>
        {
            return world
                .delete_comment(id(comment)?, &token.login)
                .map(|()| Reply::new(204, Value::Null));
        }
        _ => return refuse(404, "Not Found"),
    };
    Ok(Reply::new(status, views::comment(world, world.comment(made)?)))
}

fn diff(world: &World, number: u64, body: &Value) -> Answer<Vec<FileChange>> {
    let head = world.pull(number)?.head;
    let commit = body["commit_id"].as_str().map_or(Ok(head), Oid::from_str)?;
    if !world.git.commits(head)?.contains(&commit) {
        return refuse(422, "commit_id is not part of the pull request");
    }
    Ok(world.git.changes(world.git.main(), commit)?)
}

impl World {
    pub fn count_content(&mut self) -> Answer<()> {
        self.created.retain(|time| time.elapsed() < Duration::from_secs(60));
        if self.created.len() >= 80 {
            return refuse(403, "You have exceeded a secondary rate limit");
        }
        self.created.push(Instant::now());
        Ok(())
    }
}

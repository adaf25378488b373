//! The bot's comments other than questions: the status, and what is said once.

use crate::formats::ledger::Ledger;
use crate::formats::marker::Marker;
use crate::github::{Comment, Person, Pull, Repo, Result};

pub const STATUS_HEADING: &str = "### spec-refiner";

/// A marker is trusted only in our own comment.
pub fn marker(comment: &Comment) -> Option<Marker> {
    if comment.is_ours {
        Marker::parse(&comment.body)
    } else {
        None
    }
}

/// The status comments, oldest first. One whose marker is damaged still counts.
pub fn statuses(pull: &Pull) -> impl Iterator<Item = &Comment> {
    pull.comments.iter().filter(|comment| match marker(comment) {
        Some(marker) => matches!(marker, Marker::Status(_)),
        None => {
            comment.is_ours
                && comment
                    .body
                    .lines()
                    .take(3)
                    .any(|line| line.trim_end() == STATUS_HEADING)
        }
    })
}

pub fn ledger(pull: &Pull) -> Ledger {
    match statuses(pull).next().and_then(marker) {
        Some(Marker::Status(ledger)) => *ledger,
        _ => Ledger::default(),
    }
}

/// The comment in which something was said.
pub fn find<'a>(pull: &'a Pull, key: &str) -> Option<&'a Comment> {
    let start = body(key, "");
    pull.all_comments()
        .find(|comment| comment.is_ours && comment.body.starts_with(start.trim_end()))
}

pub fn body(key: &str, text: &str) -> String {
    Marker::Note(key.to_owned()).before(text)
}

/// Says `text` in the conversation unless `key` was said before, and returns the comment's URL.
pub async fn say_once(repo: &Repo, pull: &Pull, key: &str, text: &str) -> Result<String> {
    match find(pull, key) {
        Some(said) => Ok(said.url.clone()),
        None => repo.comment(pull.number, &body(key, text)).await,
    }
}

/// The bot itself, as its comments show it.
pub fn bot(pull: &Pull) -> Person {
    let own = pull
        .all_comments()
        .find(|comment| comment.is_ours)
        .map(|comment| comment.author.clone());
    own.unwrap_or(Person {
        login: "spec-refiner".into(),
        id: 0,
        is_bot: true,
    })
}

//! The commands on a pull request, and who may give them.

use super::access::Access;
use super::command::{self, Command};
use super::error::Result;
use super::posts::Post;
use crate::config::Config;
use crate::github::{Comment, Pull, Repo};
use crate::ids::CommentId;
use crate::interview::reply::{own_words, phrases};
use std::collections::HashSet;

/// A command from someone who may give it.
#[derive(Clone)]
pub struct Instruction {
    pub comment: Comment,
    pub command: Command,
}

/// The commands of those who may give them, and the rights of everyone who has commanded or replied.
pub async fn permitted(
    repo: &Repo,
    pull: &Pull,
    config: &Config,
    questions: &[Post],
) -> Result<(Vec<Instruction>, Access)> {
    let mut instructions = everyones(pull, questions);
    let replies = questions.iter().flat_map(|post| &post.replies);
    let spoken: Vec<&Comment> = instructions.iter().map(|one| &one.comment).chain(replies).collect();
    let access = Access::find(repo, config, &pull.author, &spoken).await?;
    instructions.retain(|one| access.may_speak(&one.comment.author));
    Ok((instructions, access))
}

/// Everyone's commands, oldest first. In an interview under way, a closing phrase counts as `done`.
fn everyones(pull: &Pull, questions: &[Post]) -> Vec<Instruction> {
    let replies = questions.iter().flat_map(|post| &post.replies);
    let in_interview: HashSet<CommentId> = pull.comments.iter().chain(replies).map(|comment| comment.id).collect();
    let closes = |comment: &Comment| {
        let is_under_way = questions.first().is_some_and(|first| first.comment.at <= comment.at);
        let is_closing = |words: String| phrases::is_finish(&words) && !phrases::is_bare_done(&words);
        is_under_way && in_interview.contains(&comment.id) && is_closing(own_words(&comment.body))
    };
    let read = |comment: &Comment| {
        let command = command::parse(&comment.body).or_else(|| closes(comment).then_some(Command::Done))?;
        Some(Instruction {
            command,
            comment: comment.clone(),
        })
    };
    let mut all: Vec<Instruction> = pull
        .all_comments()
        .filter(|comment| !comment.is_ours)
        .filter_map(read)
        .collect();
    all.sort_by_key(|one| (one.comment.at, one.comment.id));
    all
}

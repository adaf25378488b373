//! The replies that a committed answer rests on, as its commit names them.

use crate::formats::trailers::{self, Cause};
use crate::github::{Comment, Pull};
use crate::ids::CommentId;
use jiff::Timestamp;

#[derive(Debug, Clone)]
pub struct Grounds {
    pub replies: Vec<CommentId>,
    /// When the command that made the commit was given, if it still stands.
    commanded_at: Option<Timestamp>,
}

impl Grounds {
    /// From the latest commit that wrote or withdrew the answer to `question`.
    pub fn read(pull: &Pull, question: CommentId) -> Option<Self> {
        pull.commits.iter().rev().find_map(|commit| {
            let replies = trailers::replies(&commit.message, question)?;
            let cause = trailers::cause(&commit.message);
            let command = pull.all_comments().find(|it| cause == Some(Cause::Command(it.id)));
            Some(Self {
                replies,
                commanded_at: command.map(|command| command.at),
            })
        })
    }

    /// Whether `reply` stood as it is now when the commit was made. `thread` holds all replies to its question.
    pub fn saw(&self, reply: &Comment, thread: &[Comment]) -> bool {
        let named = thread.iter().filter(|it| self.replies.contains(&it.id));
        let until = named.map(|it| it.at).chain(self.commanded_at).max();
        until.is_some_and(|until| reply.edited_at.unwrap_or(reply.at) < until)
    }
}

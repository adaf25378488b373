//! A question's comments as a thread: which replies count, and which verdicts they already have.

use super::access::Access;
use super::command::{self, Command};
use super::conversation::said;
use super::posts::Post;
use crate::formats::ledger::{Ledger, StoredRecord};
use crate::github::{Comment, Reaction};
use crate::ids::CommentId;
use crate::interview::answer::Credit;
use crate::interview::recall;
use crate::interview::reply::{Kind, Verdict};
use crate::interview::thread::{Closed, Gap, Incoming, Thread};
use crate::spec::text::digest;
use std::collections::HashMap;

/// What a thread is read with.
pub struct Reader<'a> {
    pub access: &'a Access,
    pub ledger: &'a Ledger,
    pub bot_login: &'a str,
}

impl Reader<'_> {
    /// A committed answer stands, also when its giver has lost access or the ledger its verdict.
    pub fn thread(&self, post: &Post) -> Thread {
        let id = post.comment.id;
        let mut thread = Thread::new(post.question.clone(), post.round, post.asked_on.clone());
        thread.closed = self.closure(post);
        thread.written = self.ledger.written.get(&id).and_then(StoredRecord::record);
        if self.ledger.fixed.contains(&id) {
            thread.gap = Gap::Fixed;
        } else if self.ledger.kept.contains(&id) {
            thread.gap = Gap::Hidden;
        }
        let recalled = self.recalled(post, &thread).unwrap_or_default();
        let is_written = thread.written.is_some();
        let counted = self.counted(post);
        for comment in &post.replies {
            let mut reply = self.incoming(post, comment);
            // Only a reply that once counted has a verdict for its present text.
            let has_counted = reply.verdict.is_some() && is_written && gave_the_answer(post, comment);
            let was_passed_over = !recalled.is_empty() && saw(post, comment);
            reply.verdict = reply
                .verdict
                .or_else(|| recalled.get(&comment.id).cloned())
                .or_else(|| was_passed_over.then(|| Verdict::of(Kind::Aside)));
            let stands = has_counted || recalled.contains_key(&comment.id);
            let counts = if post.overheard.contains(&comment.id) {
                // It got its verdict only because it counted where it stands.
                reply.verdict.is_some()
            } else {
                counted.contains(&comment.id) || stands && command::parse(&comment.body).is_none()
            };
            if counts {
                thread.receive(reply);
            }
        }
        thread
    }

    /// The verdicts that the committed answer rests on, where the ledger has lost one and the replies are unchanged.
    fn recalled(&self, post: &Post, thread: &Thread) -> Option<HashMap<CommentId, Verdict>> {
        let ids = &post.grounds.as_ref()?.replies;
        // A fingerprint holds a chosen option's text and not its letter, so it cannot tell that a letter was edited.
        let is_unchanged = |reply: &&Comment| reply.edited_at.is_none() || saw(post, reply);
        let find = |id: &CommentId| post.replies.iter().find(|reply| reply.id == *id).filter(is_unchanged);
        let read = |id: &CommentId| Some(self.incoming(post, find(id)?));
        let replies: Vec<Incoming> = ids.iter().map(read).collect::<Option<_>>()?;
        if replies.iter().all(|reply| reply.verdict.is_some()) {
            return None;
        }
        Some(ids.iter().copied().zip(recall::verdicts(thread, &replies)?).collect())
    }

    fn closure(&self, post: &Post) -> Option<Closed> {
        // Nobody owes an answer in a reviewer's own thread.
        if !post.comment.is_ours {
            return Some(Closed::Resolved);
        }
        let skips = |it: &Comment| self.access.may_speak(&it.author) && command::parse(&it.body) == Some(Command::Skip);
        if post.replies.iter().any(skips) {
            return Some(Closed::Skipped);
        }
        let resolver = post
            .thread
            .as_ref()
            .filter(|thread| thread.is_resolved)?
            .resolved_by
            .as_ref()?;
        (resolver != self.bot_login).then_some(Closed::Resolved)
    }

    /// The replies of those who may answer, and those that one of them accepted and that were not edited since.
    fn counted(&self, post: &Post) -> Vec<CommentId> {
        let mut counted = Vec::new();
        let mut outsiders: Option<&Comment> = None;
        for reply in &post.replies {
            match (self.access.may_speak(&reply.author), command::parse(&reply.body)) {
                (true, None) => counted.push(reply.id),
                (false, None) => outsiders = Some(reply),
                (true, Some(Command::Accept)) => {
                    counted.extend(
                        outsiders
                            .take()
                            .filter(|it| it.edited_at.is_none_or(|edited| edited <= reply.at))
                            .map(|it| it.id),
                    );
                }
                _ => {}
            }
        }
        counted
    }

    /// A reply is judged once for each text that it has had, so later edits to the spec cannot turn the verdict.
    fn incoming(&self, post: &Post, comment: &Comment) -> Incoming {
        let text = said(&comment.body);
        let known = if post.overheard.contains(&comment.id) {
            self.ledger
                .shared_verdict(comment.id, post.comment.id, &digest([&text]))
        } else {
            self.ledger.verdict(comment.id, post.comment.id, &digest([&text]))
        };
        let credit = Credit {
            id: comment.id,
            author: comment.author.login.clone(),
            url: comment.url.clone(),
            at: comment.at,
        };
        Incoming {
            credit: Some(credit),
            text,
            verdict: known.map(|verdict| verdict.clone().into()),
        }
    }
}

/// Whether the written answer rests on a reply by the author of `comment`. After a squash, only our reaction tells.
fn gave_the_answer(post: &Post, comment: &Comment) -> bool {
    let mut own = post.replies.iter().filter(|reply| reply.author == comment.author);
    own.any(|reply| match &post.grounds {
        Some(grounds) => grounds.replies.contains(&reply.id),
        None => reply.reactions.contains(&Reaction::ThumbsUp),
    })
}

fn saw(post: &Post, reply: &Comment) -> bool {
    post.grounds.as_ref().is_some_and(|it| it.saw(reply, &post.replies))
}

//! Keeps GitHub's threads in step with the interview: follow-ups, reactions, and resolving what is settled.

use super::error::{Error, Result, if_allowed};
use super::notes;
use super::posts::{Post, tag};
use super::snapshot::PullSnapshot;
use super::spec::set_member;
use super::text::markdown::plain;
use crate::formats::ledger::Ledger;
use crate::github::{self, Pull, Reaction, Repo};
use crate::interview::reply::Kind;
use crate::interview::speech;
use crate::interview::thread::{Reply, Thread};
use crate::spec::language::Language;

/// Holds the pacer's refusal, if a follow-up or a reaction has to wait.
#[derive(Default)]
pub struct Postponed(Option<Error>);

impl Postponed {
    fn if_paced(&mut self, result: Result<()>) -> Result<()> {
        match result {
            Err(paced @ Error::GitHub(github::Error::Paced { .. })) => {
                self.0 = Some(paced);
                Ok(())
            }
            other => other,
        }
    }

    pub fn into_result(self) -> Result<()> {
        self.0.map_or(Ok(()), Err)
    }
}

/// Pacing can last an hour, so it does not stop the pass here.
pub async fn sync_threads(repo: &Repo, snapshot: &mut PullSnapshot, postponed: &mut Postponed) -> Result<()> {
    for copy in &snapshot.copies {
        if_allowed(match copy.thread {
            Some(_) => repo.delete_thread_comment(copy.comment.id).await,
            None => repo.delete_comment(copy.comment.id).await,
        })?;
    }
    let is_paused = snapshot.is_paused();
    for spec in &snapshot.specs {
        for (thread, post) in spec.threads() {
            if !is_paused && !thread.is_skipped() {
                postponed.if_paced(follow_up(repo, &snapshot.pull, spec.package.language, thread, post).await)?;
            }
            resolve(repo, &mut snapshot.ledger, thread, post).await?;
            if thread.is_settled() {
                postponed.if_paced(acknowledge_answers(repo, thread, post).await)?;
            }
        }
    }
    Ok(())
}

async fn follow_up(repo: &Repo, pull: &Pull, language: Language, thread: &Thread, post: &Post) -> Result<()> {
    let Some(remark) = speech::remark(language, thread) else {
        return Ok(());
    };
    let (key, text) = (format!("{}:{}", post.comment.id, remark.key), plain(&remark.text));
    if post.thread.is_none() {
        notes::say_once(repo, pull, &key, &format!("`{}`: {text}", tag(&thread.question))).await?;
    } else if notes::find(pull, &key).is_none() {
        repo.reply(pull.number, post.comment.id, &notes::body(&key, &text))
            .await?;
    }
    Ok(())
}

/// Resolves a settled thread once, since a person may reopen it, and reopens one that is no longer settled.
async fn resolve(repo: &Repo, ledger: &mut Ledger, thread: &Thread, post: &Post) -> Result<()> {
    let is_settled = thread.is_settled();
    let was_reopened = is_settled && ledger.resolved.contains(&post.comment.id);
    if let Some(shown) = post
        .thread
        .as_ref()
        .filter(|shown| shown.is_resolved != is_settled && !was_reopened)
    {
        if_allowed(repo.set_resolved(&shown.node, is_settled).await)?;
    }
    set_member(&mut ledger.resolved, post.comment.id, is_settled);
    Ok(())
}

async fn acknowledge_answers(repo: &Repo, thread: &Thread, post: &Post) -> Result<()> {
    let counts = |reply: &&Reply| {
        reply.verdict.decides() || reply.verdict.kind == Kind::Unknown || reply.verdict.reason.is_some()
    };
    for credit in thread
        .replies
        .iter()
        .filter(counts)
        .filter_map(|reply| reply.credit.as_ref())
    {
        let comment = post.replies.iter().find(|comment| comment.id == credit.id);
        if let Some(comment) = comment.filter(|comment| !comment.reactions.contains(&Reaction::ThumbsUp)) {
            if_allowed(repo.react(comment, Reaction::ThumbsUp).await)?;
        }
    }
    Ok(())
}

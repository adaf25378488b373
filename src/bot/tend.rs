//! Keeps the threads in step: follow-ups, reactions, and resolving what is settled.

use super::pass::Pass;
use super::state::asked::{Asked, tag};
use super::state::marker::Marker;
use super::text::markdown::plain;
use crate::github::{Error, Result};
use crate::interview::exchange::{Exchange, Standing};
use crate::interview::reply::Kind;
use crate::interview::speech;

const HEARD: &str = "THUMBS_UP";

/// For a write that is only a courtesy, and that GitHub may refuse, as in a locked conversation.
pub fn if_allowed(result: Result<()>) -> Result<()> {
    match result {
        Err(Error::Refused {
            status: 403 | 404 | 422,
            message,
        }) => {
            tracing::warn!(message, "a courtesy was refused");
            Ok(())
        }
        other => other,
    }
}

impl Pass<'_> {
    pub async fn tend(&mut self) -> Result<()> {
        let look = self.look;
        for copy in &look.copies {
            if_allowed(self.repo.delete_comment(copy.post.id, copy.thread.is_some()).await)?;
        }
        for (asked, exchange) in look.asked.iter().zip(&self.exchanges) {
            self.follow_up(asked, exchange).await?;
            let (key, is_settled, resolved) = (asked.post.id, exchange.is_settled(), &mut self.memory.ledger.resolved);
            if let Some(thread) = &asked.thread
                && thread.is_resolved != is_settled
                && (!is_settled || !resolved.contains(&key))
            {
                if_allowed(self.repo.set_resolved(&thread.node, is_settled).await)?;
            }
            let _ = if is_settled {
                resolved.insert(key)
            } else {
                resolved.remove(&key)
            };
            let heard = exchange
                .replies
                .iter()
                .filter(|reply| is_settled && (reply.verdict.decides() || reply.verdict.kind == Kind::Unknown));
            for reply in heard.filter_map(|reply| asked.replies.iter().find(|comment| comment.id == reply.credit.id)) {
                if !reply.reactions.iter().any(|reaction| reaction == HEARD) {
                    if_allowed(self.repo.react(reply, HEARD).await)?;
                }
            }
        }
        Ok(())
    }

    async fn follow_up(&self, asked: &Asked, exchange: &Exchange) -> Result<()> {
        let language = self.look.specs[asked.spec].package.language;
        let is_quiet = self.look.is_paused() || matches!(exchange.standing(), Standing::Skipped);
        let Some(remark) = speech::remark(language, exchange, asked.posed.round == 0).filter(|_| !is_quiet) else {
            return Ok(());
        };
        let (key, text) = (format!("{}:{}", asked.post.id, remark.key), plain(&remark.text));
        if asked.thread.is_none() {
            self.say_once(&key, &format!("`{}`: {text}", tag(&asked.posed))).await?;
        } else if self.look.note(&key).is_none() {
            self.repo
                .reply(self.look.pull.number, asked.post.id, &Marker::Note(key).before(&text))
                .await?;
        }
        Ok(())
    }
}

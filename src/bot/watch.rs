//! A model takes minutes. Meanwhile each new head gets its check, and afterwards the pull request is looked at again.

use super::error::{Error, Result};
use super::lag::allow_for_lag;
use super::snapshot::{ModelUse, PullSnapshot};
use super::tools::Tools;
use super::{early, notes};
use crate::config::Texts;
use crate::formats::ledger::Ledger;
use crate::github::webhook::Subject;
use crate::github::{self, Pull};
use crate::ids::{CommentId, CommitId};
use futures_util::future::BoxFuture;
use std::collections::BTreeSet;
use std::time::Duration;
use tokio::sync::{Notify, watch};

/// How often the database is asked whether the job was woken again.
const POLL: Duration = Duration::from_secs(2);

/// A pull request as it was before work that may call the model.
pub struct Watch {
    number: u64,
    ledger: Ledger,
    requires_answers: bool,
    before: Doings,
}

/// What people have done to a pull request. Our own comments and reactions do not change it.
#[derive(PartialEq)]
struct Doings {
    head: CommitId,
    is_open: bool,
    is_draft: bool,
    settings: Texts,
    comments: BTreeSet<(CommentId, String)>,
    resolved: BTreeSet<String>,
}

impl Doings {
    fn on(pull: &Pull) -> Self {
        let bot = Some(notes::bot(pull).login);
        let comments = pull.all_comments().filter(|comment| !comment.is_ours);
        let resolved = pull.threads.iter().filter(|it| it.is_resolved && it.resolved_by != bot);
        Self {
            head: pull.head.clone(),
            is_open: pull.is_open,
            is_draft: pull.is_draft,
            settings: pull.settings.clone(),
            comments: comments.map(|comment| (comment.id, comment.body.clone())).collect(),
            resolved: resolved.map(|thread| thread.node.clone()).collect(),
        }
    }
}

impl Watch {
    pub fn on(snapshot: &PullSnapshot) -> Self {
        Self {
            number: snapshot.pull.number,
            ledger: snapshot.ledger.clone(),
            requires_answers: snapshot.config.require_answers,
            before: Doings::on(&snapshot.pull),
        }
    }

    /// The result of `work`, unless it called the model and people have acted since the snapshot.
    pub async fn during<T>(&self, tools: &Tools<'_>, work: BoxFuture<'_, T>) -> Result<T> {
        let Some(session) = &tools.model else {
            return Ok(work.await);
        };
        let (calls, finished) = (session.usage().calls, Notify::new());
        let checking = Box::pin(self.keep_checked(tools, &session.model.name, session.calls(), &finished));
        let working = async {
            let result = work.await;
            finished.notify_one();
            result
        };
        let (result, ()) = tokio::join!(working, checking);
        if session.usage().calls > calls {
            let (pull, _) = Box::pin(self.look(tools)).await?;
            if Doings::on(&pull) != self.before {
                return Err(Error::Overtaken);
            }
        }
        Ok(result)
    }

    /// Sees to the check at the first call, and at each wake after it. A report that has begun is finished.
    async fn keep_checked(&self, tools: &Tools<'_>, model: &str, mut calls: watch::Receiver<()>, finished: &Notify) {
        tokio::select! {
            biased;
            _ = calls.changed() => {}
            () = finished.notified() => return,
        }
        let (subject, mut checked_at) = (Subject::Pull(self.number).to_string(), None);
        loop {
            let wakes = tools.store.wakes(&tools.repo.name, &subject).await.unwrap_or_default();
            if checked_at != Some(wakes) {
                let result = Box::pin(self.check_the_head(tools, model)).await;
                if let Err(error) = &result {
                    tracing::warn!(%error, "the early check was not posted");
                }
                let may_pass = matches!(
                    result,
                    Err(Error::Lagging(_) | Error::GitHub(github::Error::Passing(_)))
                );
                checked_at = (!may_pass).then_some(wakes);
            }
            if tokio::time::timeout(POLL, finished.notified()).await.is_ok() {
                return;
            }
        }
    }

    async fn check_the_head(&self, tools: &Tools<'_>, model: &str) -> Result<()> {
        let (pull, ledger) = self.look(tools).await?;
        if !early::is_due(tools, &pull, self.requires_answers) {
            return Ok(());
        }
        let mut snapshot = PullSnapshot::take(tools.repo, pull, ledger).await?;
        snapshot.model = ModelUse::Named(model.to_owned());
        early::post(tools, &snapshot).await
    }

    async fn look(&self, tools: &Tools<'_>) -> Result<(Pull, Ledger)> {
        let (mut pull, mut ledger) = (tools.repo.pull(self.number).await?, self.ledger.clone());
        let caught_up = allow_for_lag(&mut pull, &mut ledger, tools.earlier);
        tools.early.follow(tools.repo, &pull).await?;
        caught_up.map(|()| (pull, ledger))
    }
}

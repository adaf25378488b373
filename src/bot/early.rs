//! The check that goes out before the questions are known.

use super::error::Result;
use super::publish::check_of;
use super::snapshot::{ModelUse, PullSnapshot};
use super::spec::Spec;
use super::tools::Tools;
use crate::github::{Conclusion, ExistingCheck, Pull, Repo};
use crate::ids::CommitId;
use crate::messages::message;
use crate::spec::package::Format;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The run that a later report has to finish or reword, with its commit. GitHub may not list it yet.
#[derive(Default)]
pub struct EarlyRun(Mutex<Option<(CommitId, ExistingCheck)>>);

impl EarlyRun {
    /// Our latest run on the head.
    pub fn latest(&self, pull: &Pull) -> Option<ExistingCheck> {
        let own = self.held().clone().filter(|(commit, _)| *commit == pull.head);
        own.map(|(_, run)| run).or_else(|| pull.check.clone())
    }

    /// Cancels a pending run that a push or a close left behind, and takes over one that a crash left.
    pub async fn follow(&self, repo: &Repo, pull: &Pull) -> Result<()> {
        self.end_unless_on(repo, Some(&pull.head)).await?;
        if let Some(run) = self.latest(pull).filter(ExistingCheck::is_pending) {
            *self.held() = Some((pull.head.clone(), run));
        }
        if !pull.is_open {
            self.end_unless_on(repo, None).await?;
        }
        Ok(())
    }

    async fn end_unless_on(&self, repo: &Repo, head: Option<&CommitId>) -> Result<()> {
        let left = self.held().clone().filter(|(commit, _)| Some(commit) != head);
        let Some((_, run)) = left else { return Ok(()) };
        if run.is_pending() {
            repo.cancel_run(&run).await?;
        }
        *self.held() = None;
        Ok(())
    }

    fn held(&self) -> MutexGuard<'_, Option<(CommitId, ExistingCheck)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A check that is there already stands, unless it depends on the answers.
pub fn is_due(tools: &Tools<'_>, pull: &Pull, requires_answers: bool) -> bool {
    pull.is_open && (requires_answers || tools.early.latest(pull).is_none())
}

/// Gives the validator's verdict. Where there is none to give, or answers are required, a check that would pass stays pending.
pub async fn post(tools: &Tools<'_>, snapshot: &PullSnapshot) -> Result<()> {
    let (pull, language) = (&snapshot.pull, snapshot.language);
    let mut check = check_of(tools, snapshot).await?;
    if !snapshot.specs.is_empty() {
        check.summary = format!("{}\n\n{}", message!(language, "early-check"), check.summary);
    }
    let is_openspec = |spec: &Spec| spec.package.format == Format::OpenSpec;
    let has_no_verdict = !snapshot.specs.is_empty() && !snapshot.specs.iter().any(is_openspec);
    let awaits_a_model = has_no_verdict && matches!(snapshot.model, ModelUse::Named(_));
    if (snapshot.config.require_answers || awaits_a_model) && check.conclusion == Conclusion::Success {
        check.conclusion = Conclusion::Pending;
        check.title = message!(language, "early-check-title");
    }
    let existing = tools.early.latest(pull);
    let run = tools
        .repo
        .write_run(Some(pull.number), &pull.head, &check, existing.as_ref())
        .await?;
    *tools.early.held() = Some((pull.head.clone(), run));
    Ok(())
}

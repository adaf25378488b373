//! Writes the check run. Annotations can only be appended, so a new verdict is a new run.

use super::check::{CHECK_NAME, Check, ExistingCheck};
use super::error::Result;
use super::repo::Repo;
use crate::ids::CommitId;
use crate::spec::text::head;
use http::Method;
use serde::Deserialize;
use serde_json::{Value, json};

const MOST_ANNOTATIONS: usize = 50;
const SUMMARY_BYTES: usize = 60_000;

impl Repo {
    /// Makes the check on `commit` say `check`. `pull` is None for a merge group.
    pub async fn report(
        &self,
        pull: Option<u64>,
        commit: &CommitId,
        check: &Check,
        existing: Option<&ExistingCheck>,
    ) -> Result<()> {
        self.write_run(pull, commit, check, existing).await.map(drop)
    }

    /// As [`Self::report`], and returns the run.
    pub async fn write_run(
        &self,
        pull: Option<u64>,
        commit: &CommitId,
        check: &Check,
        existing: Option<&ExistingCheck>,
    ) -> Result<ExistingCheck> {
        let check = within_limits(check);
        let external_id = check.external_id(pull);
        let has_same_verdict =
            |run: &ExistingCheck| !check.is_pending() && run.external_id.starts_with(&check.verdict_prefix(pull));
        let id = match existing {
            Some(run) if run.external_id == external_id => run.id,
            Some(run) if run.is_pending() => self.update_run(run, &whole_run(&check, &external_id)).await?,
            Some(run) if has_same_verdict(run) => {
                let text = json!({"external_id": external_id, "output": text_output(&check)});
                self.update_run(run, &text).await?
            }
            _ => self.create_run(commit, whole_run(&check, &external_id)).await?,
        };
        self.repeat_as_status(commit, &check).await?;
        Ok(ExistingCheck { id, external_id })
    }

    /// Ends a pending run without a verdict.
    pub async fn cancel_run(&self, run: &ExistingCheck) -> Result<()> {
        let update = json!({"external_id": run.id_once_finished(), "status": "completed", "conclusion": "cancelled"});
        self.update_run(run, &update).await.map(drop)
    }

    async fn update_run(&self, run: &ExistingCheck, update: &Value) -> Result<u64> {
        let route = format!("/check-runs/{}", run.id);
        self.write(Method::PATCH, &route, Some(update)).await?;
        Ok(run.id)
    }

    async fn create_run(&self, commit: &CommitId, mut run: Value) -> Result<u64> {
        run["name"] = json!(CHECK_NAME);
        run["head_sha"] = json!(commit);
        let created: Created = self.write(Method::POST, "/check-runs", Some(&run)).await?.read()?;
        Ok(created.id)
    }
}

#[derive(Deserialize)]
struct Created {
    id: u64,
}

/// A pending run has no annotations, so that any verdict can finish it.
fn whole_run(check: &Check, external_id: &str) -> Value {
    let mut output = text_output(check);
    if check.is_pending() {
        return json!({"external_id": external_id, "status": "in_progress", "output": output});
    }
    output["annotations"] = json!(check.annotations);
    json!({"external_id": external_id, "status": "completed", "conclusion": check.conclusion.name(), "output": output})
}

/// As much of a check as GitHub takes, with the failures first.
fn within_limits(check: &Check) -> Check {
    let mut cut = check.clone();
    cut.annotations.sort_by_key(|annotation| !annotation.is_failure());
    cut.annotations.truncate(MOST_ANNOTATIONS);
    cut.summary.truncate(check.summary.floor_char_boundary(SUMMARY_BYTES));
    if cut.summary.len() < check.summary.len() || cut.annotations.len() < check.annotations.len() {
        cut.summary += "\n\nThis is more than a check can show. `spec-refiner check` prints all of it.";
    }
    cut
}

fn text_output(check: &Check) -> Value {
    json!({"title": head(&check.title, 200), "summary": check.summary})
}

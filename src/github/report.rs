//! Writes the check run. Annotations can only be appended, so a new verdict is a new run.

use super::check::{CHECK_NAME, Check, ExistingCheck};
use super::error::Result;
use super::repo::Repo;
use crate::ids::CommitId;
use crate::spec::text::head;
use http::Method;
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
        let check = within_limits(check);
        let external_id = check.external_id(pull);
        let same_verdict = check.verdict_prefix(pull);
        match existing {
            Some(run) if run.external_id == external_id => Ok(()),
            Some(run) if run.external_id.starts_with(&same_verdict) => self.reword_run(run, &check, &external_id).await,
            _ => self.create_run(commit, &check, &external_id).await,
        }
    }

    async fn reword_run(&self, run: &ExistingCheck, check: &Check, external_id: &str) -> Result<()> {
        let route = format!("/check-runs/{}", run.id);
        let update = json!({"external_id": external_id, "output": text_output(check)});
        self.write(Method::PATCH, &route, Some(&update)).await?;
        Ok(())
    }

    /// Every run is created complete, so none is left unfinished.
    async fn create_run(&self, commit: &CommitId, check: &Check, external_id: &str) -> Result<()> {
        let mut output = text_output(check);
        output["annotations"] = json!(check.annotations);
        let run = json!({
            "name": CHECK_NAME, "head_sha": commit, "external_id": external_id,
            "status": "completed", "conclusion": check.conclusion.name(), "output": output,
        });
        self.write(Method::POST, "/check-runs", Some(&run)).await?;
        Ok(())
    }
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

//! The commit status that repeats the Action's check. A run made with a job's token joins some workflow's suite, which
//! GitHub may leave out when it looks for a required check. A status belongs to the commit alone.

use super::check::{Check, Conclusion};
use super::error::{Error, Result};
use super::repo::Repo;
use crate::ids::CommitId;
use crate::spec::text::head;
use http::Method;
use serde_json::json;

/// Not the check's name: if they shared one, requiring it would require both.
const CONTEXT: &str = "spec-refiner/verdict";
const DESCRIPTION_CHARACTERS: usize = 140;

impl Repo {
    /// Does nothing for the App, which has a suite of its own.
    pub(super) async fn repeat_as_status(&self, commit: &CommitId, check: &Check) -> Result<()> {
        if self.client.app_id.is_some() {
            return Ok(());
        }
        let state = match check.conclusion {
            Conclusion::Success | Conclusion::Skipped => "success",
            Conclusion::Failure => "failure",
            Conclusion::Pending => "pending",
        };
        let description = head(&check.title, DESCRIPTION_CHARACTERS);
        let status = json!({"context": CONTEXT, "state": state, "description": description});
        let route = format!("/statuses/{commit}");
        match self.write(Method::POST, &route, Some(&status)).await {
            // A workflow that does not require the status need not grant the permission.
            Err(error @ Error::Refused { status: 403 | 404, .. }) => {
                tracing::warn!(%error, "{CONTEXT} was not set; it needs the permission `statuses: write`");
                Ok(())
            }
            other => other.map(drop),
        }
    }
}

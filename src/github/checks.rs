//! The check run. Annotations can only be appended, so a new verdict is a new run.

use super::pull::{nodes, text};
use super::{Repo, Result};
use crate::spec::text::{digest, head};
use http::Method;
use serde::Serialize;
use serde_json::{Value, json};

const NAME: &str = "spec-refiner";
const MOST_ANNOTATIONS: usize = 50;
const SUMMARY_BYTES: usize = 60_000;

#[derive(Debug, Clone, Serialize)]
pub struct Annotation {
    path: String,
    start_line: usize,
    end_line: usize,
    annotation_level: &'static str,
    message: String,
}

impl Annotation {
    pub fn new(level: &'static str, path: &str, line: usize, message: &str) -> Self {
        Self {
            path: path.to_owned(),
            start_line: line,
            end_line: line,
            annotation_level: level,
            message: head(message, 4000).to_owned(),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Check {
    pub conclusion: &'static str,
    pub title: String,
    pub summary: String,
    pub annotations: Vec<Annotation>,
}

#[derive(Debug, Clone)]
pub struct Existing {
    id: u64,
    external_id: String,
}

pub(super) fn selection(app_id: Option<u64>) -> String {
    let app = app_id.map(|id| format!(", appId: {id}")).unwrap_or_default();
    let filter = format!("filterBy: {{checkName: \"{NAME}\"{app}}}");
    format!(
        "checkSuites(last: 20, {filter}) {{ nodes {{ checkRuns(last: 20, {filter}) {{ nodes {{ databaseId externalId }} }} }} }}"
    )
}

pub(super) fn latest(commit: &Value, number: u64) -> Option<Existing> {
    let runs = nodes(&commit["checkSuites"]).flat_map(|suite| nodes(&suite["checkRuns"]));
    let read = runs.filter_map(|run| {
        Some(Existing {
            id: run["databaseId"].as_u64()?,
            external_id: text(&run["externalId"]),
        })
    });
    read.filter(|run| pull_of(&run.external_id) == Some(number))
        .max_by_key(|run| run.id)
}

/// A run's external id is `pr:<number>:<digest of the verdict>:<digest of the text>`.
pub(super) fn pull_of(external_id: &str) -> Option<u64> {
    external_id
        .strip_prefix("pr:")?
        .split(':')
        .next()?
        .parse()
        .ok()
        .filter(|number| *number > 0)
}

impl Repo {
    /// Makes the check on `commit` say `check`. Every run is created complete, so none is left unfinished.
    pub async fn report(&self, number: u64, commit: &str, check: &Check, existing: Option<&Existing>) -> Result<()> {
        let mut annotations = check.annotations.clone();
        annotations.sort_by_key(|annotation| annotation.annotation_level != "failure");
        annotations.truncate(MOST_ANNOTATIONS);
        let mut summary = check.summary[..check.summary.floor_char_boundary(SUMMARY_BYTES)].to_owned();
        if summary.len() < check.summary.len() || annotations.len() < check.annotations.len() {
            summary += "\n\nThis is more than a check can show. `spec-refiner check` prints all of it.";
        }
        let verdict = format!(
            "pr:{number}:{}:",
            digest([check.conclusion, &json!(annotations).to_string()])
        );
        let external_id = format!("{verdict}{}", digest([&check.title, &summary]));
        let mut output = json!({"title": head(&check.title, 200), "summary": summary});
        match existing {
            Some(run) if run.external_id == external_id => Ok(()),
            Some(run) if run.external_id.starts_with(&verdict) => {
                let update = json!({"external_id": external_id, "output": output});
                self.write(Method::PATCH, &format!("/check-runs/{}", run.id), Some(update))
                    .await
                    .map(drop)
            }
            _ => {
                output["annotations"] = json!(annotations);
                let run = json!({
                    "name": NAME, "head_sha": commit, "external_id": external_id,
                    "status": "completed", "conclusion": check.conclusion, "output": output,
                });
                self.write(Method::POST, "/check-runs", Some(run)).await.map(drop)
            }
        }
    }
}

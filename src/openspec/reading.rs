//! Reads what the CLI prints.

use super::process::Output;
use super::report::{Issue, NotRun};
use crate::spec::text::{re, shorten};
use serde::Deserialize;

pub fn verdict(output: &Output) -> Result<(bool, Vec<Issue>), NotRun> {
    let json: serde_json::Value =
        serde_json::from_str(output.stdout.trim_start_matches(|c| c != '{')).unwrap_or_default();
    let item = &json["items"][0];
    match (item["valid"].as_bool(), Vec::deserialize(&item["issues"])) {
        (Some(valid), Ok(issues)) => Ok((valid, issues)),
        _ => {
            let status = &json["status"][0];
            let stated = status["message"]
                .as_str()
                .map(|message| format!("{message} {}", status["fix"].as_str().unwrap_or_default()));
            Err(NotRun(format!(
                "OpenSpec gave no verdict: {}",
                shorten(&stated.unwrap_or_else(|| output.complaint()), 400)
            )))
        }
    }
}

pub fn refusal(output: &Output) -> String {
    let lines = output.stdout.lines().chain(output.stderr.lines());
    let telling: Vec<&str> = lines
        .filter(|line| re!("(?i)fail|error|✗|refus|cannot|must|invalid").is_match(line))
        .collect();
    shorten(
        &if telling.is_empty() {
            output.complaint()
        } else {
            telling.join(" ")
        },
        500,
    )
}

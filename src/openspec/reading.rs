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

/// Why `archive` stopped. It prints warnings too, before the reason and among its lines.
pub fn refusal(output: &Output) -> String {
    let lines: Vec<&str> = output.stdout.lines().map(str::trim).collect();
    let thrown = || {
        let found = re!(r"(?s)\bError: (.+)").captures(&output.stderr)?;
        Some(found.get(1)?.as_str().to_owned())
    };
    let reason = listed_errors(&lines)
        .or_else(|| before_the_abort(&lines))
        .or_else(thrown);
    shorten(&reason.unwrap_or_else(|| output.complaint()), 500)
}

/// A heading, with the errors and the hint under it.
fn listed_errors(lines: &[&str]) -> Option<String> {
    let start = lines
        .iter()
        .rposition(|line| line.starts_with("Validation errors in"))?;
    let (heading, rest) = lines.get(start..)?.split_first()?;
    let mut kept = vec![heading.replace(" (will not write changes)", "")];
    for error in rest.iter().filter_map(|line| line.strip_prefix(['✗', '→'])) {
        let sentence = format!("{}.", gist(error));
        if !kept.contains(&sentence) {
            kept.push(sentence);
        }
    }
    Some(kept.join(" "))
}

/// The last message, with the list of lines that may follow it.
fn before_the_abort(lines: &[&str]) -> Option<String> {
    let before = lines.get(..lines.iter().rposition(|line| line.starts_with("Aborted."))?)?;
    let start = before
        .iter()
        .rposition(|line| !line.is_empty() && !re!("^line [0-9]+:").is_match(line))?;
    Some(before.get(start..)?.join(" "))
}

/// A message's first line, without a last sentence that only announces an example.
pub fn gist(message: &str) -> &str {
    let line = message.trim().lines().next().unwrap_or_default();
    let announcing = line.rsplit_once(". ").filter(|_| line.ends_with(':'));
    announcing.map_or(line, |(kept, _)| kept).trim_end_matches(['.', ':'])
}

#[cfg(test)]
mod tests {
    use super::{Output, refusal};

    #[test]
    fn the_reason_is_told_from_the_warnings_around_it() {
        let warnings = "Proposal warnings in proposal.md (non-blocking):\n  ⚠ Why section must be longer\n\
            Specs to update:\n  error-pages: update\n";
        for (stdout, stderr, reason) in [
            (
                "a ADDED failed - already exists\nAborted. No files were changed.",
                "Invalid 'rules' field",
                "a ADDED failed - already exists",
            ),
            (
                "a: cannot be updated:\nline 1: One.\nline 9: Two.\nAborted.",
                "",
                "a: cannot be updated: line 1: One. line 9: Two.",
            ),
            (
                "Validation errors in a:\n  ✗ No purpose. Example:\n## Purpose\n  ⚠ It must be short\n  → Add one.\nAborted.",
                "",
                "Validation errors in a: No purpose. Add one.",
            ),
            ("", "Invalid 'rules' field\n✖ Error: It exists.", "It exists."),
        ] {
            let output = Output {
                succeeded: false,
                stdout: format!("{warnings}{stdout}"),
                stderr: stderr.to_owned(),
            };
            assert_eq!(refusal(&output), reason);
        }
    }
}

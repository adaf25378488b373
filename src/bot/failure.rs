//! Tells a pull request that its job was given up.

use super::look::note;
use super::state::marker::Marker;
use super::text::markdown::plain;
use crate::github::checks::Check;
use crate::github::{Repo, Result};

/// One comment for each head and last word from a person, and a failed check where there is none.
pub async fn announce(repo: &Repo, number: u64, cause: &str) -> Result<()> {
    let text = format!(
        "I stopped working on this pull request after repeated failures: {}\n\nNo answer is lost. Comment `/refine` to make me try again.",
        plain(cause)
    );
    let Ok(pull) = repo.pull(number).await else {
        return repo
            .comment(number, &Marker::Note("stopped".into()).before(&text))
            .await
            .map(drop);
    };
    let last = pull
        .all_comments()
        .filter(|comment| !comment.is_ours)
        .map(|comment| comment.id)
        .max()
        .unwrap_or(0);
    let key = format!("stopped:{}:{last}", pull.head);
    let check = Check {
        conclusion: "failure",
        title: "spec-refiner could not finish".into(),
        summary: text.clone(),
        annotations: Vec::new(),
    };
    let checked = if pull.check.is_none() {
        repo.report(number, &pull.head, &check, None).await
    } else {
        Ok(())
    };
    if note(&pull, &key).is_none() {
        repo.comment(number, &Marker::Note(key).before(&text)).await?;
    }
    checked
}

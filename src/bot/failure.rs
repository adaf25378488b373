//! Tells a pull request that its job was given up.

use super::notes;
use super::text::markdown::plain;
use crate::github::{Check, Conclusion, ExistingCheck, Repo, Result};
use crate::messages::message;
use crate::spec::language::Language;

/// One comment for each head and last word from a person, and a failed check where none is finished.
pub async fn announce(repo: &Repo, number: u64, cause: &str) -> Result<()> {
    let text = message!(Language::EN, "given-up", cause = plain(cause));
    let Ok(pull) = repo.pull(number).await else {
        return repo.comment(number, &notes::body("stopped", &text)).await.map(drop);
    };
    let mut checked = Ok(());
    if pull.check.as_ref().is_none_or(ExistingCheck::is_pending) {
        let title = message!(Language::EN, "given-up-title");
        let check = Check {
            conclusion: Conclusion::Failure,
            title,
            summary: text.clone(),
            annotations: Vec::new(),
        };
        checked = repo.report(Some(number), &pull.head, &check, pull.check.as_ref()).await;
    }
    let last = pull
        .all_comments()
        .filter(|comment| !comment.is_ours)
        .map(|comment| comment.id.0)
        .max()
        .unwrap_or(0);
    notes::say_once(repo, &pull, &format!("stopped:{}:{last}", pull.head), &text).await?;
    checked
}

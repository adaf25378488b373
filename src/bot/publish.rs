//! Posts the status comment and the check, where they differ from what GitHub shows.

use super::error::{Result, if_allowed};
use super::snapshot::PullSnapshot;
use super::text::check::{self, Validated};
use super::text::status;
use super::tools::Tools;
use super::{notes, specs};
use crate::config::{self, Config};
use crate::formats::marker::Marker;
use crate::github::diff::{ChangedFile, FileStatus};
use crate::github::{Check, Repo};
use crate::spec::changes;
use crate::spec::layout::Target;
use crate::spec::package::Package;

pub async fn post_status(repo: &Repo, snapshot: &PullSnapshot) -> Result<()> {
    let mut statuses = notes::statuses(&snapshot.pull);
    let existing = statuses.next();
    for copy in statuses {
        if_allowed(repo.delete_comment(copy.id).await)?;
    }
    if existing.is_none() && !has_something_to_say(snapshot) {
        return Ok(());
    }
    let body = Marker::Status(Box::new(snapshot.ledger.trimmed())).before(&status::text(snapshot));
    match existing {
        Some(comment) if comment.body == body => {}
        Some(comment) => repo.edit_comment(comment.id, &body).await?,
        None => drop(repo.comment(snapshot.pull.number, &body).await?),
    }
    Ok(())
}

fn has_something_to_say(snapshot: &PullSnapshot) -> bool {
    let has_new_text = snapshot
        .specs
        .iter()
        .filter(|spec| !is_moved_to_the_archive(&spec.package.target, &snapshot.files))
        .any(|spec| spec.focus.as_ref().is_none_or(|it| !changes::is_empty(it)));
    let has_news = has_new_text || !snapshot.problems.is_empty();
    snapshot.threads().next().is_some() || !snapshot.ledger.outcome.is_empty() || has_news && snapshot.is_welcome()
}

/// Such a move often comes with a fix that archiving needed. That is worth a comment only if it raises a question.
fn is_moved_to_the_archive(target: &Target, files: &[ChangedFile]) -> bool {
    let is_moved = |file: &ChangedFile| file.status == FileStatus::Renamed && target.holds(&file.filename);
    target.is_archived() && files.iter().any(is_moved)
}

pub async fn post_check(tools: &Tools<'_>, snapshot: &PullSnapshot) -> Result<()> {
    let (pull, check) = (&snapshot.pull, check_of(tools, snapshot).await?);
    let existing = tools.early.latest(pull);
    Ok(tools
        .repo
        .report(Some(pull.number), &pull.head, &check, existing.as_ref())
        .await?)
}

pub async fn check_of(tools: &Tools<'_>, snapshot: &PullSnapshot) -> Result<Check> {
    let (pull, packages) = (
        &snapshot.pull,
        snapshot
            .specs
            .iter()
            .map(|spec| &spec.package)
            .chain(&snapshot.only_validated)
            .collect(),
    );
    let validated = validate(tools, &snapshot.config, packages).await;
    let edits_settings = snapshot
        .files
        .iter()
        .any(|file| config::PATHS.contains(&&*file.filename));
    let settings = if edits_settings {
        check::Settings::Edited(specs::settings(tools.repo, &pull.head).await?.err())
    } else {
        check::Settings::Untouched
    };
    Ok(check::of_pull(snapshot, &validated, &settings))
}

pub async fn validate<'a>(tools: &Tools<'_>, config: &Config, packages: Vec<&'a Package>) -> Vec<Validated<'a>> {
    let mut validated = Vec::new();
    for package in packages {
        validated.push(Validated {
            package,
            validation: tools.interviewer(config, package).validate().await,
        });
    }
    validated
}

//! The specs that a set of changed files touches, read at one commit.

use crate::config::Config;
use crate::github::diff::{ChangedFile, hunks};
use crate::github::{Repo, Result};
use crate::spec::changes::{Focus, substantive};
use crate::spec::document::Document;
use crate::spec::encoding::Unreadable;
use crate::spec::layout::Target;
use crate::spec::package::Package;
use crate::spec::{context, sources};
use futures_util::future::try_join_all;
use std::collections::BTreeSet;

const MOST_SPECS: usize = 20;

pub struct Spec {
    pub package: Package,
    /// The lines that say something new; none when the whole spec is new.
    pub focus: Option<Focus>,
}

/// The specs, and what could not be read.
pub async fn load(
    repo: &Repo,
    commit: &str,
    files: &[ChangedFile],
    config: &Config,
) -> Result<(Vec<Spec>, Vec<Unreadable>)> {
    let target = |file: &ChangedFile| {
        config
            .target_of(&file.filename)
            .filter(|target| file.status != "removed" || target.as_change().is_some())
    };
    let targets: Vec<Target> = files
        .iter()
        .filter_map(target)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect();
    let (read, beyond) = targets.split_at(targets.len().min(MOST_SPECS));
    let over = format!(
        "and {} more are over the limit of {MOST_SPECS} specs in one pull request; split it",
        beyond.len().saturating_sub(1)
    );
    let (mut specs, mut problems) = (
        Vec::new(),
        Vec::from_iter(beyond.first().map(|first| Unreadable::new(first.path(), over))),
    );
    for loaded in try_join_all(read.iter().map(|target| package(repo, commit, target)))
        .await?
        .into_iter()
        .flatten()
    {
        match loaded {
            Ok(package) => specs.push(Spec {
                focus: focus(&package, files),
                package: package.speaking(config.language()),
            }),
            Err(problem) => problems.push(problem),
        }
    }
    Ok((specs, problems))
}

/// None if the spec does not exist at `commit`.
pub async fn package(
    repo: &Repo,
    commit: &str,
    target: &Target,
) -> Result<Option<std::result::Result<Package, Unreadable>>> {
    let listing = repo.list(commit, &sources::folders(target)).await?;
    match sources::wanted(target, &listing.entries) {
        Err(problem) => Ok(Some(Err(problem))),
        Ok(wanted) if !wanted.iter().any(|path| target.holds(path)) => Ok(None),
        Ok(wanted) => Ok(Some(Package::new(target.clone(), repo.read(&listing, &wanted).await?))),
    }
}

pub async fn facts(repo: &Repo, commit: &str, package: &Package) -> Result<Vec<Document>> {
    let listing = repo.list(commit, &context::folders("", package)).await?;
    let wanted = context::wanted("", package, &listing.entries);
    Ok(context::documents(&wanted, &repo.read(&listing, &wanted).await?))
}

fn focus(package: &Package, files: &[ChangedFile]) -> Option<Focus> {
    let changed = |document: &Document| files.iter().find(|file| file.filename == document.path);
    if package
        .documents
        .iter()
        .all(|document| changed(document).is_some_and(|file| file.status == "added"))
    {
        return None;
    }
    let lines = |document: &Document| match changed(document) {
        Some(ChangedFile { patch: Some(patch), .. }) => {
            let hunks = hunks(patch);
            substantive(&hunks.removed, &hunks.added)
        }
        // GitHub leaves out the patch of a very large edit.
        Some(file) if file.changes > 0 || file.status != "renamed" => (1..=document.len()).collect(),
        _ => BTreeSet::new(),
    };
    Some(
        package
            .documents
            .iter()
            .map(|document| (document.path.clone(), lines(document)))
            .collect(),
    )
}

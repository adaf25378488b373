//! The specs that a set of changed files touches, and the settings, read at one commit.

use super::error::Result;
use crate::config::{self, Config, Fault};
use crate::github::Repo;
use crate::github::diff::{ChangedFile, FileStatus, hunks};
use crate::ids::CommitId;
use crate::repository::{self, AtCommit, Loaded, Repository};
use crate::spec::changes::{Focus, substantive};
use crate::spec::document::Document;
use crate::spec::encoding::Unreadable;
use crate::spec::layout::Target;
use crate::spec::package::Package;
use crate::spec::sources::Folder;
use futures_util::future::try_join_all;
use std::collections::BTreeSet;

const MOST_SPECS: usize = 20;

#[derive(Default)]
pub struct Touched {
    pub packages: Vec<Package>,
    pub problems: Vec<Unreadable>,
}

pub async fn load(repo: &Repo, commit: &CommitId, files: &[ChangedFile], config: &Config) -> Result<Touched> {
    let targets = targets(files, config);
    let (read, beyond) = targets.split_at(targets.len().min(MOST_SPECS));
    let mut touched = Touched::default();
    if let [first, rest @ ..] = beyond {
        let reason = format!(
            "and {} more are over the limit of {MOST_SPECS} specs in one pull request; split it",
            rest.len()
        );
        touched.problems.push(Unreadable::new(first.path(), reason));
    }
    for loaded in try_join_all(read.iter().map(|target| package(repo, commit, target))).await? {
        match loaded {
            Loaded::Spec(package) => touched.packages.push(package.speaking(config.language())),
            Loaded::Unreadable(problem) => touched.problems.push(problem),
            Loaded::Absent => {}
        }
    }
    Ok(touched)
}

fn targets(files: &[ChangedFile], config: &Config) -> Vec<Target> {
    let target = |file: &ChangedFile| {
        let target = config.target_of(&file.filename)?;
        (file.status != FileStatus::Removed || target.as_change().is_some()).then_some(target)
    };
    files
        .iter()
        .filter_map(target)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

pub async fn package(repo: &Repo, commit: &CommitId, target: &Target) -> Result<Loaded> {
    Ok(repository::package(&AtCommit::new(repo, commit), target).await?)
}

pub async fn settings(repo: &Repo, commit: &CommitId) -> Result<std::result::Result<Config, Fault>> {
    let repository = AtCommit::new(repo, commit);
    repository.list(&[Folder::new(".github", 1)]).await?;
    let files = repository.read(&config::PATHS.map(String::from)).await?;
    let text = |path: &'static str| Some((path, String::from_utf8_lossy(files.get(path)?).into_owned()));
    Ok(Config::read(&config::PATHS.into_iter().filter_map(text).collect()))
}

/// The lines that say something new; none when the whole spec is new.
pub fn focus(package: &Package, files: &[ChangedFile]) -> Option<Focus> {
    let change = |document: &Document| files.iter().find(|file| file.filename == document.path);
    if package
        .documents
        .iter()
        .all(|document| change(document).is_some_and(|file| file.status == FileStatus::Added))
    {
        return None;
    }
    Some(
        package
            .documents
            .iter()
            .map(|document| (document.path.clone(), new_lines(document, change(document))))
            .collect(),
    )
}

fn new_lines(document: &Document, change: Option<&ChangedFile>) -> BTreeSet<usize> {
    match change {
        Some(ChangedFile { patch: Some(patch), .. }) => {
            let hunks = hunks(patch);
            substantive(&hunks.removed, &hunks.added)
        }
        // GitHub leaves out the patch of a very large edit.
        Some(file) if file.changes > 0 || file.status != FileStatus::Renamed => (1..=document.len()).collect(),
        _ => BTreeSet::new(),
    }
}

//! The specs that a set of changed files touches, and the settings, read at one commit.

use super::error::Result;
use crate::config::{self, Config, Fault};
use crate::github::Repo;
use crate::github::diff::{ChangedFile, FileStatus};
use crate::ids::CommitId;
use crate::repository::{self, AtCommit, Loaded, Repository};
use crate::spec::encoding::Unreadable;
use crate::spec::layout::Target;
use crate::spec::package::Package;
use crate::spec::sources::Folder;
use futures_util::future::try_join_all;
use std::collections::BTreeMap;

const MOST_SPECS: usize = 20;
/// How many more are read of each kind that does not count: merged by an archive, moved, or only validated.
const MOST_UNCOUNTED: usize = 50;

#[derive(Default)]
pub struct Touched {
    pub packages: Vec<Package>,
    /// Those over the limit, which get a verdict and no interview.
    pub only_validated: Vec<Package>,
    pub problems: Vec<Unreadable>,
    /// How many specs that are only moved or deleted were not read.
    pub unread_moves: usize,
}

/// What happens to a spec. The first that any of its files shows counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Touch {
    Edited,
    /// A main spec that takes in a change which is archived here.
    Merged,
    /// Files are moved or deleted, and no word is written.
    Moved,
}

pub async fn load(
    repo: &Repo,
    base: &CommitId,
    head: &CommitId,
    files: &[ChangedFile],
    config: &Config,
) -> Result<Touched> {
    let touches = touches(files, config);
    let all = |wanted: Touch| -> Vec<Target> {
        let found = touches.iter().filter(|(_, touch)| **touch == wanted);
        found.map(|(target, _)| target.clone()).collect()
    };
    let (mut read, mut merged, mut moved) = (all(Touch::Edited), all(Touch::Merged), all(Touch::Moved));
    read.extend(merged.split_off(merged.len().min(MOST_UNCOUNTED)));
    let mut beyond = read.split_off(read.len().min(MOST_SPECS));
    moved.sort_by_key(|target| target.openspec_root().is_none());
    let unread_moves = moved.len().saturating_sub(MOST_UNCOUNTED);
    moved.truncate(MOST_UNCOUNTED);
    read.extend(merged.into_iter().chain(moved));
    read.sort();

    let mut touched = Touched {
        unread_moves,
        ..Touched::default()
    };
    touched.problems.extend(over_the_limit(&beyond));
    beyond.retain(|target| target.openspec_root().is_some());
    beyond.truncate(MOST_UNCOUNTED);
    read.extend(beyond.iter().cloned());
    let mut packages = Vec::new();
    for loaded in try_join_all(read.iter().map(|target| package(repo, head, target))).await? {
        match loaded {
            Loaded::Spec(package) => packages.push(package.speaking(config.language())),
            Loaded::Unreadable(problem) => touched.problems.push(problem),
            Loaded::Absent => {}
        }
    }
    packages.retain(|package| !is_from_an_earlier_archive(package, files));
    add_base_texts(repo, base, files, &mut packages).await?;
    (touched.only_validated, touched.packages) = packages.into_iter().partition(|it| beyond.contains(&it.target));
    Ok(touched)
}

fn over_the_limit(beyond: &[Target]) -> Option<Unreadable> {
    let (first, rest) = beyond.split_first()?;
    let reason = format!(
        "and {} more are over the limit of {MOST_SPECS} specs in one pull request; split it",
        rest.len()
    );
    Some(Unreadable::new(first.path(), reason))
}

fn touches(files: &[ChangedFile], config: &Config) -> BTreeMap<Target, Touch> {
    let (mut touches, mut merged) = (BTreeMap::new(), Vec::<String>::new());
    for file in files {
        let Some(target) = config.target_of(&file.filename) else {
            continue;
        };
        let is_removed = file.status == FileStatus::Removed;
        if is_removed && target.as_change().is_none() || target.is_archived() && !enters_the_archive(file) {
            continue;
        }
        if target.is_archived() {
            merged.extend(target.capability(&file.filename).and_then(|it| target.main_spec(it)));
        }
        let is_moved = file.status == FileStatus::Renamed && (file.changes == 0 || target.is_archived());
        let touch = if is_removed || is_moved {
            Touch::Moved
        } else {
            Touch::Edited
        };
        let known = touches.entry(target).or_insert(touch);
        *known = touch.min(*known);
    }
    for path in merged {
        touches.entry(Target::file(&path)).and_modify(|it| *it = Touch::Merged);
    }
    touches
}

fn enters_the_archive(file: &ChangedFile) -> bool {
    let source = file.previous_filename.as_deref().and_then(Target::containing);
    file.status == FileStatus::Added || file.status == FileStatus::Renamed && source.is_none_or(|it| !it.is_archived())
}

/// What was archived before is history, also when a file is added to it.
fn is_from_an_earlier_archive(package: &Package, files: &[ChangedFile]) -> bool {
    let arrives = |path: &str| files.iter().any(|it| it.filename == path && enters_the_archive(it));
    package.target.is_archived() && !package.documents.iter().all(|document| arrives(&document.path))
}

/// Gives each main spec the text that it had, so that its old faults can be told from new ones.
async fn add_base_texts(repo: &Repo, base: &CommitId, files: &[ChangedFile], packages: &mut [Package]) -> Result<()> {
    let path_on_base = |package: &Package| {
        let file = files.iter().find(|file| file.filename == package.target.path())?;
        let path = file.previous_filename.as_ref().unwrap_or(&file.filename);
        let was_main_spec = file.status != FileStatus::Added && Target::file(path).as_main_spec().is_some();
        was_main_spec.then(|| path.clone())
    };
    let paths: Vec<String> = packages.iter().filter_map(path_on_base).collect();
    let texts = AtCommit::new(repo, base).read(&paths).await?;
    for package in packages {
        package.base = path_on_base(package).and_then(|path| texts.get(&path).cloned());
    }
    Ok(())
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

//! Shallow copies of commits in the data folder, in a cache of bounded size.

use super::tree::{Access, Blobs, Tree};
use crate::github::{Fetched, Repo};
use crate::ids::CommitId;
use crate::settings::Settings;
use crate::spec::text::digest;
use crate::store::create_private_folder;
use anyhow::{Context, Result};
use async_trait::async_trait;
use git2::{ObjectType, Oid, TreeWalkMode, TreeWalkResult};
use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};
use tokio::sync::Semaphore;

const MIB: u64 = 1024 * 1024;
/// The cache holds this many snapshots of the largest size.
const CACHE_FACTOR: u64 = 5;
/// How long a repository that was too large is not tried again.
const TOO_LARGE_FOR: Duration = Duration::from_secs(24 * 3600);
/// How long a snapshot stays after its last use.
const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 3600);

pub struct Snapshots {
    folder: PathBuf,
    /// Of one snapshot's download, in bytes.
    limit: u64,
    fetching: Semaphore,
}

impl Snapshots {
    pub fn new(settings: &Settings) -> Result<Self> {
        let limit = settings.number::<u64>("SNAPSHOT_MIB", 200)?.saturating_mul(MIB);
        Ok(Self {
            folder: settings.data_dir().join("snapshots"),
            limit,
            fetching: Semaphore::new(2),
        })
    }

    /// The files at a pull request's head; none if they are over the limit.
    pub async fn tree(&self, repo: &Repo, number: u64, commit: &CommitId) -> Result<Option<Tree>> {
        let home = self.folder.join(repo.client.installation.to_string());
        let name = digest([&repo.name]);
        let (place, too_large) = (
            home.join(format!("{name}-{commit}")),
            home.join(format!("{name}-over-{}", self.limit)),
        );
        if self.limit == 0 || age(&too_large).is_some_and(|age| age < TOO_LARGE_FOR) {
            return Ok(None);
        }
        if !place.exists() {
            let _permit = self.fetching.acquire().await;
            create_private_folder(&home)?;
            let staging = tempfile::tempdir_in(&home)?;
            if repo
                .fetch_head(number, commit, staging.path().to_owned(), self.limit)
                .await?
                == Fetched::TooLarge
            {
                File::create(too_large)?;
                return Ok(None);
            }
            // The rename fails when another worker was faster, which is as good.
            let _ = std::fs::rename(staging.path(), &place);
        }
        let (folder, capacity, commit) = (
            self.folder.clone(),
            self.limit.saturating_mul(CACHE_FACTOR),
            commit.clone(),
        );
        tokio::task::spawn_blocking(move || {
            File::open(&place)?.set_modified(SystemTime::now())?;
            evict(&folder, capacity);
            open(&place, &commit)
                .context("the snapshot is damaged")
                .inspect_err(|_| drop(std::fs::remove_dir_all(&place)))
        })
        .await?
        .map(Some)
    }

    /// Removes what has not been used for a week.
    pub async fn expire(&self) {
        let folder = self.folder.clone();
        let _ = tokio::task::spawn_blocking(move || remove_unused(&folder)).await;
    }

    /// Removes an installation's code from the disk.
    pub fn forget(&self, installation: u64) {
        let _ = std::fs::remove_dir_all(self.folder.join(installation.to_string()));
    }
}

fn age(path: &Path) -> Option<Duration> {
    path.metadata().ok()?.modified().ok()?.elapsed().ok()
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|child| child.path())
}

fn remove_unused(folder: &Path) {
    let all = children(folder).flat_map(|home| children(&home));
    for old in all.filter(|it| age(it).is_some_and(|age| age > KEPT_FOR)) {
        let _ = std::fs::remove_dir_all(&old).or_else(|_| std::fs::remove_file(&old));
    }
}

/// Removes the snapshots that were used longest ago, until the rest fit.
fn evict(folder: &Path, capacity: u64) {
    let mut all: Vec<PathBuf> = children(folder)
        .flat_map(|home| children(&home))
        .filter(|it| it.is_dir())
        .collect();
    all.sort_by_cached_key(|snapshot| age(snapshot));
    let mut used = 0;
    for snapshot in all {
        let packs = children(&snapshot.join("objects/pack")).filter_map(|file| file.metadata().ok());
        used += packs.map(|file| file.len()).sum::<u64>().max(MIB);
        if used > capacity {
            let _ = std::fs::remove_dir_all(snapshot);
        }
    }
}

fn open(place: &Path, commit: &CommitId) -> std::result::Result<Tree, git2::Error> {
    let repository = git2::Repository::open_bare(place)?;
    let (mut ids, mut sizes) = (HashMap::new(), BTreeMap::new());
    {
        let (objects, top) = (
            repository.odb()?,
            repository.find_commit(Oid::from_str(commit.as_str())?)?.tree()?,
        );
        top.walk(TreeWalkMode::PreOrder, |folder, entry| {
            let is_regular =
                entry.kind() == Some(ObjectType::Blob) && entry.filemode() != i32::from(git2::FileMode::Link);
            if is_regular && let (Ok(name), Ok((size, _))) = (entry.name(), objects.read_header(entry.id())) {
                sizes.insert(format!("{folder}{name}"), size as u64);
                ids.insert(format!("{folder}{name}"), entry.id());
            }
            TreeWalkResult::Ok
        })?;
    }
    Ok(Tree::new(
        sizes,
        Objects {
            repository: Arc::new(Mutex::new(repository)),
            ids,
        },
        Access::Whole,
    ))
}

struct Objects {
    repository: Arc<Mutex<git2::Repository>>,
    ids: HashMap<String, Oid>,
}

#[async_trait]
impl Blobs for Objects {
    async fn read(&self, paths: &[&str]) -> Vec<Option<Vec<u8>>> {
        let ids: Vec<Option<Oid>> = paths.iter().map(|path| self.ids.get(*path).copied()).collect();
        let repository = self.repository.clone();
        let read_all = move || {
            let repository = repository.lock().unwrap_or_else(PoisonError::into_inner);
            ids.into_iter()
                .map(|id| Some(repository.find_blob(id?).ok()?.content().to_vec()))
                .collect()
        };
        tokio::task::spawn_blocking(read_all).await.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::{File, KEPT_FOR, SystemTime, remove_unused};

    #[test]
    fn only_a_snapshot_that_is_long_unused_expires() {
        let folder = tempfile::tempdir().unwrap();
        let places = [("77/old", KEPT_FOR * 2), ("77/new", KEPT_FOR / 2)].map(|(name, age)| {
            let place = folder.path().join(name);
            std::fs::create_dir_all(place.join("objects")).unwrap();
            File::open(&place)
                .unwrap()
                .set_modified(SystemTime::now() - age)
                .unwrap();
            place
        });
        remove_unused(folder.path());
        assert_eq!(places.map(|place| place.exists()), [false, true]);
    }
}

//! One bare repository. The base and its forks are git namespaces in it, so they share objects as on GitHub.

use super::names::REPOSITORY;
use git2::build::TreeUpdateBuilder;
use git2::{Delta, DiffDelta, DiffFile, DiffFindOptions, FileMode, Oid, Patch, Repository, Signature};
use std::path::Path;

type Result<T> = std::result::Result<T, git2::Error>;

/// A path with its new bytes and mode, or none to delete it.
pub type Edit = (String, Option<(Vec<u8>, FileMode)>);

pub struct FileChange {
    pub path: String,
    pub previous: Option<String>,
    pub status: &'static str,
    pub id: Oid,
    pub additions: usize,
    pub deletions: usize,
    /// The hunks, unless the file is binary or the diff is large.
    pub patch: Option<String>,
    /// The lines of the new file that a comment may stand on.
    pub lines: Vec<u64>,
}

pub struct Git {
    pub repository: Repository,
    _folder: tempfile::TempDir,
}

pub fn namespace(repository: &str) -> String {
    repository.replace('/', "+")
}

impl Git {
    pub fn new() -> anyhow::Result<Self> {
        let folder = tempfile::tempdir()?;
        let git = Self {
            repository: Repository::init_bare(folder.path())?,
            _folder: folder,
        };
        let first = git.commit(
            None,
            "octocat",
            "Start",
            &[("README.md".into(), Some((b"# Shop\n".to_vec(), FileMode::Blob)))],
        )?;
        git.set_tip(REPOSITORY, "main", Some(first))?;
        Ok(git)
    }

    fn reference(repository: &str, branch: &str) -> String {
        format!("refs/namespaces/{}/refs/heads/{branch}", namespace(repository))
    }

    pub fn tip(&self, repository: &str, branch: &str) -> Option<Oid> {
        self.repository.refname_to_id(&Self::reference(repository, branch)).ok()
    }

    pub fn main(&self) -> Oid {
        self.tip(REPOSITORY, "main").unwrap_or(Oid::ZERO_SHA1)
    }

    pub fn set_tip(&self, repository: &str, branch: &str, commit: Option<Oid>) -> Result<()> {
        match commit {
            Some(commit) => self
                .repository
                .reference(&Self::reference(repository, branch), commit, true, "")
                .map(drop),
            None => self
                .repository
                .find_reference(&Self::reference(repository, branch))?
                .delete(),
        }
    }

    pub fn commit(&self, parent: Option<Oid>, author: &str, message: &str, edits: &[Edit]) -> Result<Oid> {
        let parent = parent.map(|id| self.repository.find_commit(id)).transpose()?;
        let base = match &parent {
            Some(parent) => parent.tree()?,
            None => self.repository.find_tree(self.repository.treebuilder(None)?.write()?)?,
        };
        let mut update = TreeUpdateBuilder::new();
        for (path, content) in edits {
            match content {
                Some((bytes, mode)) => update.upsert(path.as_str(), self.repository.blob(bytes)?, *mode),
                None => update.remove(path.as_str()),
            };
        }
        let tree = self
            .repository
            .find_tree(update.create_updated(&self.repository, &base)?)?;
        let signature = Signature::now(author, &format!("{author}@example.com"))?;
        self.repository.commit(
            None,
            &signature,
            &signature,
            message,
            &tree,
            &parent.iter().collect::<Vec<_>>(),
        )
    }

    /// The base repository shows each pull request's head under a ref, a fork's too.
    pub fn set_pull_head(&self, number: u64, head: Oid) -> Result<()> {
        let name = format!("refs/namespaces/{}/refs/pull/{number}/head", namespace(REPOSITORY));
        self.repository.reference(&name, head, true, "").map(drop)
    }

    pub fn file(&self, commit: Oid, path: &str) -> Option<Vec<u8>> {
        let entry = self
            .repository
            .find_commit(commit)
            .ok()?
            .tree()
            .ok()?
            .get_path(Path::new(path))
            .ok()?;
        Some(self.repository.find_blob(entry.id()).ok()?.content().to_vec())
    }

    /// The commits of `head` that main lacks, oldest first.
    pub fn commits(&self, head: Oid) -> Result<Vec<Oid>> {
        let mut walk = self.repository.revwalk()?;
        walk.set_sorting(git2::Sort::TOPOLOGICAL | git2::Sort::REVERSE)?;
        walk.push(head)?;
        walk.hide(self.main())?;
        walk.collect()
    }

    /// What `head` changed since it left `base`.
    pub fn changes(&self, base: Oid, head: Oid) -> Result<Vec<FileChange>> {
        let tree = |commit: Oid| self.repository.find_commit(commit)?.tree();
        let mut diff = self.repository.diff_tree_to_tree(
            Some(&tree(self.repository.merge_base(base, head)?)?),
            Some(&tree(head)?),
            None,
        )?;
        diff.find_similar(Some(DiffFindOptions::new().renames(true)))?;
        let mut changes = Vec::new();
        for (at, delta) in diff.deltas().enumerate() {
            if let Some(mut patch) = Patch::from_diff(&diff, at)? {
                changes.push(file_change(&delta, &mut patch)?);
            }
        }
        Ok(changes)
    }
}

fn file_change(delta: &DiffDelta<'_>, patch: &mut Patch<'_>) -> Result<FileChange> {
    let (_, additions, deletions) = patch.line_stats()?;
    let lines = new_lines(patch);
    let text = String::from_utf8_lossy(&patch.to_buf()?).into_owned();
    let is_large = additions + deletions > 3000;
    let status = match delta.status() {
        Delta::Added => "added",
        Delta::Deleted => "removed",
        Delta::Renamed => "renamed",
        _ => "modified",
    };
    Ok(FileChange {
        path: path_of(&delta.new_file()).unwrap_or_default(),
        previous: if status == "renamed" {
            path_of(&delta.old_file())
        } else {
            None
        },
        status,
        id: delta.new_file().id(),
        additions,
        deletions,
        patch: if is_large { None } else { hunks_of(&text) },
        lines,
    })
}

fn path_of(file: &DiffFile<'_>) -> Option<String> {
    file.path().map(|path| path.to_string_lossy().into_owned())
}

/// A patch without its header.
fn hunks_of(patch: &str) -> Option<String> {
    let start = patch.find("\n@@")? + 1;
    Some(patch[start..].trim_end_matches('\n').to_owned())
}

/// The lines of the new file that the hunks show.
fn new_lines(patch: &Patch<'_>) -> Vec<u64> {
    (0..patch.num_hunks())
        .filter_map(|at| patch.hunk(at).ok())
        .flat_map(|(hunk, _)| hunk.new_start()..hunk.new_start() + hunk.new_lines())
        .map(u64::from)
        .collect()
}

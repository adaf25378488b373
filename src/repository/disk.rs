//! A repository on the local disk. Paths are as the user could open them from the working folder.

use super::files::{Error, Repository, Result};
use super::tree::Tree;
use super::walk;
use crate::spec::encoding::MAX_FILE_BYTES;
use crate::spec::sources::{Entry, EntryKind, Files, Folder};
use async_trait::async_trait;
use std::path::{Path, PathBuf};
use tokio::sync::OnceCell;

const SIGNS_OF_A_PROJECT: [&str; 7] = [".git", ".hg", ".jj", ".github", "openspec", ".specify", ".kiro"];
const NOT_SEARCHED: [&str; 5] = [".git", "node_modules", "target", "vendor", ".venv"];

pub struct Disk {
    root: String,
    tree: OnceCell<Option<Tree>>,
}

impl Disk {
    /// `root` is empty or ends in `/`.
    pub fn new(root: &str) -> Self {
        Self {
            root: root.to_owned(),
            tree: OnceCell::new(),
        }
    }

    /// The files below `folder`, looking only into the folders that `enters` accepts.
    pub fn search(folder: Folder, enters: impl Fn(&str) -> bool) -> Vec<String> {
        let entries = entries_below(&[folder], |_, entry| {
            !entry.path.ends_with("/.git") && enters(&entry.path)
        });
        let files = entries.into_iter().filter(|entry| entry.kind == EntryKind::File);
        files.map(|entry| entry.path).collect()
    }

    fn top(&self) -> Option<PathBuf> {
        Path::new(".").join(&self.root).canonicalize().ok()
    }
}

#[async_trait]
impl Repository for Disk {
    fn root(&self) -> &str {
        &self.root
    }

    async fn list(&self, folders: &[Folder]) -> Result<Vec<Entry>> {
        Ok(entries_below(folders, is_searched))
    }

    async fn read(&self, paths: &[String]) -> Result<Files> {
        let is_regular = |path: &&String| {
            std::fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && file.len() <= MAX_FILE_BYTES as u64)
        };
        let mut files = Files::new();
        for path in paths.iter().filter(is_regular) {
            let bytes = std::fs::read(path).map_err(|cause| Error::Disk {
                path: path.clone(),
                cause,
            })?;
            files.insert(path.clone(), bytes);
        }
        Ok(files)
    }

    async fn tree(&self) -> Result<Option<&Tree>> {
        let walked = async || {
            let top = self.top().filter(|top| is_a_project(top))?;
            tokio::task::spawn_blocking(|| walk::tree(top)).await.ok()
        };
        Ok(self.tree.get_or_init(walked).await.as_ref())
    }

    fn name(&self) -> String {
        self.top().unwrap_or_default().display().to_string()
    }

    fn is_inside(&self, folder: &str) -> bool {
        let real = |path: &str| Path::new(".").join(path).canonicalize().ok();
        real(folder)
            .zip(real(&self.root))
            .is_some_and(|(folder, top)| folder.starts_with(top))
    }
}

/// A spec that merely lies in a folder, such as Downloads or the home folder, does not open that folder to a model.
fn is_a_project(top: &Path) -> bool {
    let holds_home = std::env::home_dir()
        .and_then(|home| home.canonicalize().ok())
        .is_some_and(|home| home.starts_with(top));
    !holds_home && SIGNS_OF_A_PROJECT.iter().any(|sign| top.join(sign).exists())
}

fn entries_below(folders: &[Folder], enters: impl Fn(&Folder, &Entry) -> bool) -> Vec<Entry> {
    let (mut entries, mut pending) = (Vec::new(), folders.to_vec());
    while let Some(folder) = pending.pop() {
        for entry in children(&folder.path) {
            if folder.depth > 1 && entry.kind == EntryKind::Folder && enters(&folder, &entry) {
                pending.push(Folder::new(&entry.path, folder.depth - 1));
            }
            entries.push(entry);
        }
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    entries.dedup_by(|a, b| a.path == b.path);
    entries
}

fn children(folder: &str) -> Vec<Entry> {
    let read = |child: std::fs::DirEntry| {
        let (name, file) = (child.file_name().into_string().ok()?, child.metadata().ok()?);
        let kind = match (file.is_dir(), file.is_file()) {
            (true, _) => EntryKind::Folder,
            (_, true) => EntryKind::File,
            _ => EntryKind::Link,
        };
        let path = if folder.is_empty() {
            name
        } else {
            format!("{folder}/{name}")
        };
        Some(Entry {
            path,
            kind,
            size: file.len(),
        })
    };
    std::fs::read_dir(Path::new(".").join(folder))
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(read)
        .collect()
}

fn is_searched(parent: &Folder, entry: &Entry) -> bool {
    let name = crate::spec::layout::file_name(&entry.path);
    parent.path.contains("openspec/") || !NOT_SEARCHED.contains(&name)
}

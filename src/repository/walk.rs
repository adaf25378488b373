//! A folder on the disk as a [`Tree`]: what its ignore files leave, and nothing behind a link.

use super::tree::{Access, Blobs, Tree};
use async_trait::async_trait;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const MOST_FILES: usize = 200_000;

struct Folder(PathBuf);

pub fn tree(top: PathBuf) -> Tree {
    let mut walk = ignore::WalkBuilder::new(&top);
    walk.hidden(false)
        .require_git(false)
        .parents(false)
        .sort_by_file_name(Ord::cmp);
    walk.filter_entry(|entry| entry.file_name() != ".git" && entry.file_name() != "node_modules");
    let sized = |entry: ignore::DirEntry| {
        let size = entry.metadata().ok().filter(std::fs::Metadata::is_file)?.len();
        Some((entry.path().strip_prefix(&top).ok()?.to_str()?.to_owned(), size))
    };
    let files: BTreeMap<String, u64> = walk.build().flatten().filter_map(sized).take(MOST_FILES).collect();
    Tree::new(files, Folder(top), Access::Whole)
}

#[async_trait]
impl Blobs for Folder {
    async fn read(&self, paths: &[&str]) -> Vec<Option<Vec<u8>>> {
        let paths: Vec<PathBuf> = paths.iter().map(|path| self.0.join(path)).collect();
        let read_all = move || paths.iter().map(|path| read_unlinked(path)).collect();
        tokio::task::spawn_blocking(read_all).await.unwrap_or_default()
    }
}

/// A link may have taken the file's place since the walk.
fn read_unlinked(path: &Path) -> Option<Vec<u8>> {
    path.canonicalize()
        .ok()
        .filter(|real| real == path)
        .and_then(|real| std::fs::read(real).ok())
}

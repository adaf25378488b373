//! The entries of some folders at one commit, and the trees that they are read from.

use crate::ids::CommitId;
use crate::spec::sources::{Entry, EntryKind};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

const SYMLINK_MODE: u32 = 0o120_000;

pub struct Listing {
    commit: CommitId,
    pub entries: Vec<Entry>,
    /// Each entry's object id, by path.
    ids: HashMap<String, String>,
}

impl Listing {
    pub fn new(commit: &CommitId) -> Self {
        Self {
            commit: commit.clone(),
            entries: Vec::new(),
            ids: HashMap::new(),
        }
    }

    /// Folders may overlap, so an entry that is listed already is skipped.
    pub(super) fn add(&mut self, folder: &str, tree: &Tree) {
        for entry in tree.entries.iter().flatten() {
            let path = entry.path_in(folder);
            if let Some(inner) = &entry.object {
                self.add(&path, inner);
            }
            if self.ids.contains_key(&path) {
                continue;
            }
            self.ids.insert(path.clone(), entry.oid.clone());
            self.entries.push(Entry {
                path,
                kind: entry.kind(),
                size: entry.size.unwrap_or(0),
            });
        }
    }

    /// Git's name for a file. A listed one goes by its id, which stays the same from commit to commit.
    pub(super) fn expression(&self, path: &str) -> String {
        match self.ids.get(path) {
            Some(id) => id.clone(),
            None => format!("{}:{path}", self.commit),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Tree {
    /// Absent when the object is not a folder.
    entries: Option<Vec<TreeEntry>>,
}

impl Tree {
    pub(super) fn selection(depth: usize) -> String {
        let inner = if depth > 1 {
            format!("object {{ {} }}", Self::selection(depth - 1))
        } else {
            String::new()
        };
        format!("... on Tree {{ entries {{ name type mode oid size {inner} }} }}")
    }
}

#[derive(Serialize, Deserialize)]
struct TreeEntry {
    name: String,
    #[serde(rename = "type")]
    git_type: String,
    mode: u32,
    oid: String,
    size: Option<u64>,
    /// Absent at the last level, and for a submodule.
    object: Option<Tree>,
}

impl TreeEntry {
    fn path_in(&self, folder: &str) -> String {
        if folder.is_empty() {
            self.name.clone()
        } else {
            format!("{folder}/{}", self.name)
        }
    }

    fn kind(&self) -> EntryKind {
        match self.git_type.as_str() {
            "tree" => EntryKind::Folder,
            "blob" if self.mode != SYMLINK_MODE => EntryKind::File,
            _ => EntryKind::Link,
        }
    }
}

/// A recursive tree of the REST API.
#[derive(Deserialize)]
pub(super) struct FlatTree {
    tree: Vec<FlatEntry>,
}

#[derive(Deserialize)]
struct FlatEntry {
    path: String,
    #[serde(rename = "type")]
    git_type: String,
    /// In octal.
    mode: String,
    sha: String,
    size: Option<u64>,
}

impl FlatTree {
    pub(super) fn into_listing(self, commit: &CommitId) -> Listing {
        let entry = |flat: FlatEntry| TreeEntry {
            name: flat.path,
            git_type: flat.git_type,
            mode: u32::from_str_radix(&flat.mode, 8).unwrap_or(SYMLINK_MODE),
            oid: flat.sha,
            size: flat.size,
            object: None,
        };
        let entries = Some(self.tree.into_iter().map(entry).collect());
        let mut listing = Listing::new(commit);
        listing.add("", &Tree { entries });
        listing
    }
}

//! Which files make up a spec. A disk and a repository are both read in these two steps:
//! list `folders`, then fetch `wanted`.

use super::encoding::{MAX_FILE_BYTES, Unreadable};
use super::layout::{self, Target};
use std::collections::BTreeMap;

const MAX_FILES: usize = 200;
const MAX_NEIGHBOURS: usize = 200;
const MAX_TOTAL_BYTES: u64 = 8 * 1024 * 1024;

pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Folder,
    /// A symbolic link or a submodule. Neither is followed.
    Link,
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub path: String,
    pub kind: EntryKind,
    pub size: u64,
}

/// A folder to list, and how many levels deep.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Folder {
    /// Without a closing slash.
    pub path: String,
    pub depth: usize,
}

impl Folder {
    pub fn new(path: &str, depth: usize) -> Self {
        Self {
            path: path.trim_end_matches('/').to_owned(),
            depth,
        }
    }
}

pub fn folders(target: &Target) -> Vec<Folder> {
    match target.as_change() {
        Some((root, _)) => vec![
            Folder::new(target.path(), 7),
            Folder::new(&format!("{root}openspec/changes"), 1),
            Folder::new(&format!("{root}openspec/schemas"), 3),
        ],
        None => vec![Folder::new(layout::folder(target.path()), 1)],
    }
}

/// The files to fetch. Some may not exist.
pub fn wanted(target: &Target, listing: &[Entry]) -> Result<Vec<String>, Unreadable> {
    let refined = target.refined_path();
    let is_own = |entry: &&Entry| match target.as_change() {
        Some(_) => target.holds(&entry.path) && (is_text(&entry.path) || entry.kind == EntryKind::Link),
        None => target.holds(&entry.path) || entry.path == refined,
    };
    let own: Vec<&Entry> = listing
        .iter()
        .filter(is_own)
        .filter(|entry| entry.kind != EntryKind::Folder)
        .collect();
    refuse_unreadable(target, &own)?;
    let mut paths: Vec<String> = own.iter().map(|entry| entry.path.clone()).collect();
    let small = listing
        .iter()
        .filter(|entry| entry.kind == EntryKind::File && entry.size <= MAX_FILE_BYTES as u64);
    let Some((root, id)) = target.as_change() else {
        let siblings = ["plan.md", "design.md", "data-model.md", "research.md", "tasks.md"];
        let found =
            small.filter(|entry| siblings.contains(&layout::file_name(&entry.path)) && !target.holds(&entry.path));
        paths.extend(found.map(|entry| entry.path.clone()));
        return Ok(paths);
    };
    let capabilities: Vec<&str> = own.iter().filter_map(|entry| target.capability(&entry.path)).collect();
    paths.extend(
        capabilities
            .iter()
            .filter_map(|capability| target.main_spec(capability)),
    );
    paths.extend(["config.yaml", "config.yml"].map(|name| format!("{root}openspec/{name}")));
    let schemas = format!("{root}openspec/schemas/");
    paths.extend(
        small
            .filter(|entry| entry.path.starts_with(&schemas))
            .take(MAX_FILES)
            .map(|e| e.path.clone()),
    );
    if target.is_archived() {
        return Ok(paths);
    }
    let changes = format!("{root}openspec/changes/");
    let others = listing.iter().filter(|entry| {
        entry.kind == EntryKind::Folder
            && layout::folder(&entry.path) == changes
            && ![id, "archive"].contains(&layout::file_name(&entry.path))
    });
    let deltas = others.flat_map(|other| {
        capabilities
            .iter()
            .map(|name| format!("{}/specs/{name}/spec.md", other.path))
    });
    paths.extend(deltas.take(MAX_NEIGHBOURS));
    Ok(paths)
}

fn refuse_unreadable(target: &Target, own: &[&Entry]) -> Result<(), Unreadable> {
    if own.len() > MAX_FILES {
        return Err(Unreadable::new(
            target.path(),
            format!("is over the limit of {MAX_FILES} files in one change"),
        ));
    }
    for entry in own {
        if entry.kind == EntryKind::Link {
            return Err(Unreadable::new(
                &entry.path,
                "is a symbolic link or submodule; only regular files are read",
            ));
        } else if entry.size > MAX_FILE_BYTES as u64 {
            return Err(Unreadable::too_large(&entry.path));
        } else if target
            .relative(&entry.path)
            .is_some_and(|inner| !layout::is_contained(inner))
        {
            return Err(Unreadable::new(
                &entry.path,
                "has a name that could lead outside its folder; rename it",
            ));
        }
    }
    if own.iter().map(|entry| entry.size).sum::<u64>() > MAX_TOTAL_BYTES {
        return Err(Unreadable::new(
            target.path(),
            "is over the limit of 8 MiB for one change; split it",
        ));
    }
    Ok(())
}

fn is_text(path: &str) -> bool {
    let path = path.to_lowercase();
    [".md", ".txt", ".yaml", ".yml"]
        .iter()
        .any(|ending| path.ends_with(ending))
}

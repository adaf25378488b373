//! Which files make up a spec. A disk and a repository are both read in these two steps:
//! list `folders`, then fetch `wanted`.

use super::encoding::{MAX_FILE_BYTES, Unreadable};
use super::file_kind::{is_code, is_prose, is_yaml};
use super::layout::{self, Target};
use super::secrets::is_secret_path;
use std::collections::BTreeMap;

const MAX_FILES: usize = 200;
const MAX_NEIGHBOURS: usize = 200;
const MAX_TOTAL_BYTES: u64 = 8 * 1024 * 1024;
/// The limits on files that a spec can be read without, such as contracts.
const MAX_EXTRAS: usize = 20;
const MAX_EXTRA_BYTES: u64 = 64 * 1024;
const MAX_EXTRAS_BYTES: u64 = 128 * 1024;
/// The folders of a Spec Kit feature that are kept in step with it.
const ANNEXES: [&str; 2] = ["contracts", "checklists"];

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
        None => {
            let home = layout::folder(target.path());
            let mut folders = vec![Folder::new(home, 1)];
            if could_be_spec_kit(target) {
                folders.extend(ANNEXES.map(|name| Folder::new(&format!("{home}{name}"), 3)));
            }
            folders
        }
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
    let Some((root, id)) = target.as_change() else {
        let siblings = ["plan.md", "design.md", "data-model.md", "research.md", "tasks.md"];
        let is_sibling = |entry: &&Entry| beside(target, &entry.path).is_some_and(|name| siblings.contains(&name));
        let small = listing.iter().filter(|entry| is_small_file(entry));
        paths.extend(small.filter(is_sibling).map(|entry| entry.path.clone()));
        paths.extend(for_spec_kit(target, listing));
        return Ok(paths);
    };
    let capabilities: Vec<&str> = own.iter().filter_map(|entry| target.capability(&entry.path)).collect();
    paths.extend(
        capabilities
            .iter()
            .filter_map(|capability| target.main_spec(capability)),
    );
    paths.extend(["config.yaml", "config.yml"].map(|name| format!("{root}openspec/{name}")));
    paths.extend(for_schemas(target, root, listing));
    if !target.is_archived() {
        paths.extend(neighbours(root, id, &capabilities, listing));
    }
    Ok(paths)
}

fn is_small_file(entry: &Entry) -> bool {
    entry.kind == EntryKind::File && entry.size <= MAX_FILE_BYTES as u64
}

/// The project's own schemas, and the files of the change that only such a schema can name.
fn for_schemas(target: &Target, root: &str, listing: &[Entry]) -> Vec<String> {
    let schemas = format!("{root}openspec/schemas/");
    let mut of_schemas: Vec<&Entry> = listing
        .iter()
        .filter(|entry| is_small_file(entry) && entry.path.starts_with(&schemas))
        .collect();
    of_schemas.sort_by_key(|entry| layout::file_name(&entry.path) != "schema.yaml");
    let mut paths: Vec<String> = of_schemas
        .iter()
        .take(MAX_FILES)
        .map(|entry| entry.path.clone())
        .collect();
    if !of_schemas.is_empty() {
        paths.extend(extras(target, listing, |path| could_be_artifact(target, path)));
    }
    paths
}

/// Where the other open changes would keep their deltas for the same capabilities.
fn neighbours(root: &str, id: &str, capabilities: &[&str], listing: &[Entry]) -> Vec<String> {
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
    deltas.take(MAX_NEIGHBOURS).collect()
}

/// Whether `path` is read only beside a Spec Kit spec.
pub fn is_for_spec_kit(target: &Target, path: &str) -> bool {
    annex_of(target, path).is_some() || beside(target, path) == Some("quickstart.md")
}

/// The folder of contracts or checklists that holds `path`.
pub fn annex_of<'a>(target: &Target, path: &'a str) -> Option<&'a str> {
    let (folder, _) = beside(target, path)?.split_once('/')?;
    ANNEXES.contains(&folder).then_some(folder)
}

/// Another file's `path`, as seen from the folder of a single spec.
fn beside<'a>(target: &Target, path: &'a str) -> Option<&'a str> {
    let is_other = target.as_change().is_none() && !target.holds(path);
    path.strip_prefix(layout::folder(target.path())).filter(|_| is_other)
}

fn could_be_spec_kit(target: &Target) -> bool {
    let path = target.path();
    layout::file_name(path).eq_ignore_ascii_case("spec.md")
        && target.openspec_root().is_none()
        && !layout::is_kiro(path)
}

/// The format is not known before the spec is read, so these are fetched for any folder that looks like a feature's.
fn for_spec_kit(target: &Target, listing: &[Entry]) -> Vec<String> {
    let has = |name: &str, kind: EntryKind| {
        listing
            .iter()
            .any(|entry| entry.kind == kind && beside(target, &entry.path) == Some(name))
    };
    let mut folders = target.path().rsplit('/').skip(1);
    let is_numbered = folders.next().is_some_and(|name| name.starts_with(char::is_numeric));
    let is_feature = is_numbered || folders.next() == Some("specs") || has("plan.md", EntryKind::File);
    if !could_be_spec_kit(target) || !is_feature {
        return Vec::new();
    }
    let mut paths = extras(target, listing, |path| beside(target, path) == Some("quickstart.md"));
    // On a disk, a link to a folder is listed like the folder.
    let folders: Vec<&str> = ANNEXES
        .into_iter()
        .filter(|name| has(name, EntryKind::Folder))
        .collect();
    paths.extend(extras(target, listing, |path| {
        annex_of(target, path).is_some_and(|folder| folders.contains(&folder)) && (is_prose(path) || is_code(path))
    }));
    paths
}

/// Whether it is of a kind that only a project's own schema makes part of a change.
fn could_be_artifact(target: &Target, path: &str) -> bool {
    target.holds(path) && !is_text(path) && (is_code(path) || path.ends_with(".feature"))
}

/// The wanted files that fit the limits on extras, the smallest first.
fn extras(target: &Target, listing: &[Entry], is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let home = layout::folder(target.path());
    let is_safe = |name: &str| layout::is_contained(name) && !is_secret_path(name);
    let mut found: Vec<&Entry> = listing
        .iter()
        .filter(|entry| entry.kind == EntryKind::File && entry.size <= MAX_EXTRA_BYTES && is_wanted(&entry.path))
        .filter(|entry| entry.path.strip_prefix(home).is_some_and(is_safe))
        .collect();
    found.sort_by_key(|entry| entry.size);
    let (mut paths, mut bytes) = (Vec::new(), 0);
    for entry in found.into_iter().take(MAX_EXTRAS) {
        bytes += entry.size;
        if bytes <= MAX_EXTRAS_BYTES {
            paths.push(entry.path.clone());
        }
    }
    paths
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
    is_prose(path) || is_yaml(path)
}

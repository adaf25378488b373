//! Files around a spec that hold facts about the project, most useful first.

use super::document::Document;
use super::encoding::decode;
use super::layout::{self, file_name};
use super::package::Package;
use super::secrets::{holds_secret, is_secret_path};
use super::sources::{Entry, EntryKind, Files, Folder};
use super::text::re;

const MAX_FILES: usize = 40;
const MAX_BYTES: u64 = 200 * 1024;
const GUIDES: [&str; 4] = ["AGENTS.md", "CLAUDE.md", "constitution.md", "ARCHITECTURE.md"];
const MANIFESTS: [&str; 7] = [
    "Cargo.toml",
    "package.json",
    "pyproject.toml",
    "go.mod",
    "pom.xml",
    "Gemfile",
    "composer.json",
];
const FOLDERS: [&str; 6] = [
    ".specify/memory",
    ".kiro/steering",
    "docs/adr",
    "docs/decisions",
    "doc/adr",
    "adr",
];

/// The folders to list, one level deep. `root` is the repository's top: empty, or ending in `/`.
pub fn folders(root: &str, package: &Package) -> Vec<Folder> {
    let mut folders: Vec<String> = FOLDERS.iter().map(|folder| format!("{root}{folder}")).collect();
    folders.push(root.to_owned());
    folders.extend(package.target.as_change().map(|(home, _)| format!("{home}openspec")));
    folders.extend(
        named_files(root, package)
            .iter()
            .map(|path| layout::folder(path).to_owned()),
    );
    let mut folders: Vec<_> = folders.iter().map(|folder| Folder::new(folder, 1)).collect();
    folders.sort();
    folders.dedup();
    folders
}

pub fn wanted(root: &str, package: &Package, listing: &[Entry]) -> Vec<String> {
    let named = named_files(root, package);
    let rank = |path: &str| {
        let (name, folder) = (file_name(path), layout::folder(path).trim_end_matches('/'));
        let in_folder = FOLDERS
            .iter()
            .position(|known| folder.strip_prefix(root) == Some(known));
        match in_folder.filter(|_| name.ends_with(".md")) {
            _ if folder.ends_with("openspec") && ["config.yaml", "project.md"].contains(&name) => Some(0),
            Some(0 | 1) => Some(0),
            _ if GUIDES.contains(&name) => Some(1),
            _ if named.iter().any(|file| file == path) => Some(2),
            _ if MANIFESTS.contains(&name) => Some(3),
            other => other.map(|_| 4),
        }
    };
    let readable = listing
        .iter()
        .filter(|entry| entry.kind == EntryKind::File && entry.size <= MAX_BYTES);
    let new = readable.filter(|entry| !package.target.holds(&entry.path) && !is_secret_path(&entry.path));
    let mut ranked: Vec<(u8, &String)> = new
        .filter_map(|entry| Some((rank(&entry.path)?, &entry.path)))
        .collect();
    ranked.sort();
    ranked.dedup();
    ranked
        .into_iter()
        .take(MAX_FILES)
        .map(|(_, path)| path.clone())
        .collect()
}

/// The fetched files as documents, in the order of `wanted`, without any that holds a secret.
pub fn documents(wanted: &[String], files: &Files) -> Vec<Document> {
    let texts = wanted
        .iter()
        .filter_map(|path| Some((path, decode(path, files.get(path)?).ok()?)));
    texts
        .filter(|(_, text)| !holds_secret(text))
        .map(|(path, text)| Document::parse(path, text))
        .collect()
}

/// Source files that the spec names in backticks.
fn named_files(root: &str, package: &Package) -> Vec<String> {
    let source =
        re!(r"`([A-Za-z0-9_./-]+\.(?:rs|ts|tsx|js|jsx|mjs|py|go|java|kt|rb|cs|php|swift|c|h|cpp|sql|proto|graphql))`");
    let found = package
        .documents
        .iter()
        .flat_map(|document| source.captures_iter(&document.text));
    let mut paths: Vec<String> = Vec::new();
    for path in found
        .filter(|found| layout::is_contained(&found[1]))
        .map(|found| format!("{root}{}", &found[1]))
    {
        if paths.len() < 12 && !paths.contains(&path) {
            paths.push(path);
        }
    }
    paths
}

//! Specs on a local disk. Their paths are relative to the working folder where they can be.

use crate::config::{CONCERNS_PATH, Config, SETTINGS_PATH};
use crate::spec::document::Document;
use crate::spec::encoding::{MAX_FILE_BYTES, decode};
use crate::spec::layout::{self, Target};
use crate::spec::package::Package;
use crate::spec::sources::{Entry, EntryKind, Files};
use crate::spec::{context, sources};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

const NOT_SEARCHED: [&str; 5] = [".git", "node_modules", "target", "vendor", ".venv"];

pub struct Project {
    /// The repository's top: empty, or ending in `/`.
    pub root: String,
    pub config: Config,
    pub targets: Vec<Target>,
}

impl Project {
    /// The specs at `path`: a file, a change's folder, or a folder to search.
    pub fn open(path: &Path) -> Result<Self> {
        let full = path
            .canonicalize()
            .with_context(|| format!("cannot open {}", path.display()))?;
        let cwd = std::env::current_dir()?.canonicalize()?;
        let is_top = |folder: &&Path| {
            folder.join(".git").exists() || folder.join(SETTINGS_PATH).exists() || folder.join(CONCERNS_PATH).exists()
        };
        let usual = if full.starts_with(&cwd) {
            &cwd
        } else {
            full.ancestors().find(|folder| folder.is_dir()).unwrap_or(&full)
        };
        let top = full.ancestors().find(is_top).unwrap_or(usual);
        let read = |name: &str| {
            std::fs::read(top.join(name))
                .ok()
                .map(|bytes| decode(name, &bytes))
                .transpose()
        };
        let config = Config::parse(read(SETTINGS_PATH)?.as_deref(), read(CONCERNS_PATH)?.as_deref())?;
        let name = full
            .to_str()
            .with_context(|| format!("{} is not a UTF-8 path", path.display()))?;
        let mut targets: Vec<Target> =
            match Target::containing(&format!("{name}{}", if full.is_dir() { "/" } else { "" })) {
                Some(target) => vec![target],
                None if full.is_dir() => {
                    let files = list(&[(name.to_owned(), 12)])?
                        .into_iter()
                        .filter(|entry| entry.kind == EntryKind::File);
                    let inner =
                        |entry: &Entry| Some(Path::new(&entry.path).strip_prefix(top).ok()?.to_str()?.to_owned());
                    let found =
                        files.filter(|entry| inner(entry).is_some_and(|path| config.target_of(&path).is_some()));
                    found
                        .map(|entry| Target::containing(&entry.path).unwrap_or(Target::file(&entry.path)))
                        .collect()
                }
                None if layout::is_refined(name) => {
                    bail!("{} is a refined copy; name the original spec", path.display())
                }
                None if !full.is_file() => bail!("{} is not a regular file or a folder", path.display()),
                None => vec![Target::file(name)],
            };
        targets.sort();
        targets.dedup();
        ensure!(
            !targets.is_empty(),
            "no spec.md, Kiro requirements.md or OpenSpec change in {}",
            path.display()
        );
        let cwd = format!("{}/", cwd.to_string_lossy().trim_end_matches('/'));
        let shorten = |target: Target| {
            let keeps_kind = |short: &Target| {
                short.as_change().is_some() == target.as_change().is_some()
                    && layout::is_kiro(short.path()) == layout::is_kiro(target.path())
            };
            target
                .path()
                .strip_prefix(&cwd)
                .map(Target::file)
                .filter(keeps_kind)
                .unwrap_or(target)
        };
        let root = format!("{}/", top.to_string_lossy().trim_end_matches('/'));
        Ok(Self {
            root: root.strip_prefix(&cwd).unwrap_or(&root).to_owned(),
            config,
            targets: targets.into_iter().map(shorten).collect(),
        })
    }

    pub fn package(&self, target: &Target) -> Result<Package> {
        let wanted = sources::wanted(target, &list(&sources::folders(target))?)?;
        Ok(Package::new(target.clone(), read(&wanted)?)?.speaking(self.config.language()))
    }

    pub fn facts(&self, package: &Package) -> Result<Vec<Document>> {
        let mut folders = context::folders(&self.root, package);
        // A folder reached through a link could be anywhere.
        let top = Path::new(if self.root.is_empty() { "." } else { &self.root }).canonicalize()?;
        folders.retain(|(folder, _)| {
            Path::new(".")
                .join(folder)
                .canonicalize()
                .is_ok_and(|real| real.starts_with(&top))
        });
        let wanted = context::wanted(&self.root, package, &list(&folders)?);
        Ok(context::documents(&wanted, &read(&wanted)?))
    }

    pub fn only_target(&self) -> Result<&Target> {
        match self.targets.as_slice() {
            [only] => Ok(only),
            all => bail!(
                "there are {} specs; name one of: {}",
                all.len(),
                all.iter().take(10).map(Target::path).collect::<Vec<_>>().join(", ")
            ),
        }
    }
}

fn list(folders: &[(String, usize)]) -> Result<Vec<Entry>> {
    let (mut entries, mut pending) = (Vec::new(), folders.to_vec());
    while let Some((folder, depth)) = pending.pop() {
        let Ok(children) = std::fs::read_dir(if folder.is_empty() { "." } else { &folder }) else {
            continue;
        };
        for child in children {
            let child = child?;
            let (Ok(name), Ok(file)) = (child.file_name().into_string(), child.metadata()) else {
                continue;
            };
            let path = if folder.is_empty() {
                name.clone()
            } else {
                format!("{folder}/{name}")
            };
            let kind = match (file.is_dir(), file.is_file()) {
                (true, _) => EntryKind::Folder,
                (_, true) => EntryKind::File,
                _ => EntryKind::Link,
            };
            if file.is_dir() && depth > 1 && (folder.contains("openspec/") || !NOT_SEARCHED.contains(&name.as_str())) {
                pending.push((path.clone(), depth - 1));
            }
            entries.push(Entry {
                path,
                kind,
                size: file.len(),
            });
        }
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    entries.dedup_by(|a, b| a.path == b.path);
    Ok(entries)
}

fn read(paths: &[String]) -> Result<Files> {
    let is_regular = |path: &&String| {
        std::fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && file.len() <= MAX_FILE_BYTES as u64)
    };
    paths
        .iter()
        .filter(is_regular)
        .map(|path| {
            Ok((
                path.clone(),
                std::fs::read(path).with_context(|| format!("cannot read {path}"))?,
            ))
        })
        .collect()
}

/// Replaces each file atomically and keeps its mode. Nothing is written if one differs from `before`.
pub fn save(before: &Files, changes: &BTreeMap<String, String>) -> Result<()> {
    let mut staged = Vec::new();
    for (name, text) in changes {
        ensure!(
            std::fs::read(name).ok().as_ref() == before.get(name),
            "{name} was changed meanwhile, so nothing was written; run this again"
        );
        let folder = PathBuf::from(".").join(layout::folder(name));
        let stage = || -> std::io::Result<tempfile::NamedTempFile> {
            std::fs::create_dir_all(&folder)?;
            let mut file = tempfile::NamedTempFile::new_in(&folder)?;
            file.write_all(text.as_bytes())?;
            file.as_file().set_permissions(
                std::fs::metadata(name).map_or(PermissionsExt::from_mode(0o644), |old| old.permissions()),
            )?;
            file.as_file().sync_all().map(|()| file)
        };
        staged.push((stage().with_context(|| format!("cannot write {name}"))?, name));
    }
    staged.into_iter().try_for_each(|(file, name)| {
        file.persist(name)
            .map(drop)
            .with_context(|| format!("cannot replace {name}"))
    })
}

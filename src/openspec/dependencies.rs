//! Reads which OpenSpec a repository depends on. Lock files are read only to settle a range.

use crate::config::OpenSpec;
use crate::config::npm::{Dependencies, Dependency, LOCK_FILES, MANIFEST, Manifest, Wish, locked_version};
use crate::repository::{Repository, Result};
use crate::spec::layout::Target;
use crate::spec::sources::Files;
use std::collections::BTreeSet;

/// The `package.json` at the repository's top.
#[derive(Clone, Copy)]
pub enum TopManifest<'a> {
    Unread,
    Read(Option<&'a str>),
}

/// The manifest that counts for the `openspec/` in `root`.
struct Declaration<'a> {
    root: &'a str,
    folder: &'a str,
    manifest: Manifest,
}

/// Nothing is read if the settings pin a version, or if OpenSpec reads none of the `targets`.
pub async fn dependencies(
    repository: &dyn Repository,
    settings: &OpenSpec,
    targets: &[Target],
    top_manifest: TopManifest<'_>,
) -> Result<Dependencies> {
    let roots: BTreeSet<&str> = targets.iter().filter_map(Target::openspec_root).collect();
    if roots.is_empty() || settings.version.is_some() {
        return Ok(Dependencies::new());
    }
    let top = repository.root();
    let manifests = read_manifests(repository, &roots, top_manifest).await?;
    let declared: Vec<Declaration<'_>> = roots
        .into_iter()
        .filter_map(|root| Declaration::find(root, top, &manifests))
        .collect();
    let paths: BTreeSet<String> = declared
        .iter()
        .flat_map(|it| it.lock_files(top))
        .map(|(folder, name)| format!("{folder}{name}"))
        .collect();
    let locks = repository.read(&Vec::from_iter(paths)).await?;
    Ok(declared
        .iter()
        .map(|it| (it.root.to_owned(), it.settle(top, &locks)))
        .collect())
}

async fn read_manifests(
    repository: &dyn Repository,
    roots: &BTreeSet<&str>,
    top_manifest: TopManifest<'_>,
) -> Result<Files> {
    let at_top = format!("{}{MANIFEST}", repository.root());
    let mut paths: Vec<String> = roots.iter().map(|root| format!("{root}{MANIFEST}")).collect();
    paths.retain(|path| *path != at_top);
    let mut files = Files::new();
    match top_manifest {
        TopManifest::Unread => paths.push(at_top),
        TopManifest::Read(text) => files.extend(text.map(|text| (at_top, text.as_bytes().to_vec()))),
    }
    files.extend(repository.read(&paths).await?);
    Ok(files)
}

impl<'a> Declaration<'a> {
    fn find(root: &'a str, top: &'a str, manifests: &Files) -> Option<Self> {
        [root, top].into_iter().find_map(|folder| {
            let manifest = Manifest::read(manifests.get(&format!("{folder}{MANIFEST}"))?)?;
            Some(Self { root, folder, manifest })
        })
    }

    /// The folder and name of each lock file that could settle it, nearest first.
    fn lock_files(&self, top: &'a str) -> Vec<(&'a str, &'static str)> {
        if !matches!(self.manifest.wish(), Wish::Loose(_)) {
            return Vec::new();
        }
        let folders = [self.folder, top].into_iter();
        folders
            .flat_map(|folder| LOCK_FILES.map(|name| (folder, name)))
            .collect()
    }

    fn settle(&self, top: &'a str, locks: &Files) -> Dependency {
        let shown = |folder: &str, name: &str| format!("{}{name}", folder.strip_prefix(top).unwrap_or(folder));
        let locked = self.lock_files(top).into_iter().find_map(|(folder, name)| {
            let text = String::from_utf8_lossy(locks.get(&format!("{folder}{name}"))?);
            let version = locked_version(name, &text, self.folder.strip_prefix(folder)?, &self.manifest)?;
            Some(Dependency {
                file: shown(folder, name),
                wish: Wish::Exact(version),
            })
        });
        locked.unwrap_or_else(|| Dependency {
            file: shown(self.folder, MANIFEST),
            wish: self.manifest.wish(),
        })
    }
}

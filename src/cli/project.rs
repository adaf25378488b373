//! The specs that a path on the command line means, and their repository's settings.

use crate::config::npm::Dependencies;
use crate::config::{self, Config, Texts};
use crate::messages::message;
use crate::openspec::{self, TopManifest};
use crate::repository::{self, Disk, Loaded};
use crate::spec::encoding::decode;
use crate::spec::language::Language;
use crate::spec::layout::{self, Target};
use crate::spec::package::Package;
use crate::spec::sources::Folder;
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;

const SEARCH_DEPTH: usize = 12;

/// Paths are relative to the working folder where they can be.
pub struct Project {
    pub files: Disk,
    pub config: Config,
    pub targets: Vec<Target>,
}

impl Project {
    /// The specs at `path`: a file, a change's folder, or a folder to search.
    pub async fn open(path: &Path) -> Result<Self> {
        let full = path
            .canonicalize()
            .with_context(|| format!("cannot open {}", path.display()))?;
        let here = std::env::current_dir()?.canonicalize()?;
        let top = top_of(&full, &here);
        let mut config = settings_in(top)?;
        let mut targets = targets_at(&full, top, &config).with_context(|| path.display().to_string())?;
        targets.sort();
        targets.dedup();
        ensure!(
            !targets.is_empty(),
            "no spec.md, Kiro requirements.md or bugfix.md, or OpenSpec change in {}",
            path.display()
        );

        let (here, root) = (as_prefix(&here), as_prefix(top));
        let found = openspec::dependencies(&Disk::new(&root), &config.openspec, &targets, TopManifest::Unread).await?;
        config.openspec.dependencies = also_seen_from(&here, found);
        let targets = targets.into_iter().map(|target| seen_from(&here, target)).collect();
        Ok(Self {
            files: Disk::new(root.strip_prefix(&here).unwrap_or(&root)),
            config,
            targets,
        })
    }

    pub async fn package(&self, target: &Target) -> Result<Package> {
        match repository::package(&self.files, target).await? {
            Loaded::Spec(package) => Ok(package.speaking(self.config.language())),
            Loaded::Absent => bail!("{} holds no spec file", target.path()),
            Loaded::Unreadable(problem) => Err(problem.into()),
        }
    }

    pub fn only_target(&self) -> Result<&Target> {
        let [only] = self.targets.as_slice() else {
            let names: Vec<&str> = self.targets.iter().take(10).map(Target::path).collect();
            bail!(
                "there are {} specs; name one of: {}",
                self.targets.len(),
                names.join(", ")
            );
        };
        Ok(only)
    }
}

/// The repository's top. With no sign of one it is the working folder, or the spec's own if that lies elsewhere.
pub fn top_of<'a>(path: &'a Path, here: &'a Path) -> &'a Path {
    let is_top = |folder: &&Path| {
        let has = |sign: &str| folder.join(sign).exists();
        has(".git") || config::PATHS.into_iter().any(has)
    };
    let own_folder = || path.ancestors().find(|folder| folder.is_dir()).unwrap_or(path);
    path.ancestors()
        .find(is_top)
        .unwrap_or_else(|| if path.starts_with(here) { here } else { own_folder() })
}

fn settings_in(top: &Path) -> Result<Config> {
    let mut texts = Texts::new();
    for name in config::PATHS {
        if let Ok(bytes) = std::fs::read(top.join(name)) {
            texts.insert(name, decode(name, &bytes)?);
        }
    }
    Ok(Config::read(&texts)?)
}

fn targets_at(path: &Path, top: &Path, config: &Config) -> Result<Vec<Target>> {
    let name = path.to_str().context("this is not a UTF-8 path")?;
    if path.is_dir() {
        return match Target::containing(&format!("{name}/")) {
            Some(change) => Ok(vec![change]),
            None => search(name, top, config),
        };
    }
    ensure!(path.is_file(), "this is not a regular file or a folder");
    match Target::containing(name) {
        Some(target) => Ok(vec![target]),
        None if layout::is_loose_change(name) => bail!(not_a_folder(layout::file_name(name))),
        None if layout::is_refined(name) => bail!("this is a refined copy; name the original spec"),
        None => Ok(vec![Target::file(name)]),
    }
}

fn search(folder: &str, top: &Path, config: &Config) -> Result<Vec<Target>> {
    let (top, named) = (as_prefix(top), as_prefix(Path::new(folder)));
    let named = named.strip_prefix(&top).unwrap_or_default();
    let files = Disk::search(Folder::new(folder, SEARCH_DEPTH), |path| {
        path.strip_prefix(&top)
            .is_some_and(|inner| config.is_worth_searching(named, inner))
    });
    let specs = files.iter().filter(|path| {
        path.strip_prefix(&top)
            .and_then(|inner| config.target_below(named, inner))
            .is_some()
    });
    // The archive and the main specs are read only when they are named.
    let wants_main_specs = layout::is_among_main_specs(&format!("{folder}/"));
    let targets: Vec<Target> = specs
        .map(|path| Target::containing(path).unwrap_or(Target::file(path)))
        .filter(|target| !target.is_archived() && (wants_main_specs || target.as_main_spec().is_none()))
        .collect();
    let mut inner = files.iter().filter_map(|path| path.strip_prefix(&top));
    if targets.is_empty()
        && let Some(loose) = inner.find(|path| config.is_loose_change(named, path))
    {
        bail!(not_a_folder(loose));
    }
    Ok(targets)
}

fn not_a_folder(path: &str) -> String {
    message!(Language::EN, "finding-loose-change", path)
}

fn as_prefix(folder: &Path) -> String {
    format!("{}/", folder.to_string_lossy().trim_end_matches('/'))
}

/// Each dependency under its folder's shorter path too, since a target may go by either.
fn also_seen_from(here: &str, mut dependencies: Dependencies) -> Dependencies {
    let mut shorter: Dependencies = dependencies
        .iter()
        .filter_map(|(root, it)| Some((root.strip_prefix(here)?.to_owned(), it.clone())))
        .collect();
    dependencies.append(&mut shorter);
    dependencies
}

/// The target by a shorter path, unless that would hide which layout it is in.
fn seen_from(here: &str, target: Target) -> Target {
    let keeps_layout = |short: &Target| {
        short.openspec_root().is_some() == target.openspec_root().is_some()
            && layout::is_kiro(short.path()) == layout::is_kiro(target.path())
    };
    target
        .path()
        .strip_prefix(here)
        .map(Target::file)
        .filter(keeps_layout)
        .unwrap_or(target)
}

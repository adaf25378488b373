//! The OpenSpec versions of the base branch. As with the settings, a pull request does not choose what judges it.

use super::error::Result;
use crate::config::Config;
use crate::github::Repo;
use crate::ids::CommitId;
use crate::openspec::{self, TopManifest};
use crate::repository::AtCommit;
use crate::spec::layout::Target;
use crate::spec::package::Package;

/// Adds to `config` the versions that `base` names for those specs.
pub async fn add(
    config: &mut Config,
    repo: &Repo,
    base: &CommitId,
    top_manifest: TopManifest<'_>,
    specs: [&[Package]; 2],
) -> Result<()> {
    let targets: Vec<Target> = specs.into_iter().flatten().map(|it| it.target.clone()).collect();
    let files = AtCommit::new(repo, base);
    config.openspec.dependencies = openspec::dependencies(&files, &config.openspec, &targets, top_manifest).await?;
    Ok(())
}

//! The check on a merge queue's commit. It has no interview.

use super::error::Result;
use super::publish::validate;
use super::text::check;
use super::tools::Tools;
use super::{specs, versions};
use crate::ids::CommitId;
use crate::openspec::TopManifest;

pub async fn check(tools: &Tools<'_>, base: &CommitId, head: &CommitId) -> Result<()> {
    let repo = tools.repo;
    let mut config = specs::settings(repo, base).await?.unwrap_or_default();
    let touched = specs::load(repo, base, head, &repo.compare(base, head).await?, &config).await?;
    let all = [touched.packages.as_slice(), touched.only_validated.as_slice()];
    versions::add(&mut config, repo, base, TopManifest::Unread, all).await?;
    let packages = touched.packages.iter().chain(&touched.only_validated).collect();
    let validated = validate(tools, &config, packages).await;
    Ok(repo
        .report(None, head, &check::of_merge_group(&config, &validated, &touched), None)
        .await?)
}

//! The check on a merge queue's commit. It has no interview.

use super::error::Result;
use super::publish::validate;
use super::specs;
use super::text::check;
use super::tools::Tools;
use crate::ids::CommitId;

pub async fn check(tools: &Tools<'_>, base: &CommitId, head: &CommitId) -> Result<()> {
    let repo = tools.repo;
    let config = specs::settings(repo, base).await?.unwrap_or_default();
    let touched = specs::load(repo, base, head, &repo.compare(base, head).await?, &config).await?;
    let packages = touched.packages.iter().chain(&touched.only_validated).collect();
    let validated = validate(tools, &config, packages).await;
    Ok(repo
        .report(None, head, &check::of_merge_group(&config, &validated, &touched), None)
        .await?)
}

//! What every repository can do.

use super::tree::Tree;
use crate::spec::sources::{Entry, Files, Folder};
use async_trait::async_trait;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    GitHub(#[from] crate::github::Error),
    #[error("cannot read {path} ({cause})")]
    Disk { path: String, cause: std::io::Error },
}

#[async_trait]
pub trait Repository: Send + Sync {
    /// What stands before a path from the repository's top: nothing, or a folder with its closing slash.
    fn root(&self) -> &str;

    /// What the folders hold. One that does not exist holds nothing.
    async fn list(&self, folders: &[Folder]) -> Result<Vec<Entry>>;

    /// The bytes of those paths that are regular files within the size limit.
    async fn read(&self, paths: &[String]) -> Result<Files>;

    /// Every file that a model may look into, if there can be look-ups. It is made when first asked for.
    async fn tree(&self) -> Result<Option<&Tree>>;

    /// Tells this repository, or this pull request, from every other.
    fn name(&self) -> String;

    /// The files that the pull request changes.
    fn changed(&self) -> &[String] {
        &[]
    }

    /// Whether no link on the way to `folder` leads out of the repository.
    fn is_inside(&self, _folder: &str) -> bool {
        true
    }
}

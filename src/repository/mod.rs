//! The seam to a repository's files: on a disk, or at a commit on GitHub.

mod by_api;
mod commit;
mod disk;
mod files;
mod load;
mod nested;
mod snapshots;
mod tree;
mod walk;

pub use commit::{AtCommit, PullHead};
pub use disk::Disk;
pub use files::{Error, Repository, Result};
pub use load::{Loaded, facts, package};
pub use snapshots::Snapshots;
pub use tree::{Access, Tree, Withheld};

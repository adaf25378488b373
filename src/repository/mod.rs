//! The seam to a repository's files: on a disk, or at a commit on GitHub.

mod commit;
mod disk;
mod files;
mod load;

pub use commit::AtCommit;
pub use disk::Disk;
pub use files::{Error, Repository, Result};
pub use load::{Loaded, facts, package};

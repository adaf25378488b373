//! The OpenSpec version that a repository's `package.json` and lock file name.

mod lock_file;
mod manifest;
mod range;

pub use lock_file::{LOCK_FILES, locked_version};
pub use manifest::{Dependencies, Dependency, MANIFEST, Manifest, PACKAGE, Wish};
pub use range::Range;

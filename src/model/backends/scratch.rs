//! The private folder of one call to an agent. It is deleted afterwards; what its links point to is not.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        tempfile::Builder::new()
            .prefix("spec-refiner-")
            .permissions(Permissions::from_mode(0o700))
            .tempdir()
            .map(Self)
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn folder(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.root().join(name);
        fs::create_dir(&path)?;
        Ok(path)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.root().join(name);
        fs::write(&path, text)?;
        Ok(path)
    }

    pub fn link(&self, name: impl AsRef<Path>, target: &Path) -> io::Result<()> {
        symlink(std::path::absolute(target)?, self.root().join(name))
    }
}

//! A user's machine in a temporary folder: a home, and a `PATH` that holds only Node and what the test puts there.

use std::os::unix::fs::{PermissionsExt, symlink};

pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for folder in ["bin", "home"] {
            std::fs::create_dir(desk.path(folder)).unwrap();
        }
        let folders = std::env::var_os("PATH").unwrap();
        let node = std::env::split_paths(&folders)
            .map(|folder| folder.join("node"))
            .find(|path| path.exists());
        symlink(node.unwrap(), desk.path("bin/node")).unwrap();
        desk
    }

    pub fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.0.path().display())
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    /// Empty if there is no such file.
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Puts a shell script on the `PATH`. It finds this folder in `$DESK`.
    pub fn install(&self, program: &str, script: &str) {
        let name = format!("bin/{program}");
        self.write(
            &name,
            &format!("#!/bin/sh\nDESK='{}'\n{script}\n", self.0.path().display()),
        );
        std::fs::set_permissions(self.path(&name), std::fs::Permissions::from_mode(0o755)).unwrap();
    }
}

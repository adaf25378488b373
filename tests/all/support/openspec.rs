//! The real OpenSpec CLI, behind a script that runs it once for each input.

use super::{CHANGE, invitations, on_disk, settings};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub static OPENSPEC: LazyLock<PathBuf> = LazyLock::new(|| {
    let all = Path::new(env!("CARGO_TARGET_TMPDIR")).join("openspec-once");
    // Each run of the tests starts afresh.
    let _ = std::fs::remove_dir_all(&all);
    for folder in ["runs", "empty"] {
        std::fs::create_dir_all(all.join(folder)).unwrap();
    }
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/all/support/openspec-once.sh");
    std::os::unix::fs::symlink(installed(), all.join("real")).unwrap();
    std::fs::copy(script, all.join("openspec")).unwrap();
    all.join("openspec")
});

/// The product installs it for itself, once.
fn installed() -> PathBuf {
    let data = Path::new(env!("CARGO_TARGET_TMPDIR")).join("data");
    let project = on_disk(&[invitations(), vec![settings("openspec: {version: 1.13.2}")]].concat());
    let mut check = Command::new(env!("CARGO_BIN_EXE_spec-refiner"));
    let output = check
        .args(["check", CHANGE])
        .current_dir(&project)
        .env("SPEC_REFINER_DATA_DIR", &data)
        .env_remove("SPEC_REFINER_OPENSPEC")
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let on_path = || {
        std::env::split_paths(&std::env::var_os("PATH").unwrap())
            .map(|folder| folder.join("openspec"))
            .find(|path| path.exists())
    };
    Some(data.join("openspec/1.13.2/node_modules/.bin/openspec"))
        .filter(|path| path.exists())
        .or_else(on_path)
        .unwrap()
}

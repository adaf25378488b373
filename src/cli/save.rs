//! Writes new file contents to the disk.

use crate::spec::layout;
use crate::spec::sources::Files;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use tempfile::NamedTempFile;

/// Replaces each file atomically and keeps its mode. Nothing is written if one differs from `before`.
pub fn save(before: &Files, changes: &BTreeMap<String, String>) -> Result<()> {
    let mut staged = Vec::new();
    for (name, text) in changes {
        let is_as_read = std::fs::read(name).ok().as_ref() == before.get(name);
        ensure!(
            is_as_read,
            "{name} was changed meanwhile, so nothing was written; run this again"
        );
        staged.push((stage(name, text).with_context(|| format!("cannot write {name}"))?, name));
    }
    for (file, name) in staged {
        file.persist(name).with_context(|| format!("cannot replace {name}"))?;
    }
    Ok(())
}

fn stage(name: &str, text: &str) -> std::io::Result<NamedTempFile> {
    let folder = Path::new(".").join(layout::folder(name));
    std::fs::create_dir_all(&folder)?;
    let mut file = NamedTempFile::new_in(&folder)?;
    file.write_all(text.as_bytes())?;
    let mode = std::fs::metadata(name).map_or(PermissionsExt::from_mode(0o644), |old| old.permissions());
    file.as_file().set_permissions(mode)?;
    file.as_file().sync_all()?;
    Ok(file)
}

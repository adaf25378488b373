//! New file contents as a patch that `git apply` accepts.

use crate::spec::sources::Files;
use std::collections::BTreeMap;
use std::path::Path;

pub fn unified(before: &Files, changes: &BTreeMap<String, String>) -> Result<String, git2::Error> {
    let mut all = String::new();
    for (name, new) in changes {
        let old = before.get(name);
        let path = Some(Path::new(name.trim_start_matches('/')));
        let mut patch = git2::Patch::from_buffers(old.map_or(&[], Vec::as_slice), path, new.as_bytes(), path, None)?;
        let text = String::from_utf8_lossy(&patch.to_buf()?).into_owned();
        let (header, hunks) = text.split_at(text.find("\n@@").map_or(text.len(), |at| at + 1));
        // The index line would state a file mode, which is not ours to change.
        for line in header.lines().filter(|line| !line.starts_with("index ")) {
            all += if old.is_none() && line.starts_with("--- ") {
                "new file mode 100644\n--- /dev/null"
            } else {
                line
            };
            all += "\n";
        }
        all += hunks;
    }
    Ok(all)
}

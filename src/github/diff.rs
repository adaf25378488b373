//! A changed file's hunks: where a comment may stand, and which lines are new.

use crate::spec::text::re;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ChangedFile {
    pub filename: String,
    /// Where a renamed file was.
    pub previous_filename: Option<String>,
    pub status: FileStatus,
    pub changes: u64,
    /// Absent when the diff is large, and for a plain rename.
    pub patch: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FileStatus {
    Added,
    Removed,
    Renamed,
    /// Also `copied`, `changed` and `unchanged`.
    #[serde(other)]
    Modified,
}

#[derive(Debug, Default, PartialEq)]
pub struct Hunks<'a> {
    /// The lines of the new file that the diff shows.
    pub shown: BTreeSet<usize>,
    pub added: Vec<(usize, &'a str)>,
    pub removed: Vec<&'a str>,
}

pub fn hunks(patch: &str) -> Hunks<'_> {
    let mut hunks = Hunks::default();
    let mut next_line: Option<usize> = None;
    for line in patch.split_terminator('\n') {
        if line.starts_with("@@") {
            next_line = first_new_line(line);
            continue;
        }
        let Some(number) = next_line else {
            continue;
        };
        if let Some(text) = line.strip_prefix('-') {
            hunks.removed.push(text);
        } else if number > 0 && !line.starts_with('\\') {
            hunks.shown.insert(number);
            if let Some(text) = line.strip_prefix('+') {
                hunks.added.push((number, text));
            }
            next_line = Some(number + 1);
        }
    }
    hunks
}

/// Where a hunk starts in the new file. Git writes 0 for a file that is left empty.
fn first_new_line(header: &str) -> Option<usize> {
    let found = re!(r"^@@ -[0-9,]+ \+([0-9]{1,9})[ ,]").captures(header)?;
    found[1].parse().ok()
}

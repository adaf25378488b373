//! A changed file's hunks: where a comment may stand, and which lines are new.

use crate::spec::text::re;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ChangedFile {
    pub filename: String,
    pub status: String,
    pub changes: u64,
    /// Absent when the diff is large, and for a plain rename.
    pub patch: Option<String>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Hunks<'a> {
    /// The lines of the new file that the diff shows.
    pub shown: BTreeSet<usize>,
    pub added: Vec<(usize, &'a str)>,
    pub removed: Vec<&'a str>,
}

pub fn hunks(patch: &str) -> Hunks<'_> {
    let (mut hunks, mut next) = (Hunks::default(), None::<usize>);
    for line in patch.split_terminator('\n') {
        if line.starts_with("@@") {
            next = re!(r"^@@ -[0-9,]+ \+([0-9]{1,9})[ ,]")
                .captures(line)
                .and_then(|found| found[1].parse().ok());
        } else if let Some(text) = line.strip_prefix('-').filter(|_| next.is_some()) {
            hunks.removed.push(text);
        } else if let Some(number) = next.filter(|number| *number > 0 && !line.starts_with('\\')) {
            hunks.shown.insert(number);
            hunks.added.extend(line.strip_prefix('+').map(|text| (number, text)));
            next = Some(number + 1);
        }
    }
    hunks
}

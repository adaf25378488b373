//! The files of a new, empty OpenSpec change. Each `TBD` becomes a question.

use crate::spec::layout::Target;
use std::collections::BTreeMap;

pub fn files(target: &Target, date: &str) -> BTreeMap<String, String> {
    let files = [
        (".openspec.yaml", format!("schema: spec-driven\ncreated: {date}\n")),
        (
            "proposal.md",
            "# Proposal\n\n## Why\n\nTBD\n\n## What Changes\n\nTBD\n\n## Impact\n\nTBD\n".to_owned(),
        ),
    ];
    files
        .into_iter()
        .map(|(name, text)| (format!("{}/{name}", target.path()), text))
        .collect()
}

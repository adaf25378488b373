//! What an edit may do to the headings of a file.

use crate::spec::document::{Block, Document};
use crate::spec::requirement::lines_of_names;
use crate::spec::text::shorten;
use std::ops::RangeInclusive;

/// What one edit is free to change.
pub struct Leeway<'a> {
    /// The lines that it replaces.
    pub replaced: Option<RangeInclusive<usize>>,
    /// Lines that we wrote for this question.
    pub ours: &'a [String],
    /// OpenSpec reads every heading of a delta spec.
    pub is_delta: bool,
}

/// A heading changes only if the edit quotes it and it names no requirement or scenario. Nothing is left unclosed.
pub fn check(old: Option<&Document>, new: &Document, leeway: &Leeway<'_>) -> Result<(), String> {
    if let Some(lost) = old.and_then(|old| first_lost(old, new, leeway)) {
        return Err(format!(
            "the heading “{}” would be renamed, moved or lost",
            shorten(&lost.text, 80)
        ));
    }
    if unclosed(new) > old.map_or(0, unclosed) {
        return Err("a code fence is left open".into());
    }
    Ok(())
}

fn first_lost<'a>(old: &'a Document, new: &Document, leeway: &Leeway<'_>) -> Option<&'a Block> {
    let names = lines_of_names(old);
    let may_change = |heading: &Block| {
        let is_quoted = leeway.replaced.as_ref().is_some_and(|it| it.contains(&heading.first));
        let is_ours = leeway.ours.iter().any(|line| line == old.line(heading.first));
        let is_fixed = leeway.is_delta || names.contains(&heading.first);
        is_quoted && (is_ours || !is_fixed)
    };
    let mut later = new.headings().map(|(_, heading)| heading);
    for (_, heading) in old.headings().filter(|(_, heading)| !may_change(heading)) {
        let parent = old.ancestors(heading).next();
        let is_kept = later.any(|kept| {
            let has_same_parent = new.ancestors(kept).next().map(|it| &it.text) == parent.map(|it| &it.text);
            kept.text == heading.text
                && kept.kind == heading.kind
                && (has_same_parent || parent.is_some_and(may_change))
        });
        if !is_kept {
            return Some(heading);
        }
    }
    None
}

fn unclosed(document: &Document) -> usize {
    document.blocks.iter().filter(|block| block.unclosed).count()
}

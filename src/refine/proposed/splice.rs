//! Puts the text of an edit at its anchor.

use super::anchor::Anchor;
use super::edit::Edit;
use crate::refine::draft::Draft;
use crate::refine::section::add_block;
use crate::spec::document::Kind;
use crate::spec::file_kind::is_code;
use crate::spec::text::re;
use std::ops::RangeInclusive;

pub fn append(draft: &mut Draft<'_>, edit: &Edit) {
    let lines = new_lines(edit);
    let last = draft.get(&edit.path).and_then(|document| document.blocks.last());
    let list_end = last
        .filter(|block| block.depth > 0 || is_code(&edit.path))
        .map(|block| block.last);
    match list_end {
        Some(after) if is_item_or_row(&edit.text) || is_code(&edit.path) => draft.insert(&edit.path, after, &lines),
        _ => add_block(draft, &edit.path, None, lines),
    }
}

pub fn insert_after(draft: &mut Draft<'_>, edit: &Edit, anchor: &Anchor) {
    let lines = new_lines(edit);
    let is_in_list_or_table = anchor.block.depth > 0 || anchor.block.kind == Kind::Row;
    if is_code(&edit.path) || is_in_list_or_table && lines.first().is_some_and(|first| is_item_or_row(first)) {
        draft.insert(&edit.path, anchor.block.last, &lines);
    } else {
        add_block(draft, &edit.path, Some(anchor.block.last), lines);
    }
}

/// Lines that are left without words are removed.
pub fn replace(draft: &mut Draft<'_>, edit: &Edit, anchor: &Anchor) {
    let new = new_lines(edit).join("\n");
    let brings_its_indent = anchor.before.trim().is_empty() && new.starts_with([' ', '\t']);
    let ends_earlier = new.is_empty() && !anchor.after.starts_with(char::is_alphanumeric);
    let before = if brings_its_indent || ends_earlier {
        anchor.before.trim_end()
    } else {
        anchor.before.as_str()
    };
    // An anchor is found without the space around it, so the line still has that space.
    let new = if before.ends_with(' ') {
        new.trim_start_matches(' ')
    } else {
        new.as_str()
    };
    let text = format!("{before}{new}{}", anchor.after);
    if text.contains(char::is_alphanumeric) || is_code(&edit.path) && !text.trim().is_empty() {
        draft.splice(&edit.path, anchor.lines.clone(), &text);
    } else {
        remove(draft, &edit.path, anchor.lines.clone());
    }
}

/// A whole paragraph takes the empty line above it along.
pub fn remove(draft: &mut Draft<'_>, path: &str, lines: RangeInclusive<usize>) {
    let Some(document) = draft.get(path) else { return };
    let (first, last) = lines.into_inner();
    let stands_apart = first > 1 && document.line(first - 1).is_empty() && document.line(last + 1).is_empty();
    draft.remove(path, first - usize::from(stands_apart)..=last);
}

fn new_lines(edit: &Edit) -> Vec<String> {
    edit.text
        .trim_end()
        .trim_start_matches('\n')
        .lines()
        .map(str::to_owned)
        .collect()
}

fn is_item_or_row(text: &str) -> bool {
    re!(r"^\s*(\||[-*+] |[0-9]+[.)] )").is_match(text)
}

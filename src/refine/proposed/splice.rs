//! Finds the anchor of an edit, and puts the edit's text there.

use super::edit::{Action, Edit};
use crate::refine::draft::Draft;
use crate::refine::section::add_block;
use crate::spec::document::{Block, Document, Kind};
use crate::spec::text::{bare, re, shorten};

/// The words that an edit is anchored on, and where they stand.
pub struct Anchor {
    pub words: String,
    pub line: String,
    number: usize,
    block: Block,
}

pub fn locate(document: &Document, edit: &Edit) -> Result<Anchor, String> {
    let words = anchor_words(edit).ok_or("the anchor must be words from one line")?;
    let mut found = lines_where(document, |line| line.contains(words));
    if found.is_empty() && edit.action == Action::InsertAfter {
        found = lines_where(document, |line| bare(line).contains(&bare(words)));
    }
    let count = found.len();
    if count > 1 {
        found.retain(|&number| document.line(number).trim() == words);
    }
    let [number] = found[..] else {
        return Err(format!(
            "the anchor “{}” is on {count} lines, not on one",
            shorten(words, 80)
        ));
    };
    let block = document
        .block_at(number)
        .ok_or("the anchor is not in a paragraph, item or heading")?;
    Ok(Anchor {
        words: words.to_owned(),
        line: document.line(number).to_owned(),
        number,
        block: block.clone(),
    })
}

/// An insertion may quote several lines, and goes after the last.
fn anchor_words(edit: &Edit) -> Option<&str> {
    let whole = edit.anchor.trim();
    let last = whole.lines().last()?;
    (edit.action == Action::InsertAfter || last == whole).then_some(last.trim())
}

/// The numbers of the wanted lines. The log repeats the answers, and is not the model's to edit.
fn lines_where(document: &Document, wanted: impl Fn(&str) -> bool) -> Vec<usize> {
    let found = document
        .numbered()
        .filter(|(_, line)| wanted(line) && !line.contains(" → A: "));
    found.map(|(number, _)| number).collect()
}

pub fn append(draft: &mut Draft<'_>, edit: &Edit) {
    let lines = new_lines(edit);
    let last = draft.get(&edit.path).and_then(|document| document.blocks.last());
    let list_end = last.filter(|block| block.depth > 0).map(|block| block.last);
    match list_end {
        Some(after) if is_item_or_row(&edit.text) => draft.insert(&edit.path, after, &lines),
        _ => add_block(draft, &edit.path, None, lines),
    }
}

pub fn insert_after(draft: &mut Draft<'_>, edit: &Edit, anchor: &Anchor) {
    let lines = new_lines(edit);
    let is_in_list_or_table = anchor.block.depth > 0 || anchor.block.kind == Kind::Row;
    if is_in_list_or_table && lines.first().is_some_and(|first| is_item_or_row(first)) {
        draft.insert(&edit.path, anchor.block.last, &lines);
    } else {
        add_block(draft, &edit.path, Some(anchor.block.last), lines);
    }
}

/// A line that is left without words is removed.
pub fn replace(draft: &mut Draft<'_>, edit: &Edit, anchor: &Anchor) {
    let line = anchor.line.replacen(&anchor.words, &new_lines(edit).join("\n"), 1);
    if line.contains(char::is_alphanumeric) {
        draft.replace(&edit.path, anchor.number, &line);
    } else {
        draft.remove(&edit.path, anchor.number..=anchor.number);
    }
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
    re!(r"^\s*([-*+|]|[0-9]+[.)]) ").is_match(text)
}

//! Finds the words that an edit is anchored on.

use super::edit::{Action, Edit};
use crate::spec::document::{Block, Document};
use crate::spec::text::{bare, re, shorten};
use std::ops::{Range, RangeInclusive};

const MOST_MATCHES: usize = 200;

/// The words that an edit is anchored on, and where they stand.
pub struct Anchor {
    pub words: String,
    /// What stands before them on their first line, and after them on their last.
    pub before: String,
    pub after: String,
    pub lines: RangeInclusive<usize>,
    /// The block that they end in.
    pub block: Block,
    /// The names in the headings above them, which say what they are about.
    pub subject: String,
}

impl Anchor {
    fn at(document: &Document, bytes: Range<usize>) -> Option<Self> {
        let line_at = |offset: usize| Some(document.text.get(..offset)?.matches('\n').count() + 1);
        let (first, last) = (line_at(bytes.start)?, line_at(bytes.end)?);
        let text = |range: Range<usize>| document.text.get(range).map(str::to_owned);
        let block = document.block_at(last)?;
        let headings = document.ancestors(block).map(|heading| document.line(heading.first));
        let names = headings.flat_map(|line| re!("`[^`]+`").find_iter(line));
        Some(Self {
            subject: names.map(|name| name.as_str()).collect(),
            before: text(document.span(first)?.start..bytes.start)?,
            after: text(bytes.end..document.span(last)?.end)?,
            words: text(bytes)?,
            lines: first..=last,
            block: block.clone(),
        })
    }

    pub fn whole_lines(&self) -> String {
        format!("{}{}{}", self.before, self.words, self.after)
    }

    fn fills_its_lines(&self) -> bool {
        self.before.trim().is_empty() && self.after.trim().is_empty()
    }

    /// The log repeats the answers, so words that stand elsewhere too are not meant there.
    fn is_in_the_log(&self) -> bool {
        self.whole_lines().contains(" → A: ")
    }
}

/// Where the anchor stands more than once, the edit's `below` decides, or else the line that was `asked` about.
pub fn locate(document: &Document, edit: &Edit, asked: Option<usize>) -> Result<Anchor, String> {
    let mut found = find(document, &edit.anchor);
    if found.is_empty() && edit.action == Action::InsertAfter {
        found = like_the_last_line(document, &edit.anchor);
    }
    if !found.iter().all(Anchor::is_in_the_log) {
        found.retain(|anchor| !anchor.is_in_the_log());
    }
    let count = found.len();
    let hint = find(document, &edit.below).first().map(|it| *it.lines.start());
    if hint.is_none() && found.iter().any(Anchor::fills_its_lines) {
        found.retain(Anchor::fills_its_lines);
    }
    let chosen = match hint.or(asked) {
        _ if found.len() == 1 => found.pop(),
        Some(from) => match found.iter().position(|it| *it.lines.end() >= from) {
            Some(at) => found.into_iter().nth(at),
            None => found.pop(),
        },
        None => None,
    };
    let advice = if count == 0 {
        "copy it from the file"
    } else {
        "say in `below` which one is meant"
    };
    chosen.ok_or_else(|| {
        format!(
            "the anchor “{}” is on {count} lines; {advice}",
            shorten(&edit.anchor, 80)
        )
    })
}

/// The places of `words` as they are written, or else however they are wrapped.
fn find(document: &Document, words: &str) -> Vec<Anchor> {
    let words = words.trim();
    if words.is_empty() {
        return Vec::new();
    }
    let exact = document.text.match_indices(words).take(MOST_MATCHES);
    let mut places: Vec<Range<usize>> = exact.map(|(at, _)| at..at + words.len()).collect();
    if places.is_empty() {
        places = ignoring_space(&document.text, words);
    }
    places
        .into_iter()
        .filter_map(|bytes| Anchor::at(document, bytes))
        .collect()
}

fn ignoring_space(text: &str, words: &str) -> Vec<Range<usize>> {
    let wanted: String = words.split_whitespace().collect();
    let (mut dense, mut offsets) = (String::new(), Vec::new());
    for (at, c) in text.char_indices().filter(|(_, c)| !c.is_whitespace()) {
        dense.push(c);
        offsets.extend(at..at + c.len_utf8());
    }
    let found = dense.match_indices(&wanted).take(MOST_MATCHES);
    found
        .filter_map(|(at, _)| Some(*offsets.get(at)?..offsets.get((at + wanted.len()).checked_sub(1)?)? + 1))
        .collect()
}

/// An insertion changes none of its anchor, so the last line is enough, and its Markdown marks may be off.
fn like_the_last_line(document: &Document, words: &str) -> Vec<Anchor> {
    let wanted = bare(words.trim().lines().last().unwrap_or_default());
    let lines = document
        .numbered()
        .filter(|(_, line)| !wanted.is_empty() && bare(line).contains(&wanted));
    lines
        .take(MOST_MATCHES)
        .filter_map(|(number, _)| Anchor::at(document, document.span(number)?))
        .collect()
}

//! What it takes to reverse a model's edits, whose text no rule could find again.

use super::draft::Draft;
use crate::spec::document::Document;
use crate::spec::text::{digest, head, steady};

const MOST_CONTEXT_LINES: usize = 20;

/// The lines of one edit, with as many of their neighbours as it takes to find them.
#[derive(Debug, Clone, PartialEq)]
pub struct Hunk {
    pub path: String,
    /// The digests of the lines after the edit.
    pub written: Vec<String>,
    /// The lines before it.
    pub replaced: Vec<String>,
}

fn mark(line: &str) -> String {
    exact_mark(&steady(line))
}

/// What the first release stored.
fn exact_mark(line: &str) -> String {
    head(&digest([line.trim_end()]), 8).to_owned()
}

fn lines(document: &Document) -> Vec<&str> {
    document.numbered().map(|(_, line)| line).collect()
}

/// Where `window` starts in `all`, if it stands there exactly once.
fn only_place<T: PartialEq>(all: &[T], window: &[T]) -> Option<usize> {
    let places = all.windows(window.len().max(1)).enumerate();
    let mut found = places.filter(|(_, one)| *one == window).map(|(at, _)| at);
    let first = found.next()?;
    found.next().is_none().then_some(first)
}

/// `all` without its first `above` and its last `below` lines.
fn middle<T>(all: &[T], above: usize, below: usize) -> &[T] {
    all.get(above..all.len().saturating_sub(below)).unwrap_or_default()
}

impl Hunk {
    /// None if the two are the same.
    pub(super) fn between(old: Option<&Document>, new: &Document) -> Option<Self> {
        let (before, after) = (old.map(lines).unwrap_or_default(), lines(new));
        if before == after {
            return None;
        }
        let mut above = before.iter().zip(&after).take_while(|(a, b)| a == b).count();
        let from_the_end = before.iter().skip(above).rev().zip(after.iter().skip(above).rev());
        let mut below = from_the_end.take_while(|(a, b)| a == b).count();
        let marks: Vec<String> = after.iter().copied().map(mark).collect();
        for _ in 0..MOST_CONTEXT_LINES {
            let has_text = middle(&after, above, below).iter().any(|line| !line.trim().is_empty());
            if has_text && only_place(&marks, middle(&marks, above, below)).is_some() {
                break;
            }
            if above > 0 {
                above -= 1;
            } else {
                below = below.saturating_sub(1);
            }
        }
        Some(Self {
            path: new.path.clone(),
            written: middle(&marks, above, below).to_vec(),
            replaced: middle(&before, above, below)
                .iter()
                .copied()
                .map(String::from)
                .collect(),
        })
    }

    fn reverse(&self, draft: &mut Draft<'_>) -> Option<()> {
        let document = draft.with_companions().into_iter().find(|it| it.path == self.path)?;
        let place_by = |mark: fn(&str) -> String| {
            let marks: Vec<String> = lines(document).into_iter().map(mark).collect();
            only_place(&marks, &self.written)
        };
        let above = place_by(mark).or_else(|| place_by(exact_mark))?;
        let numbers = above + 1..=above + self.written.len();
        if self.replaced.is_empty() {
            draft.remove(&self.path, numbers);
        } else {
            draft.splice(&self.path, numbers, &self.replaced.join("\n"));
        }
        Some(())
    }
}

/// Reverses the hunks, the last one first. Returns those whose lines have been edited since, which stay as they are.
pub fn reverse(draft: &mut Draft<'_>, hunks: &[Hunk]) -> Vec<Hunk> {
    let mut left = Vec::new();
    for hunk in hunks.iter().rev() {
        if hunk.reverse(draft).is_none() {
            left.insert(0, hunk.clone());
        }
    }
    left
}

//! Applies the edits that a model proposes for one answer, if they pass the guards. Refusals go back to the model.

mod anchor;
mod edit;
mod facts;
mod guards;
mod splice;
mod structure;
#[cfg(test)]
mod tests;

pub use edit::{Action, Edit};
pub use facts::first_invented;

use super::draft::Draft;
use super::section::{is_nothing_yet, outgrown_placeholder};
use super::tidy;
use super::undo::Hunk;
use crate::interview::answer::Answer;
use crate::spec::document::Document;
use crate::spec::text::squash;
use crate::spec::words::{covered, keywords};
use anchor::Anchor;
use structure::Leeway;

const MAX_EDITS: usize = 80;

/// What a set of edits did.
#[derive(Debug, Clone, Default)]
pub struct Applied {
    pub undo: Vec<Hunk>,
    pub removals: Vec<Removal>,
    /// The edits' text with the lines that it went into.
    passages: String,
}

/// Words that an answer overruled.
#[derive(Debug, Clone)]
pub struct Removal {
    pub path: String,
    pub old: String,
    /// Empty if nothing took their place.
    pub new: String,
}

/// Applies all of `edits` or none. `ours` are the lines that were written for the question before.
pub fn apply(draft: &mut Draft<'_>, answer: &Answer, edits: &[Edit], ours: &[String]) -> Result<Applied, String> {
    let mut next = draft.clone();
    let applied = amend(&mut next, answer, edits, ours)?;
    guards::check_nothing_lost(answer, &applied.passages)?;
    *draft = next;
    Ok(applied)
}

/// As [`apply`], for an answer that is written already, so that the edits need not repeat it.
pub fn amend(draft: &mut Draft<'_>, answer: &Answer, edits: &[Edit], ours: &[String]) -> Result<Applied, String> {
    if edits.is_empty() || edits.len() > MAX_EDITS {
        return Err(format!("an answer needs between 1 and {MAX_EDITS} edits"));
    }
    let (mut next, mut applied) = (draft.clone(), Applied::default());
    let mut replacements = Vec::new();
    for edit in edits {
        guards::check_text(&next, edit)?;
        let anchor = find_anchor(&next, answer, edit)?;
        guards::check_nothing_invented(&next, answer, edit, anchor.as_ref())?;
        let old = next.get(&edit.path).cloned();
        let replaced = splice_in(&mut next, edit, anchor);
        if let Some(spliced) = next.get(&edit.path) {
            guards::check_markup(old.as_ref(), spliced, edit)?;
        }
        tidy::after_edit(&mut next, &edit.path, old.as_ref(), &[]);
        let Some(new) = next.get(&edit.path) else { continue };
        let leeway = Leeway {
            replaced: replaced.as_ref().map(|anchor| anchor.lines.clone()),
            ours,
            is_delta: next.package.target.capability(&edit.path).is_some(),
        };
        structure::check(old.as_ref(), new, &leeway)?;
        applied.undo.extend(Hunk::between(old.as_ref(), new));
        applied.passages += &format!("{}\n", edit.text);
        if let Some(anchor) = replaced {
            applied.passages += &format!("{}\n{}\n", anchor.whole_lines(), anchor.subject);
            replacements.push((edit, anchor));
        }
    }
    replacements.retain(|(edit, anchor)| !is_only_moved(anchor, draft.get(&edit.path), next.get(&edit.path)));
    let removals = replacements
        .iter()
        .filter_map(|(edit, anchor)| removal(edit, anchor, ours));
    applied.removals = removals.collect();
    guards::check_syntax(draft, &next)?;
    applied.undo.extend(drop_outgrown_placeholders(&mut next));
    *draft = next;
    Ok(applied)
}

/// A section of the refined copy that now has text no longer says that it is empty.
fn drop_outgrown_placeholders(draft: &mut Draft<'_>) -> Vec<Hunk> {
    let (path, mut hunks) = (draft.home(), Vec::new());
    while draft.is_copy()
        && let Some(old) = draft.get(&path).cloned()
        && let Some(line) = outgrown_placeholder(&old)
    {
        splice::remove(draft, &path, line..=line);
        hunks.extend(draft.get(&path).and_then(|new| Hunk::between(Some(&old), new)));
    }
    hunks
}

/// None for an edit that goes at the end. A new file has nothing to anchor on.
fn find_anchor(draft: &Draft<'_>, answer: &Answer, edit: &Edit) -> Result<Option<Anchor>, String> {
    let Some(document) = draft.get(&edit.path).filter(|_| edit.action != Action::Append) else {
        return Ok(None);
    };
    let asked_in = draft.editable(&answer.question.path).filter(|it| it.path == edit.path);
    anchor::locate(document, edit, asked_in.and_then(|it| answer.question.locate(it))).map(Some)
}

/// Makes one edit, and returns what it replaced.
fn splice_in(draft: &mut Draft<'_>, edit: &Edit, anchor: Option<Anchor>) -> Option<Anchor> {
    match &anchor {
        None => splice::append(draft, edit),
        Some(anchor) if edit.action == Action::InsertAfter => splice::insert_after(draft, edit, anchor),
        Some(anchor) => splice::replace(draft, edit, anchor),
    }
    anchor.filter(|_| edit.action == Action::Replace)
}

/// Whether the file has each of the anchor's lines as often as it had.
fn is_only_moved(anchor: &Anchor, old: Option<&Document>, new: Option<&Document>) -> bool {
    let (Some(old), Some(new)) = (old, new) else {
        return false;
    };
    let count = |document: &Document, line: &str| document.numbered().filter(|(_, it)| it.trim() == line).count();
    let lines = anchor.whole_lines();
    let mut with_text = lines.lines().map(str::trim).filter(|line| !line.is_empty());
    with_text.all(|line| (1..=count(new, line)).contains(&count(old, line)))
}

/// None if the edit keeps the words, or if they were ours.
fn removal(edit: &Edit, anchor: &Anchor, ours: &[String]) -> Option<Removal> {
    let (old, new) = (squash(&anchor.words), squash(&edit.text));
    let is_ours = |line: &str| line.is_empty() || is_nothing_yet(line) || ours.iter().any(|own| own == line);
    if new.contains(&old) || anchor.whole_lines().lines().all(is_ours) {
        return None;
    }
    let path = edit.path.clone();
    Some(Removal { path, old, new })
}

/// Whether `passage` says what the answer does.
pub fn restates(answer: &Answer, passage: &str) -> bool {
    facts::first_lost(&answer.text, passage).is_none() && covered(&keywords(&answer.text), &keywords(passage)) >= 0.5
}

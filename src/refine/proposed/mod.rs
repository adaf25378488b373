//! Applies the edits that a model proposes for one answer, if they pass the guards. Refusals go back to the model.

mod edit;
mod facts;
mod guards;
mod splice;

pub use edit::{Action, Edit};

use super::draft::Draft;
use crate::interview::answer::Answer;
use crate::spec::words::{covered, keywords};

const MAX_EDITS: usize = 10;

/// Applies all of `edits` or none. `superseded` are the lines written for the answer that this one replaces.
pub fn apply(draft: &mut Draft<'_>, answer: &Answer, edits: &[Edit], superseded: &[String]) -> Result<(), String> {
    if edits.is_empty() || edits.len() > MAX_EDITS {
        return Err(format!("an answer needs between 1 and {MAX_EDITS} edits"));
    }
    let mut next = draft.clone();
    for edit in edits {
        guards::check_text(&next, edit)?;
        guards::check_nothing_invented(draft, answer, edit)?;
        apply_one(&mut next, answer, edit, superseded)?;
    }
    guards::check_nothing_lost(answer, edits)?;
    for document in next.documents() {
        guards::check_structure(draft.get(&document.path), document)?;
    }
    *draft = next;
    Ok(())
}

fn apply_one(draft: &mut Draft<'_>, answer: &Answer, edit: &Edit, superseded: &[String]) -> Result<(), String> {
    match (edit.action, draft.get(&edit.path)) {
        // A new file has nothing to anchor on.
        (Action::Append, _) | (_, None) => splice::append(draft, edit),
        (Action::InsertAfter, Some(document)) => {
            let anchor = splice::locate(document, edit)?;
            splice::insert_after(draft, edit, &anchor);
        }
        (Action::Replace, Some(document)) => {
            let anchor = splice::locate(document, edit)?;
            guards::check_replacement(&answer.question, edit, &anchor, superseded)?;
            splice::replace(draft, edit, &anchor);
        }
    }
    Ok(())
}

/// Whether `passage` says what the answer does.
pub fn restates(answer: &Answer, passage: &str) -> bool {
    facts::first_lost(&answer.text, passage).is_none() && covered(&keywords(&answer.text), &keywords(passage)) >= 0.5
}

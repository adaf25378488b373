//! What follows the first sentence in the outcome of `done` and `preview`.

use super::comments;
use super::markdown::{bullets, plain};
use crate::bot::plan::Plan;
use crate::messages::message;
use crate::spec::language::Language;

/// The outcome is stored in the status comment, and shares a comment with a patch.
const MOST_BYTES: usize = 7000;

/// The plan's notes, then what to look at in its diff.
pub fn details(language: Language, plan: &Plan) -> String {
    let (mut items, mut bytes) = (Vec::new(), 0);
    for pointer in &plan.to_review {
        let item = plain(&pointer.text);
        bytes += item.len();
        if bytes > MOST_BYTES {
            let count = plan.to_review.len() - items.len();
            items.push(message!(language, "notes-left-out", count));
            break;
        }
        items.push(item);
    }
    let notes = comments::notes(&plan.notes);
    if items.is_empty() {
        return notes;
    }
    let heading = message!(language, "review-heading");
    format!("{}\n\n{heading}\n\n{}", notes.trim_end(), bullets(items))
}

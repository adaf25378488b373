//! Takes out what was written for an answer that has been withdrawn or changed, behind the gate.

use super::gate::{Gate, Outcome};
use crate::interview::record::Place;
use crate::interview::thread::Thread;
use crate::messages::message;
use crate::refine;
use crate::refine::draft::Draft;
use crate::refine::undo::{self, Hunk};

/// Returns the hunks that could not be reversed. None if the result does not pass, and then the draft is as it was.
pub async fn take_back(
    draft: &mut Draft<'_>,
    thread: &Thread,
    hunks: &[Hunk],
    gate: &mut Gate<'_>,
) -> Option<Vec<Hunk>> {
    let mut next = draft.clone();
    let left = undo::reverse(&mut next, hunks);
    refine::withdraw(&mut next, &thread.question);
    if !gate.can_judge() && differ_in_a_delta(draft, &next) || gate.try_draft(&next).await != Outcome::Passed {
        return None;
    }
    *draft = next;
    Some(left)
}

fn differ_in_a_delta(old: &Draft<'_>, new: &Draft<'_>) -> bool {
    let mut paths = old.package.deltas().map(|(_, delta)| &delta.path);
    paths.any(|path| old.get(path).map(|it| &it.text) != new.get(path).map(|it| &it.text))
}

/// The lines written for a thread that are still in the draft. None count once the line with the answer has been
/// taken out, since a heading that came with it may stay.
pub fn standing<'a>(draft: &'a Draft<'_>, thread: &Thread) -> Vec<Place<'a>> {
    let Some(record) = &thread.written else {
        return Vec::new();
    };
    let as_found = record.find(&refine::homes(draft.package));
    match as_found.first().and_then(|main| draft.place_of(main.text())) {
        Some(_) => record.find(&draft.with_companions()),
        None => Vec::new(),
    }
}

/// A note on the text of a withdrawn answer that is still there, or on what it removed and is not back.
pub fn left_behind(draft: &Draft<'_>, thread: &Thread, hunks: &[Hunk]) -> Option<String> {
    let (language, label) = (draft.language, thread.question.label());
    match standing(draft, thread).first() {
        Some(place) => {
            let (path, line) = (&place.document.path, place.line);
            Some(message!(language, "note-withdrawn", label, path, line))
        }
        None => {
            let path = &hunks.first()?.path;
            Some(message!(language, "note-not-undone", label, path))
        }
    }
}

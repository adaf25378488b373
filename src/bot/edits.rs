//! What a model's committed edits removed and left at fault, kept for the check.

use super::plan::Plan;
use super::snapshot::PullSnapshot;
use super::spec::Spec;
use crate::engine::{About, Pointer, is_in_no_file};
use crate::formats::ledger::{Ledger, StoredEdits, StoredFault};
use crate::github::{Annotation, Level};
use crate::spec::text::digest;

/// Replaces what is kept for each question that the plan revised.
pub fn record(ledger: &mut Ledger, plan: &Plan) {
    for (post, revision) in &plan.revisions {
        let edits = of_question(&revision.question().id, &plan.to_review);
        if edits == StoredEdits::default() {
            ledger.edits.remove(post);
        } else {
            ledger.edits.insert(*post, edits);
        }
    }
}

fn of_question(id: &str, pointers: &[Pointer]) -> StoredEdits {
    let mut edits = StoredEdits::default();
    for Pointer { text, about } in pointers {
        match about {
            About::Removal { question_id } if question_id == id => edits.removals.push(text.clone()),
            About::Fault {
                question_id,
                path,
                line,
            } if question_id == id => edits.faults.push(StoredFault {
                path: path.clone(),
                line: digest([line]),
                text: text.clone(),
            }),
            _ => {}
        }
    }
    edits
}

/// Each removal, with the answer that it was made for.
pub fn removals(snapshot: &PullSnapshot) -> Vec<&str> {
    let all = snapshot.specs.iter().flat_map(|spec| standing(spec, &snapshot.ledger));
    all.flat_map(|edits| &edits.removals).map(String::as_str).collect()
}

/// A warning for each fault whose line nobody has changed since.
pub fn annotations(snapshot: &PullSnapshot) -> Vec<Annotation> {
    let mut annotations = Vec::new();
    for spec in &snapshot.specs {
        let faults = standing(spec, &snapshot.ledger)
            .into_iter()
            .flat_map(|edits| &edits.faults);
        annotations.extend(faults.filter_map(|fault| annotation(spec, fault)));
    }
    annotations
}

fn annotation(spec: &Spec, fault: &StoredFault) -> Option<Annotation> {
    let document = spec.package.document(&fault.path)?;
    let (line, _) = document.numbered().find(|(_, line)| digest([line]) == fault.line)?;
    Some(Annotation::new(Level::Warning, &fault.path, line, &fault.text))
}

/// The edits of the answers that are still in the spec.
fn standing<'a>(spec: &Spec, ledger: &'a Ledger) -> Vec<&'a StoredEdits> {
    spec.threads()
        .filter(|(thread, _)| thread.written.is_some() && !is_in_no_file(thread, &spec.package))
        .filter_map(|(_, post)| ledger.edits.get(&post.comment.id))
        .collect()
}

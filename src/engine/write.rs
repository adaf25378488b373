//! Writes answers back, behind the gate.

use super::gate::{Gate, Outcome};
use super::interviewer::{Interviewer, Validation};
use super::placement::{Placement, place_all, place_each, written_as_typed};
use super::pointer::{About, Pointer};
use super::take_back::{left_behind, standing, take_back};
use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::{Home, Question};
use crate::interview::record::Record;
use crate::interview::thread::Thread;
use crate::messages::message;
use crate::model::jobs::write::{Order, propose};
use crate::refine::draft::Draft;
use crate::refine::proposed::Removal;
use crate::refine::undo::Hunk;
use crate::refine::{self, archived, repair};
use crate::spec::language::Language;
use crate::spec::package::Package;
use crate::spec::text::shorten;
use std::collections::BTreeMap;

/// What reverses a model's edits, by the question's id.
pub type Undo = BTreeMap<String, Vec<Hunk>>;

#[derive(Debug, Default)]
pub struct Written {
    /// The new text of each file that changes.
    pub changes: BTreeMap<String, String>,
    /// In the order of the threads.
    pub revisions: Vec<Revision>,
    /// How many answers or withdrawals could not be written. The notes say why.
    pub held: usize,
    /// What people should know about how it went.
    pub notes: Vec<String>,
    /// What to look at in the diff: the faults that a second reading left, then each removal.
    pub to_review: Vec<Pointer>,
    pub undo: Undo,
    /// Of the result.
    pub validation: Validation,
}

/// What became of one question's text.
#[derive(Debug)]
pub enum Revision {
    Answered(Answer, Record),
    Withdrawn(Question),
}

impl Revision {
    pub fn question(&self) -> &Question {
        match self {
            Self::Answered(answer, _) => &answer.question,
            Self::Withdrawn(question) => question,
        }
    }
}

/// Whether the thread's answer was written, and its text has since left the spec.
pub fn is_in_no_file(thread: &Thread, package: &Package) -> bool {
    match (thread.answer(), &thread.written) {
        (Some(answer), Some(record)) => !thread.is_unwritten() && record.is_gone(&answer, &refine::homes(package)),
        _ => false,
    }
}

impl Interviewer<'_> {
    /// As [`Self::revise`], where no commit tells of earlier edits. The notes hold all that there is to say.
    pub async fn write_back(&self, threads: &[Thread], date: &str) -> Written {
        let mut written = self.revise(threads, date, Undo::new()).await;
        written.notes.extend(written.to_review.drain(..).map(|it| it.text));
        written
    }

    /// Brings the spec in line with the answers that are new, changed or withdrawn.
    pub async fn revise(&self, threads: &[Thread], date: &str, undo: Undo) -> Written {
        let unwritten: Vec<&Thread> = threads.iter().filter(|thread| thread.is_unwritten()).collect();
        let mut draft = refine::start(self.package, self.config.output, date);
        let mut written = Written {
            notes: self.removed_by_people(threads),
            undo,
            ..Written::default()
        };
        // Before the edits, since what an answer replaces is no drift.
        written.notes.extend(drift_of_the_copy(&draft));
        if unwritten.is_empty() {
            return written;
        }
        let mut gate = Gate::new(*self).await;
        let was_invalid = gate.is_invalid();
        self.clear_the_way(&mut draft, &unwritten, &mut gate, &mut written)
            .await;
        written.notes.extend(prepare(&mut draft, &mut gate).await);

        let orders = unwritten.iter().filter_map(|thread| order(thread, &draft)).collect();
        let mut placements = self.plan(&mut draft, orders, &gate).await;
        if !place_all(&mut draft, &mut placements, &mut gate).await {
            written
                .notes
                .extend(place_each(&mut draft, &mut placements, &mut gate).await);
        }
        written.to_review = self.read_again(&mut draft, &mut placements, &mut gate).await;
        written.notes.extend(written_as_typed(&placements, draft.language));

        for placement in placements {
            written.add(placement, &draft);
        }
        let position = |revision: &Revision| threads.iter().position(|it| it.question.id == revision.question().id);
        written.revisions.sort_by_key(position);
        written.held = unwritten.len().saturating_sub(written.revisions.len());
        if !written.revisions.is_empty() {
            written.changes = draft.changes();
        }
        for (path, passage) in archived::carry_over(self.package, &written.changes).missed {
            written
                .notes
                .push(message!(draft.language, "moved-not-in-main-spec", path, passage));
        }
        if was_invalid && gate.is_invalid() && !written.changes.is_empty() {
            written.notes.push(message!(draft.language, "note-was-invalid"));
        }
        written.validation = gate.validation;
        written
    }

    /// Takes back withdrawn answers, and the earlier text of changed ones unless the rules will update it.
    async fn clear_the_way(
        &self,
        draft: &mut Draft<'_>,
        threads: &[&Thread],
        gate: &mut Gate<'_>,
        written: &mut Written,
    ) {
        for thread in threads.iter().rev() {
            let (question, is_withdrawn) = (&thread.question, thread.answer().is_none());
            let hunks = written.undo.get(&question.id).cloned().unwrap_or_default();
            let is_for_the_rules = !is_withdrawn && hunks.is_empty() && self.model.is_none();
            if thread.written.is_none() || is_for_the_rules {
                continue;
            }
            let Some(left) = take_back(draft, thread, &hunks, gate).await else {
                let label = question.label();
                let note = is_withdrawn.then(|| message!(draft.language, "note-withdrawal-held", label));
                written.notes.extend(note);
                continue;
            };
            if is_withdrawn {
                written.notes.extend(left_behind(draft, thread, &left));
                written.revisions.push(Revision::Withdrawn(question.clone()));
                written.undo.remove(&question.id);
            } else {
                written.undo.insert(question.id.clone(), left);
            }
        }
    }

    /// The orders with the model's edits. Those come first, since they were made for the files as they are now.
    async fn plan(&self, draft: &mut Draft<'_>, orders: Vec<Order>, gate: &Gate<'_>) -> Vec<Placement> {
        let Some(session) = self.model.filter(|_| gate.can_judge()) else {
            return orders.into_iter().map(Placement::by_rules).collect();
        };
        let (mut suited, others): (Vec<Order>, Vec<Order>) =
            orders.into_iter().partition(|it| suits_a_model(it, draft));
        let proposal = propose(session, self.brief(&[]), draft, &suited).await;
        if let Some(layout) = &proposal.layout {
            refine::lay_out(draft, layout);
        }
        let mut placements = Vec::new();
        for accepted in proposal.accepted {
            if let Some(at) = suited
                .iter()
                .position(|it| it.answer.question.id == accepted.question_id)
            {
                placements.push(Placement::by_model(suited.remove(at), Some(accepted.edits)));
            }
        }
        placements.extend(suited.into_iter().map(|order| Placement::by_model(order, None)));
        placements.extend(others.into_iter().map(Placement::by_rules));
        placements
    }

    /// Text that a person took out is only reported.
    fn removed_by_people(&self, threads: &[Thread]) -> Vec<String> {
        let removed = threads.iter().filter(|thread| is_in_no_file(thread, self.package));
        removed
            .map(|thread| message!(self.package.language, "note-removed", label = thread.question.label()))
            .collect()
    }
}

impl Written {
    fn add(&mut self, placement: Placement, draft: &Draft<'_>) {
        self.notes.extend(placement.notes(draft));
        let Some(mut trace) = placement.trace else { return };
        let answer = placement.order.answer;
        if let Some(applied) = trace.by_model {
            let listed = applied.removals.iter();
            self.to_review.extend(listed.map(|it| Pointer {
                text: describe(draft.language, &answer, it),
                about: About::Removal {
                    question_id: answer.question.id.clone(),
                },
            }));
            self.undo
                .entry(answer.question.id.clone())
                .or_default()
                .extend(applied.undo);
        }
        // A later edit may have changed a line again.
        trace.lines.retain(|line| draft.place_of(line).is_some());
        let record = Record::new(&answer, &trace.lines);
        self.revisions.push(Revision::Answered(answer, record));
    }
}

fn describe(language: Language, answer: &Answer, removal: &Removal) -> String {
    let (path, said) = (&removal.path, shorten(&answer.text, 100));
    let (old, new) = (shorten(&removal.old, 160), shorten(&removal.new, 100));
    if new.is_empty() {
        message!(language, "review-removed", path, old, said)
    } else {
        message!(language, "review-replaced", path, old, new, said)
    }
}

fn order(thread: &Thread, draft: &Draft<'_>) -> Option<Order> {
    let earlier = standing(draft, thread).into_iter();
    Some(Order {
        answer: thread.answer()?,
        superseded: earlier.map(|place| place.text().to_owned()).collect(),
        objections: Vec::new(),
    })
}

/// Repairs what is only format, and says what the answers will meet.
async fn prepare(draft: &mut Draft<'_>, gate: &mut Gate<'_>) -> Option<String> {
    match &gate.validation {
        Validation::NotRun(reason) => Some(message!(draft.language, "note-not-validated", reason = reason.0)),
        Validation::Done(report) if !report.valid => {
            let mut repaired = draft.clone();
            let count = repair::format(&mut repaired);
            if count == 0 || gate.try_draft(&repaired).await != Outcome::Passed {
                return None;
            }
            *draft = repaired;
            Some(message!(draft.language, "note-repaired", count))
        }
        _ => None,
    }
}

/// Open questions, assumptions and restored text follow fixed rules, and so does an entry from an earlier run.
fn suits_a_model(order: &Order, draft: &Draft<'_>) -> bool {
    let question = &order.answer.question;
    let is_from_an_earlier_run = order.superseded.is_empty() && refine::has_entry(draft, question);
    matches!(order.answer.firmness, Firmness::Decided | Firmness::Excluded)
        && question.home != Home::Restore
        && !is_from_an_earlier_run
}

fn drift_of_the_copy(draft: &Draft<'_>) -> Option<String> {
    let count = refine::missing_from_copy(draft);
    (count > 0).then(|| message!(draft.language, "note-drift", count, path = draft.home()))
}

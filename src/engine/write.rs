//! Writes answers back, behind the gate.

use super::gate::{Gate, Outcome};
use super::interviewer::{Interviewer, Validation};
use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::{Home, Question};
use crate::interview::record::Record;
use crate::interview::thread::Thread;
use crate::messages::message;
use crate::model::jobs::write::{Order, propose};
use crate::refine::draft::Draft;
use crate::refine::proposed::{self, Edit};
use crate::refine::{self, Care, repair};
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Written {
    /// The new text of each file that changes.
    pub changes: BTreeMap<String, String>,
    /// In the order of the threads.
    pub revisions: Vec<Revision>,
    /// What people should know about how it went.
    pub notes: Vec<String>,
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

/// An answer on its way into the draft.
struct Placement {
    order: Order,
    edits: Option<Vec<Edit>>,
    lines: Vec<String>,
}

#[derive(Clone, Copy)]
enum Way<'a> {
    Edits(&'a [Edit]),
    Rules(Care),
}

impl Interviewer<'_> {
    /// Brings the spec in line with the answers that are new, changed or withdrawn.
    pub async fn write_back(&self, threads: &[Thread], date: &str) -> Written {
        let (unwritten, mut notes): (Vec<&Thread>, _) = (
            threads.iter().filter(|thread| thread.is_unwritten()).collect(),
            self.removed_by_people(threads),
        );
        let mut draft = refine::start(self.package, self.config.output, date);
        if unwritten.is_empty() {
            notes.extend(drift_of_the_copy(&draft));
            return Written {
                notes,
                ..Written::default()
            };
        }
        let withdrawn: Vec<&Thread> = unwritten
            .iter()
            .copied()
            .filter(|thread| thread.answer().is_none())
            .collect();
        for thread in &withdrawn {
            refine::withdraw(&mut draft, &thread.question);
        }

        let mut gate = Gate::new(*self).await;
        notes.extend(prepare(&mut draft, &mut gate).await);
        let orders = unwritten.iter().filter_map(|thread| self.order(thread)).collect();
        let mut placements = self.plan(&draft, orders, &gate).await;
        if !place_all(&mut draft, &mut placements, &mut gate).await {
            notes.extend(place_each(&mut draft, &mut placements, &mut gate).await);
        }

        notes.extend(withdrawn.iter().filter_map(|thread| self.left_behind(thread, &draft)));
        notes.extend(placements.iter().filter_map(|placement| placement.stale_text(&draft)));
        notes.extend(drift_of_the_copy(&draft));
        let revisions = unwritten.iter().map(|thread| revision(thread, &placements)).collect();
        Written {
            changes: draft.changes(),
            revisions,
            notes,
            validation: gate.validation,
        }
    }

    fn order(&self, thread: &Thread) -> Option<Order> {
        let earlier = thread
            .written
            .iter()
            .flat_map(|record| record.find(&self.package.homes()));
        Some(Order {
            answer: thread.answer()?,
            superseded: earlier.map(|place| place.text().to_owned()).collect(),
        })
    }

    /// The orders with the model's edits. Those come first, since they were made for the files as they are now.
    async fn plan(&self, draft: &Draft<'_>, mut orders: Vec<Order>, gate: &Gate<'_>) -> Vec<Placement> {
        let mut placements = Vec::new();
        if let Some(session) = self.model.filter(|_| !matches!(gate.validation, Validation::NotRun(_))) {
            let suited: Vec<&Order> = orders
                .iter()
                .filter(|order| suits_a_model(&order.answer, draft))
                .collect();
            for accepted in propose(session, self.brief(&[]), draft, &suited).await {
                let Some(at) = orders
                    .iter()
                    .position(|it| it.answer.question.id == accepted.question_id)
                else {
                    continue;
                };
                placements.push(Placement {
                    order: orders.remove(at),
                    edits: Some(accepted.edits),
                    lines: Vec::new(),
                });
            }
        }
        placements.extend(orders.into_iter().map(|order| Placement {
            order,
            edits: None,
            lines: Vec::new(),
        }));
        placements
    }

    /// Text that a person took out is only reported.
    fn removed_by_people(&self, threads: &[Thread]) -> Vec<String> {
        let is_removed = |thread: &&Thread| match (thread.answer(), &thread.written) {
            (Some(answer), Some(record)) => !thread.is_unwritten() && record.is_gone(&answer, &self.package.homes()),
            _ => false,
        };
        let note = |thread: &Thread| message!(self.package.language, "note-removed", label = thread.question.label());
        threads.iter().filter(is_removed).map(note).collect()
    }

    /// A note on the text of a withdrawn answer that could not be taken out.
    fn left_behind(&self, thread: &Thread, draft: &Draft<'_>) -> Option<String> {
        let place = *thread.written.as_ref()?.find(&self.package.homes()).first()?;
        let (label, path, line) = (thread.question.label(), &place.document.path, place.line);
        let stands = draft.get(path)?.text.contains(place.text());
        stands.then(|| message!(draft.language, "note-withdrawn", label, path, line))
    }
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

/// Open questions, assumptions and restored text follow fixed rules.
fn suits_a_model(answer: &Answer, draft: &Draft<'_>) -> bool {
    matches!(answer.firmness, Firmness::Decided | Firmness::Excluded)
        && answer.question.home != Home::Restore
        && !refine::has_entry(draft, &answer.question)
}

/// Writes all answers for the cost of one validation. False if the result does not pass.
async fn place_all(draft: &mut Draft<'_>, placements: &mut [Placement], gate: &mut Gate<'_>) -> bool {
    let mut whole = draft.clone();
    for placement in placements {
        let lines = placement
            .ways(gate)
            .into_iter()
            .find_map(|way| placement.apply(&mut whole, way));
        placement.lines = lines.unwrap_or_default();
    }
    let has_passed = gate.try_draft(&whole).await == Outcome::Passed;
    if has_passed {
        *draft = whole;
    }
    has_passed
}

/// Writes each answer in the boldest way that passes, and returns a note for each that became a note.
async fn place_each(draft: &mut Draft<'_>, placements: &mut [Placement], gate: &mut Gate<'_>) -> Vec<String> {
    let mut notes = Vec::new();
    for placement in placements {
        for way in placement.ways(gate) {
            let mut next = draft.clone();
            let Some(lines) = placement.apply(&mut next, way) else {
                continue;
            };
            let outcome = gate.try_draft(&next).await;
            if matches!(way, Way::Rules(Care::NotesOnly)) {
                notes.push(message!(
                    draft.language,
                    "note-demoted",
                    label = placement.order.answer.question.label()
                ));
            } else if outcome != Outcome::Passed {
                continue;
            }
            *draft = next;
            placement.lines = lines;
            break;
        }
    }
    notes
}

impl Placement {
    /// From the boldest to the safest. Without a validator, nothing that it reads may change.
    fn ways(&self, gate: &Gate<'_>) -> Vec<Way<'_>> {
        let mut ways = Vec::new();
        if !matches!(gate.validation, Validation::NotRun(_)) {
            ways.extend(self.edits.as_deref().map(Way::Edits));
            ways.push(Way::Rules(Care::Usual));
        }
        ways.push(Way::Rules(Care::NotesOnly));
        ways
    }

    /// Writes the answer and returns its new lines, unless the guards refuse the edits.
    fn apply(&self, draft: &mut Draft<'_>, way: Way<'_>) -> Option<Vec<String>> {
        let (before, answer) = (draft.clone(), &self.order.answer);
        match way {
            Way::Rules(care) => refine::write(draft, answer, care),
            Way::Edits([]) => {}
            Way::Edits(edits) => {
                proposed::apply(draft, answer, edits, &self.order.superseded).ok()?;
                refine::log(draft, answer);
            }
        }
        Some(draft.added_since(&before).into_iter().map(|(_, line)| line).collect())
    }

    /// A note when the rules wrote a new answer and could not take the earlier one out.
    fn stale_text(&self, draft: &Draft<'_>) -> Option<String> {
        let Order { answer, superseded } = &self.order;
        let stands = |line: &String| {
            draft
                .documents()
                .iter()
                .any(|it| it.text.lines().any(|kept| kept == line))
        };
        let is_stale = self.edits.is_none()
            && !superseded.is_empty()
            && superseded.iter().all(stands)
            && !superseded.concat().contains(&answer.text);
        is_stale.then(|| message!(draft.language, "note-stale", label = answer.question.label()))
    }
}

fn revision(thread: &Thread, placements: &[Placement]) -> Revision {
    match placements
        .iter()
        .find(|placement| placement.order.answer.question.id == thread.question.id)
    {
        Some(Placement { order, lines, .. }) => {
            Revision::Answered(order.answer.clone(), Record::new(&order.answer, lines))
        }
        None => Revision::Withdrawn(thread.question.clone()),
    }
}

fn drift_of_the_copy(draft: &Draft<'_>) -> Option<String> {
    let count = refine::missing_from_copy(draft);
    (count > 0).then(|| message!(draft.language, "note-drift", count, path = draft.home()))
}

//! Has the result read a second time, gives its faults one repair, and names those that remain.

use super::gate::{Gate, Outcome};
use super::interviewer::Interviewer;
use super::placement::{Placement, Trace};
use super::pointer::{About, Pointer};
use crate::interview::answer::Firmness;
use crate::messages::message;
use crate::model::Session;
use crate::model::jobs::reread::{self, Fault, Kind, Subject};
use crate::model::jobs::write::{Order, left_out, propose_repairs};
use crate::refine::draft::Draft;
use crate::refine::proposed::{self, Edit};
use crate::spec::requirement::lines_of_names;
use crate::spec::text::shorten;

impl Interviewer<'_> {
    /// One line for each fault that remains.
    pub(super) async fn read_again(
        &self,
        draft: &mut Draft<'_>,
        placements: &mut [Placement],
        gate: &mut Gate<'_>,
    ) -> Vec<Pointer> {
        let is_due = !draft.changes().is_empty() && !subjects(placements).is_empty();
        let Some(session) = self.model.filter(|_| is_due) else {
            return Vec::new();
        };
        let Some(mut faults) = self.faults(session, draft, placements).await else {
            return vec![Pointer::on_the_reading(message!(draft.language, "review-not-read"))];
        };
        let unseen = left_out(session, draft).into_iter();
        let mut lines: Vec<Pointer> = unseen
            .map(|path| Pointer::on_the_reading(message!(draft.language, "review-companion-not-read", path)))
            .collect();
        if gate.can_judge() && self.repair(session, draft, placements, &faults, gate).await {
            match self.faults(session, draft, placements).await {
                Some(remaining) => faults = remaining,
                None => lines.push(Pointer::on_the_reading(message!(
                    draft.language,
                    "review-repair-not-read"
                ))),
            }
        }
        lines.extend(faults.iter().map(|fault| point_at(draft, fault)));
        lines
    }

    async fn faults(&self, session: &Session<'_>, draft: &Draft<'_>, placements: &[Placement]) -> Option<Vec<Fault>> {
        let subjects = subjects(placements);
        session.attempt(reread::faults(session, self.brief(&[]), draft, &subjects).await)
    }

    /// Whether any repair passed the guards and the gate.
    async fn repair(
        &self,
        session: &Session<'_>,
        draft: &mut Draft<'_>,
        placements: &mut [Placement],
        faults: &[Fault],
        gate: &mut Gate<'_>,
    ) -> bool {
        let orders: Vec<Order> = placements.iter().filter_map(|it| repair_order(it, faults)).collect();
        let repairs = propose_repairs(session, self.brief(&[]), draft, &orders).await;
        let mut has_changed = false;
        for accepted in repairs {
            let found = placements
                .iter_mut()
                .find(|it| it.order.answer.question.id == accepted.question_id);
            if let Some(placement) = found {
                has_changed |= amend(draft, placement, &accepted.edits, gate).await;
            }
        }
        has_changed
    }
}

/// The answers that the spec must now agree with.
fn subjects(placements: &[Placement]) -> Vec<Subject<'_>> {
    let mut subjects = Vec::new();
    for Placement { order, trace, .. } in placements {
        if let (Some(trace), Firmness::Decided | Firmness::Excluded) = (trace, order.answer.firmness) {
            subjects.push(Subject {
                answer: &order.answer,
                added: &trace.lines,
                removals: trace
                    .by_model
                    .as_ref()
                    .map(|it| it.removals.as_slice())
                    .unwrap_or_default(),
            });
        }
    }
    subjects
}

fn repair_order(placement: &Placement, faults: &[Fault]) -> Option<Order> {
    let answer = &placement.order.answer;
    let own = faults.iter().filter(|fault| fault.question_id == answer.question.id);
    let objections: Vec<String> = own.map(Fault::for_the_writer).collect();
    let trace = placement.trace.as_ref().filter(|_| !objections.is_empty())?;
    Some(Order {
        answer: answer.clone(),
        superseded: trace.lines.clone(),
        objections,
    })
}

/// False if the guards or the gate refuse the edits.
async fn amend(draft: &mut Draft<'_>, placement: &mut Placement, edits: &[Edit], gate: &mut Gate<'_>) -> bool {
    let Some(Trace { lines, by_model }) = &mut placement.trace else {
        return false;
    };
    let mut next = draft.clone();
    let Ok(applied) = proposed::amend(&mut next, &placement.order.answer, edits, lines) else {
        return false;
    };
    if gate.try_draft(&next).await != Outcome::Passed {
        return false;
    }
    lines.retain(|line| next.place_of(line).is_some());
    lines.extend(next.added_since(draft).into_iter().map(|(_, line)| line));
    let all = by_model.get_or_insert_default();
    all.undo.extend(applied.undo);
    all.removals.extend(applied.removals);
    *draft = next;
    true
}

fn point_at(draft: &Draft<'_>, fault: &Fault) -> Pointer {
    let line = draft.get(&fault.path).map_or("", |document| document.line(fault.line));
    Pointer {
        text: describe(draft, fault),
        about: About::Fault {
            question_id: fault.question_id.clone(),
            path: fault.path.clone(),
            line: line.to_owned(),
        },
    }
}

fn describe(draft: &Draft<'_>, fault: &Fault) -> String {
    let (language, path, line, said) = (draft.language, &fault.path, fault.line, shorten(&fault.said, 100));
    let quote = shorten(&fault.quote, 160);
    match fault.kind {
        Kind::Invented => message!(language, "review-invented", path, line, said, quote),
        Kind::Chat => message!(language, "review-chat", path, line, said, quote),
        Kind::Lost => message!(language, "review-lost", path, line, said, quote),
        Kind::Contradicts if is_on_a_name(draft, fault) => {
            let quote = quote.trim_start_matches(['#', ' ']);
            message!(language, "review-false-name", path, line, said, quote)
        }
        Kind::Contradicts => message!(language, "review-contradicts", path, line, said, quote),
    }
}

/// Whether the fault is in the name of a requirement or scenario, which no edit may change.
fn is_on_a_name(draft: &Draft<'_>, fault: &Fault) -> bool {
    let names = draft.get(&fault.path).map(lines_of_names);
    names.is_some_and(|lines| lines.contains(&fault.line))
}

//! Puts each answer into the draft, in the boldest way that passes the gate.

use super::gate::{Gate, Outcome};
use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::Home;
use crate::messages::message;
use crate::model::jobs::write::Order;
use crate::refine::draft::Draft;
use crate::refine::proposed::{self, Applied, Edit};
use crate::refine::{self, Care};
use crate::spec::language::Language;
use crate::spec::text::re;
use crate::spec::text::{shorten, without_stop};
use crate::spec::words::length;

/// Fewer words lean on the question: "Refuse it."
const FEWEST_WORDS_OF_A_RULE: usize = 8;

/// An answer on its way into the draft.
pub struct Placement {
    pub order: Order,
    edits: Option<Vec<Edit>>,
    /// How far the rules may go when there are no edits, or those fail.
    care: Care,
    /// None while the answer is in no file.
    pub trace: Option<Trace>,
}

/// What writing an answer did to the draft.
pub struct Trace {
    pub lines: Vec<String>,
    /// None if the rules wrote it.
    pub by_model: Option<Applied>,
}

#[derive(Clone, Copy)]
enum Way<'a> {
    Edits(&'a [Edit]),
    Rules(Care),
}

/// Writes all answers for the cost of one validation. False if the result does not pass.
pub async fn place_all(draft: &mut Draft<'_>, placements: &mut [Placement], gate: &mut Gate<'_>) -> bool {
    let (mut whole, mut traces) = (draft.clone(), Vec::new());
    for placement in placements.iter() {
        let ways = placement.ways(gate);
        traces.push(ways.into_iter().find_map(|way| placement.apply(&mut whole, way)));
    }
    if gate.try_draft(&whole).await != Outcome::Passed {
        return false;
    }
    *draft = whole;
    for (placement, trace) in placements.iter_mut().zip(traces) {
        placement.trace = trace;
    }
    true
}

/// Writes one answer at a time, and returns a note for each that became a note or could not be written.
pub async fn place_each(draft: &mut Draft<'_>, placements: &mut [Placement], gate: &mut Gate<'_>) -> Vec<String> {
    let mut notes = Vec::new();
    for placement in placements {
        let (trace, note) = placement.place(draft, gate).await;
        placement.trace = trace;
        notes.extend(note);
    }
    notes
}

impl Placement {
    pub fn by_rules(order: Order) -> Self {
        Self {
            order,
            edits: None,
            care: Care::Usual,
            trace: None,
        }
    }

    /// Where a model was to word the answer, the rules make no requirement of someone's chat.
    pub fn by_model(order: Order, edits: Option<Vec<Edit>>) -> Self {
        let care = if is_chat(&order.answer) {
            Care::NotesOnly
        } else {
            Care::Usual
        };
        Self {
            order,
            edits,
            care,
            trace: None,
        }
    }

    /// From the boldest to the safest. Without a validator, nothing that it reads may change.
    fn ways(&self, gate: &Gate<'_>) -> Vec<Way<'_>> {
        let mut ways = Vec::new();
        if gate.can_judge() {
            ways.extend(self.edits.as_deref().map(Way::Edits));
            ways.extend((self.care == Care::Usual).then_some(Way::Rules(Care::Usual)));
        }
        ways.push(Way::Rules(Care::NotesOnly));
        ways
    }

    async fn place(&self, draft: &mut Draft<'_>, gate: &mut Gate<'_>) -> (Option<Trace>, Option<String>) {
        let (language, label) = (draft.language, self.order.answer.question.label());
        let mut outcome = Outcome::Worse;
        for way in self.ways(gate) {
            let mut next = draft.clone();
            let Some(trace) = self.apply(&mut next, way) else {
                continue;
            };
            outcome = gate.try_draft(&next).await;
            let is_note = matches!(way, Way::Rules(Care::NotesOnly));
            if outcome == Outcome::Passed || is_note && outcome == Outcome::NotRun {
                *draft = next;
                let is_demoted = is_note && self.care == Care::Usual;
                return (
                    Some(trace),
                    is_demoted.then(|| message!(language, "note-demoted", label)),
                );
            }
        }
        let note = match outcome {
            Outcome::Unreadable(problem) => {
                message!(language, "note-unreadable", label, problem = problem.to_string())
            }
            _ => message!(language, "note-held", label),
        };
        (None, Some(note))
    }

    /// Writes the answer, unless the guards refuse the edits.
    fn apply(&self, draft: &mut Draft<'_>, way: Way<'_>) -> Option<Trace> {
        let (before, answer) = (draft.clone(), &self.order.answer);
        let by_model = match way {
            Way::Rules(care) => {
                refine::write(draft, answer, care);
                None
            }
            Way::Edits([]) => Some(Applied::default()),
            Way::Edits(edits) => {
                let applied = proposed::apply(draft, answer, edits, &self.order.superseded).ok()?;
                refine::log(draft, answer);
                Some(applied)
            }
        };
        let lines = draft.added_since(&before).into_iter().map(|(_, line)| line).collect();
        Some(Trace { lines, by_model })
    }

    /// What people should know when the rules wrote the answer.
    pub fn notes(&self, draft: &Draft<'_>) -> Vec<String> {
        let Some(trace) = self.trace.as_ref().filter(|trace| trace.by_model.is_none()) else {
            return Vec::new();
        };
        let Order { answer, superseded, .. } = &self.order;
        let (language, label, mut notes) = (draft.language, answer.question.label(), Vec::new());
        if self.care == Care::NotesOnly && !trace.lines.is_empty() {
            notes.push(message!(language, "note-as-said", label));
        }
        let all_stand = !superseded.is_empty() && superseded.iter().all(|line| draft.place_of(line).is_some());
        if all_stand && !superseded.concat().contains(&answer.text) {
            notes.push(message!(language, "note-stale", label));
        }
        for (path, line, task) in refine::stale_tasks(draft, answer) {
            notes.push(message!(language, "task-may-be-stale", path, line, task, label));
        }
        notes
    }
}

/// One note for the answers that the rules wrote in people's own words, where no other note says so.
pub fn written_as_typed(placements: &[Placement], language: Language) -> Option<String> {
    let by_rules = |it: &&Placement| it.trace.as_ref().is_some_and(|trace| trace.by_model.is_none());
    let labels: Vec<String> = placements
        .iter()
        .filter(by_rules)
        .filter(|it| it.care == Care::Usual && is_chat(&it.order.answer))
        .map(|it| format!("“{}”", shorten(it.order.answer.question.label(), 60)))
        .collect();
    (!labels.is_empty()).then(|| message!(language, "written-as-typed", labels = labels.join(", ")))
}

/// Whether it is none of these: an option's text, a bare figure, a sentence written out in full, a model's statement.
fn is_chat(answer: &Answer) -> bool {
    let (question, text) = (&answer.question, without_stop(&answer.text));
    let is_option = question.options.iter().any(|option| without_stop(&option.text) == text);
    let is_figure = text.starts_with(|c: char| c.is_ascii_digit()) && length(text) <= 3;
    let is_a_sentence = re!(r"^\p{Lu}[^\n]*\.$").is_match(&answer.text) && length(text) >= FEWEST_WORDS_OF_A_RULE;
    let is_clean = is_option || is_figure || is_a_sentence || answer.typed.is_some();
    answer.firmness == Firmness::Decided && question.home != Home::Restore && !is_clean
}

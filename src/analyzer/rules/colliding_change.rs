//! Another open change that rewrites the same requirement. Whichever is archived later wins.

use crate::analyzer::limits::MOST_OF_A_KIND;
use crate::analyzer::reading::Reading;
use crate::interview::question::{Priority, Question, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::document::Document;
use crate::spec::language::Language;
use crate::spec::layout::Target;
use crate::spec::requirement::{Operation, Requirement, requirements};
use crate::spec::text::{bare, shorten};
use crate::spec::words::words;
use std::collections::HashSet;

/// How many other changes are asked about unprompted.
const MOST_CHANGES: usize = 2;
const SUBJECT_CHARS: usize = 90;

struct Collision<'a> {
    ours: &'a Requirement<'a>,
    /// The id of the other change.
    change: String,
    /// Whether the other text says anything that ours, and the main spec, do not.
    adds_text: bool,
}

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let package = reading.package;
    let all = package
        .neighbours
        .iter()
        .flat_map(|neighbour| collisions(reading, neighbour));
    let (mut questions, mut changes) = (Vec::new(), HashSet::new());
    for collision in all.take(MOST_OF_A_KIND) {
        // The order of two changes is one decision, and a change that names the other has seen it coming.
        let is_first = collision.adds_text && changes.insert(collision.change.clone());
        let is_foreseen = package.documents.iter().any(|own| own.text.contains(&collision.change));
        let is_news = is_first && !is_foreseen && changes.len() <= MOST_CHANGES;
        let priority = if is_news { Priority::High } else { Priority::OnRequest };
        questions.push(ask(reading.language, &collision, priority));
    }
    questions
}

/// Our requirements that another change's `delta` rewrites in other words.
fn collisions<'a>(reading: &'a Reading<'a>, delta: &Document) -> Vec<Collision<'a>> {
    let Some(other) = Target::containing(&delta.path) else {
        return Vec::new();
    };
    let change = other.as_change().map_or("", |(_, id)| id);
    let capability = other.capability(&delta.path);
    let is_same_capability =
        |ours: &Requirement<'_>| reading.package.target.capability(&ours.document.path) == capability;
    let main = capability.and_then(|name| reading.package.main_spec(name));
    let current = main.map(requirements).unwrap_or_default();
    let mut found = Vec::new();
    for theirs in requirements(delta) {
        let ours = reading
            .requirements
            .iter()
            .find(|ours| are_rivals(ours, &theirs) && is_same_capability(ours));
        if let Some(ours) = ours {
            let is_in_main = current.iter().any(|it| it.name == theirs.name && contains(it, &theirs));
            found.push(Collision {
                ours,
                change: change.to_owned(),
                adds_text: !is_in_main && !contains(ours, &theirs),
            });
        }
    }
    found
}

/// Whether every word of `part`, with its numbers and negations, is in `whole`.
fn contains(whole: &Requirement<'_>, part: &Requirement<'_>) -> bool {
    let known: HashSet<String> = words(&whole.text()).into_iter().map(|word| word.stem).collect();
    words(&part.text()).iter().all(|word| known.contains(&word.stem))
}

fn are_rivals(ours: &Requirement<'_>, theirs: &Requirement<'_>) -> bool {
    ours.operation == Operation::Modified
        && theirs.operation == Operation::Modified
        && ours.name == theirs.name
        && bare(&ours.text()) != bare(&theirs.text())
}

fn ask(language: Language, collision: &Collision<'_>, priority: Priority) -> Question {
    let (ours, id) = (collision.ours, collision.change.as_str());
    let name = shorten(&ours.name, SUBJECT_CHARS);
    let options = [
        message!(language, "gap-collision-option-theirs-first", id),
        message!(language, "gap-collision-option-ours-first", id),
    ];
    Question::new(
        Rule::CollidingChange,
        &format!("{id} {name}"),
        Topic::Operations,
        priority,
    )
    .asks(
        message!(language, "gap-collision-ask", id, name),
        message!(language, "gap-collision-why"),
        message!(language, "gap-collision-title", id, name),
    )
    .offers(&options, message!(language, "gap-collision-because"))
    .at(ours.document, ours.first, &[&ours.name])
}

/// A block that is behind the main spec has to be mended first. Whether it then still collides is asked afterwards.
pub fn wait_behind_dropped_text(questions: &mut [Question]) {
    let place = |question: &Question| (question.path.clone(), question.line);
    let dropped = questions
        .iter()
        .filter(|it| it.rule == Rule::DroppedText && it.is_weighty());
    let stale: Vec<(String, usize)> = dropped.map(place).collect();
    for question in questions {
        if question.rule == Rule::CollidingChange && stale.contains(&place(question)) {
            question.priority = Priority::OnRequest;
        }
    }
}

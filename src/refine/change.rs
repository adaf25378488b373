//! Merges an answer into an OpenSpec change or main spec. Only confirmed behaviour goes into a delta spec.

use super::care::Care;
use super::draft::Draft;
use super::placement::Placement;
use super::prose::inline;
use super::section::Section;
use super::{blank, delta, entry, tasks};
use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::{Home, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::schema::Part;
use crate::spec::text::re;
use crate::spec::words::length;

pub fn write(draft: &mut Draft<'_>, answer: &Answer, care: Care) {
    let question = &answer.question;
    match answer.firmness {
        Firmness::Open if entry::is_listed_as_open(question) => {}
        Firmness::Open if question.home == Home::Proposal => add_item(draft, Part::Proposal, Section::Open, answer),
        Firmness::Open => add_item(draft, Part::Design, Section::Open, answer),
        Firmness::Assumed => add_item(draft, Part::Design, Section::Assumptions, answer),
        Firmness::Excluded => add_item(draft, Part::Proposal, Section::Excluded, answer),
        Firmness::Decided => write_decided(draft, answer, care),
    }
}

fn add_item(draft: &mut Draft<'_>, part: Part, section: Section, answer: &Answer) {
    if let Some(path) = draft.package.path_for(part) {
        entry::add_item(draft, &path, section, answer);
    }
}

fn write_decided(draft: &mut Draft<'_>, answer: &Answer, care: Care) {
    let placement = match care {
        Care::Usual => place_at_home(draft, answer),
        Care::NotesOnly => Placement::Unplaced,
    };
    if placement == Placement::Unplaced {
        add_note(draft, answer);
    }
}

/// Fills the question's blanks, then adds what its home calls for.
fn place_at_home(draft: &mut Draft<'_>, answer: &Answer) -> Placement {
    let in_blanks = blank::fill_instead_of_entry(draft, answer);
    match answer.question.home {
        Home::Behaviour => add_behaviour(draft, answer, in_blanks),
        Home::Restore if answer.choice.as_deref() == Some("A") => delta::restore(draft, &answer.question),
        Home::Restore => Placement::Unplaced,
        Home::Tasks if draft.package.path_for(Part::Tasks).is_none() => Placement::Unplaced,
        Home::Tasks => add_task(draft, answer),
        Home::Proposal | Home::Design => in_blanks,
    }
}

fn add_behaviour(draft: &mut Draft<'_>, answer: &Answer, in_blanks: Placement) -> Placement {
    let is_only_a_value = answer.question.rule == Rule::Marker || length(&answer.text) <= 4;
    if in_blanks == Placement::Written && is_only_a_value {
        return Placement::Written;
    }
    if delta::add_scenario(draft, answer) == Placement::Written {
        return Placement::Written;
    }
    if draft.package.schema.has_deltas() && delta::add_capability(draft, answer) == Placement::Written {
        return Placement::Written;
    }
    in_blanks
}

fn add_task(draft: &mut Draft<'_>, answer: &Answer) -> Placement {
    // The number of a task that exists is a note, not a new task.
    if re!(r"(?i)^(task )?[0-9.]+$").is_match(&answer.text) {
        return Placement::Unplaced;
    }
    let label = inline(answer.question.label());
    let task = message!(draft.language, "writing-task", label, text = inline(&answer.text));
    tasks::add(draft, &task, &answer.question.subject);
    Placement::Written
}

fn add_note(draft: &mut Draft<'_>, answer: &Answer) {
    let topic = answer.question.category;
    if answer.question.home == Home::Proposal {
        add_item(draft, Part::Proposal, proposal_section(topic), answer);
    } else if let Some(design) = draft.package.path_for(Part::Design) {
        entry::add_decision(draft, &design, design_section(topic), answer);
    }
}

fn proposal_section(topic: Topic) -> Section {
    match topic {
        Topic::Goals => Section::Goals,
        Topic::Operations => Section::Rollout,
        Topic::Acceptance => Section::Risks,
        _ => Section::Scope,
    }
}

fn design_section(topic: Topic) -> Section {
    match topic {
        Topic::FailureModes | Topic::Complexity => Section::Failures,
        Topic::Data => Section::Data,
        Topic::Interfaces => Section::Interfaces,
        Topic::Security => Section::Security,
        Topic::Operations => Section::Operations,
        Topic::Acceptance => Section::Testing,
        _ => Section::Decisions,
    }
}

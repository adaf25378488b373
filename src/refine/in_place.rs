//! Edits a single spec where it stands, in the habits of Spec Kit and Kiro.

use super::care::Care;
use super::draft::Draft;
use super::numbered::{self, Family};
use super::placement::Placement;
use super::prose::inline;
use super::section::{Section, add_under};
use super::shape::Heads;
use super::{blank, bugfix, clarifications, entry};
use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::{Home, Question};
use crate::interview::topic::Topic;
use crate::spec::document::Document;
use crate::spec::format::Format;
use crate::spec::requirement::requirements;

pub fn write(draft: &mut Draft<'_>, answer: &Answer, care: Care) {
    let path = draft.home();
    match answer.firmness {
        Firmness::Open if entry::is_listed_as_open(&answer.question) => {}
        Firmness::Open => entry::add_item(draft, &path, Section::Open, answer),
        Firmness::Assumed => entry::add_item(draft, &path, Section::Assumptions, answer),
        Firmness::Excluded => entry::add_item(draft, &path, Section::Excluded, answer),
        Firmness::Decided if care == Care::NotesOnly => entry::add_decision(draft, &path, Section::Decisions, answer),
        Firmness::Decided => write_decided(draft, &path, answer),
    }
    if answer.firmness != Firmness::Open {
        clarifications::log(draft, answer);
    }
}

fn write_decided(draft: &mut Draft<'_>, path: &str, answer: &Answer) {
    if blank::fill(draft, answer, Care::Usual) == Placement::Written {
        return;
    }
    if add_to_template(draft, path, answer) == Placement::Written {
        return;
    }
    match section_for(&answer.question) {
        Section::Decisions => entry::add_decision(draft, path, Section::Decisions, answer),
        section => entry::add_item(draft, path, section, answer),
    }
}

fn section_for(question: &Question) -> Section {
    match question.category {
        Topic::Goals => Section::Goals,
        Topic::Scope => Section::Scope,
        Topic::Acceptance => Section::Testing,
        Topic::FailureModes | Topic::Complexity => Section::EdgeCases,
        _ if question.home == Home::Behaviour => Section::Requirements,
        _ => Section::Decisions,
    }
}

/// Adds to one of the lists that Spec Kit's and Kiro's templates have for behaviour and goals.
fn add_to_template(draft: &mut Draft<'_>, path: &str, answer: &Answer) -> Placement {
    if answer.question.home == Home::Behaviour {
        return add_behaviour(draft, path, answer);
    }
    if answer.question.category == Topic::Goals {
        return numbered::add(draft, path, Family::SuccessCriteria, answer);
    }
    Placement::Unplaced
}

/// Kiro's own lists come before any ids that a Kiro spec has as well.
fn add_behaviour(draft: &mut Draft<'_>, path: &str, answer: &Answer) -> Placement {
    let is_written = bugfix::add_clause(draft, path, answer) == Placement::Written
        || draft.package.format == Format::Kiro && add_criterion(draft, path, answer) == Placement::Written
        || numbered::add(draft, path, Family::Requirements, answer) == Placement::Written;
    if is_written {
        return Placement::Written;
    }
    add_criterion(draft, path, answer)
}

/// Adds an acceptance criterion to the Kiro requirement that the question stands in.
fn add_criterion(draft: &mut Draft<'_>, path: &str, answer: &Answer) -> Placement {
    let heading = draft
        .get(path)
        .and_then(|document| criteria_heading(document, &answer.question));
    let Some(heading) = heading else {
        return Placement::Unplaced;
    };
    let heads = Heads::of(draft.language, &answer.question);
    let head = if !answer.text.contains("SHALL") {
        heads.duty
    } else if heads.when.is_empty() {
        heads.item
    } else {
        heads.criterion
    };
    add_under(draft, path, heading, &[format!("{head}{}", inline(&answer.text))]);
    Placement::Written
}

/// The index of the last heading in the requirement that the question stands in.
fn criteria_heading(document: &Document, question: &Question) -> Option<usize> {
    let line = question.locate(document)?;
    let requirement = requirements(document)
        .into_iter()
        .find(|requirement| requirement.holds(line))?;
    document
        .blocks
        .iter()
        .rposition(|block| block.level().is_some() && requirement.holds(block.first))
}

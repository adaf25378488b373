//! Edits a single spec where it stands, in the habits of Spec Kit and Kiro.

use super::care::Care;
use super::draft::Draft;
use super::placement::Placement;
use super::prose::inline;
use super::section::{Section, add_under};
use super::shape::Heads;
use super::{blank, clarifications, entry};
use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::{Home, Question};
use crate::interview::topic::Topic;
use crate::spec::document::{Block, Document, Kind};
use crate::spec::requirement::requirements;
use crate::spec::text::re;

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
        if add_numbered(draft, path, "FR", answer) == Placement::Written {
            return Placement::Written;
        }
        return add_criterion(draft, path, answer);
    }
    if answer.question.category == Topic::Goals {
        return add_numbered(draft, path, "SC", answer);
    }
    Placement::Unplaced
}

/// Adds the next free `FR-` or `SC-` item after the last one.
fn add_numbered(draft: &mut Draft<'_>, path: &str, family: &str, answer: &Answer) -> Placement {
    let Some(document) = draft.get(path) else {
        return Placement::Unplaced;
    };
    let last = document
        .blocks
        .iter()
        .rposition(|block| is_numbered_item(block, family));
    let Some(last) = last else { return Placement::Unplaced };
    let highest = document
        .blocks
        .iter()
        .filter_map(|block| number_and_width(block, family))
        .max();
    let Some((highest, width)) = highest else {
        return Placement::Unplaced;
    };
    let bullet = bullet_of(document.line(document.blocks[last].first));
    let head = Heads::of(draft.language, &answer.question).numbered;
    let line = format!(
        "{bullet}**{family}-{:0width$}{head}{}",
        highest + 1,
        inline(&answer.text)
    );
    let after = item_end(document, last);
    draft.insert(path, after, &[line]);
    Placement::Written
}

fn is_numbered_item(block: &Block, family: &str) -> bool {
    block.kind == Kind::Item && block.depth == 1 && number_and_width(block, family).is_some()
}

/// The number in an id of `family` that the block starts with, and how many digits it is written with.
fn number_and_width(block: &Block, family: &str) -> Option<(usize, usize)> {
    let found = re!(r"^([A-Z]+)-([0-9]{1,6})").captures(&block.text)?;
    if &found[1] != family {
        return None;
    }
    Some((found[2].parse().ok()?, found[2].len()))
}

fn bullet_of(line: &str) -> &str {
    re!(r"^\s*[-*+] ").find(line).map_or("- ", |bullet| bullet.as_str())
}

/// The last line of the outer list item at `index`, with all that is nested in it.
fn item_end(document: &Document, index: usize) -> usize {
    let following = document.blocks[index + 1..].iter();
    let inside = following.take_while(|block| block.depth > 1 || block.depth == 1 && block.kind != Kind::Item);
    inside.last().unwrap_or(&document.blocks[index]).last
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

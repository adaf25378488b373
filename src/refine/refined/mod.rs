//! `<name>-refined.md`: the author's whole spec in standard sections, with the answers in them.

mod compose;
mod gaps;
mod layout;
mod pieces;

pub use gaps::gaps_of_the_copy;
pub use layout::{Layout, lay_out, passages};

use super::care::Care;
use super::draft::Draft;
use super::placement::Placement;
use super::prose::inline;
use super::section::{self, Section, add_block, own_blocks};
use super::shape::Heads;
use super::{blank, entry};
use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::Home;
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::document::{Block, Document, Kind};
use crate::spec::text::{re, unpadded};
use crate::spec::words::{covered, keywords};
use std::collections::HashSet;

/// The concern that decides where data is kept. Its topic is architecture.
const STORAGE: &str = "storage-choice";

/// Starts the copy, unless it exists.
pub fn start(draft: &mut Draft<'_>) {
    let path = draft.home();
    if draft.get(&path).is_none() {
        let text = compose::compose(draft.package, &Layout::default());
        draft.put(&path, text);
    }
}

pub fn write(draft: &mut Draft<'_>, answer: &Answer, care: Care) {
    let path = draft.home();
    match answer.firmness {
        Firmness::Open if entry::is_listed_as_open(&answer.question) => {}
        Firmness::Open => add_item(draft, &path, Section::Open, answer),
        Firmness::Excluded => add_item(draft, &path, Section::WontHave, answer),
        Firmness::Assumed => add_item(draft, &path, Section::Notes, answer),
        Firmness::Decided if care == Care::NotesOnly => add_item(draft, &path, Section::Notes, answer),
        Firmness::Decided => write_decided(draft, &path, answer),
    }
}

fn write_decided(draft: &mut Draft<'_>, path: &str, answer: &Answer) {
    if blank::fill_instead_of_entry(draft, answer) == Placement::Written {
        return;
    }
    match section_for(answer) {
        Section::EdgeCases => add_edge_case(draft, path, answer),
        Section::Decisions if answer.question.rule.name() == STORAGE => {
            start_in_order(draft, path, Section::Data);
            entry::add_decision(draft, path, Section::Data, answer);
        }
        Section::Decisions => entry::add_decision(draft, path, Section::Decisions, answer),
        section => add_item(draft, path, section, answer),
    }
}

fn section_for(answer: &Answer) -> Section {
    let question = &answer.question;
    match question.category {
        Topic::Goals | Topic::Scope => Section::Overview,
        Topic::FailureModes | Topic::Complexity => Section::EdgeCases,
        Topic::Data => Section::Data,
        Topic::Security => Section::Security,
        Topic::Operations => Section::Notes,
        Topic::Acceptance => Section::Testing,
        _ if question.home == Home::Design => Section::Decisions,
        _ => pieces::priority(&format!("{} {}", answer.text, question.context)),
    }
}

fn add_item(draft: &mut Draft<'_>, path: &str, section: Section, answer: &Answer) {
    start_in_order(draft, path, section);
    entry::add_item(draft, path, section, answer);
}

/// Starts a section that was left out while it was empty, at its place in the order.
fn start_in_order(draft: &mut Draft<'_>, path: &str, section: Section) {
    let Some(document) = draft.get(path) else { return };
    if section.find(document).is_some() {
        return;
    }
    let mut from_here = compose::ORDER.into_iter().skip_while(|(known, _)| *known != section);
    let Some((_, level)) = from_here.next() else { return };
    let next = from_here.find_map(|(later, _)| later.find(document));
    let after = next.map(|index| document.blocks[index].first - 1);
    let heading = compose::heading(level, &section.title(draft.language));
    add_block(draft, path, after, vec![heading]);
}

/// An edge case is a row in a table, but text with a bar cannot stand in one.
fn add_edge_case(draft: &mut Draft<'_>, path: &str, answer: &Answer) {
    let heading = section::ensure(draft, path, Section::EdgeCases);
    match heading {
        Some(heading) if !inline(&answer.text).contains('|') => add_row(draft, path, heading, answer),
        _ => add_item(draft, path, Section::EdgeCases, answer),
    }
}

/// Adds a row to the Scenario / Handling table under a heading, or starts the table.
fn add_row(draft: &mut Draft<'_>, path: &str, heading: usize, answer: &Answer) {
    let Some(document) = draft.get(path) else { return };
    let language = draft.language;
    let header = message!(language, "writing-table-header");
    let row = format!(
        "{}{} |",
        Heads::of(language, &answer.question).row,
        inline(&answer.text)
    );
    let blocks = own_blocks(document, heading);
    if let Some(after) = table_end(document, blocks, &header) {
        draft.insert(path, after, &[row]);
        return;
    }
    let table = vec![header, "|---|---|".to_owned(), row];
    if let [only] = blocks
        && only.text == section::nothing_yet(language)
    {
        draft.replace(path, only.first, &table.join("\n"));
        return;
    }
    let after = blocks.last().unwrap_or(&document.blocks[heading]).last;
    add_block(draft, path, Some(after), table);
}

/// The last line of the table with this header.
fn table_end(document: &Document, blocks: &[Block], header: &str) -> Option<usize> {
    let from_header = blocks
        .iter()
        .skip_while(|block| unpadded(document.line(block.first)) != header);
    let last = from_header.take_while(|block| block.kind == Kind::Row).last()?;
    // The rule under the header is no block.
    let ends_in_rule = unpadded(document.line(last.first)) == header;
    Some(if ends_in_rule { last.last + 1 } else { last.last })
}

/// How many passages of the original the copy lacks.
pub fn missing(draft: &Draft<'_>) -> usize {
    if !draft.is_copy() {
        return 0;
    }
    let Some(copy) = draft.get(&draft.home()) else { return 0 };
    let present = keywords(&copy.text);
    let blocks = draft.package.documents.iter().flat_map(|original| &original.blocks);
    blocks
        .filter(|block| block.is_prose() && is_missing(&block.text, &present))
        .count()
}

fn is_missing(passage: &str, present: &HashSet<String>) -> bool {
    // In the copy, answers have taken the place of these.
    let markers = re!(r"TBD|TBC|TODO|\[NEEDS CLARIFICATION[^\]]*\]|\[[^\]:：]+[:：][^\]]*\]|待定");
    let words = keywords(&markers.replace_all(passage, " "));
    let has_new_number = words
        .difference(present)
        .any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    has_new_number || words.len() >= 3 && covered(&words, present) < 0.7
}

//! `<name>-refined.md`: the author's whole spec in standard sections, with the answers in them.

mod compose;

pub use compose::compose;

use super::draft::Draft;
use super::entry::{self, Heads};
use super::prose::inline;
use super::section::{self, Section, add_block, own_blocks};
use super::{Care, blank};
use crate::gaps::question::Home;
use crate::gaps::topic::Topic;
use crate::interview::answer::{Answer, Firmness};
use crate::spec::document::Kind;
use crate::spec::language::t;
use crate::spec::text::re;
use crate::spec::words::{covered, keywords};
use std::collections::HashSet;

pub fn write(draft: &mut Draft<'_>, answer: &Answer) {
    let (path, question) = (draft.home(), &answer.question);
    let section = match (answer.firmness, question.category) {
        (Firmness::Open, _) if question.rule == "open-question" && question.home == Home::Design => return,
        (Firmness::Open, _) => Section::Open,
        (Firmness::Excluded, _) => Section::WontHave,
        (Firmness::Assumed, _) => Section::Notes,
        _ if blank::fill(draft, answer, Care::Usual) && question.rule != "open-question" => return,
        (_, Topic::Goals | Topic::Scope) => Section::Overview,
        (_, Topic::FailureModes | Topic::Complexity) if add_row(draft, &path, answer) => return,
        (_, Topic::FailureModes | Topic::Complexity) => Section::EdgeCases,
        (_, Topic::Data) => Section::Data,
        (_, Topic::Security) => Section::Security,
        (_, Topic::Operations) => Section::Notes,
        (_, Topic::Acceptance) => Section::Testing,
        _ if question.home == Home::Design => {
            return section::add(
                draft,
                &path,
                Section::Decisions,
                &entry::decision(draft.language, answer),
            );
        }
        _ => compose::priority(&format!("{} {}", answer.text, question.context)),
    };
    start_in_order(draft, &path, section);
    section::add(draft, &path, section, &[entry::item(draft.language, answer)]);
}

/// Starts a section that was left out while it was empty, at its place in the order.
fn start_in_order(draft: &mut Draft<'_>, path: &str, section: Section) {
    let Some(document) = draft.get(path).filter(|document| section.find(document).is_none()) else {
        return;
    };
    let mut from_here = compose::ORDER.iter().skip_while(|(known, _)| *known != section);
    let Some((_, level)) = from_here.next() else { return };
    let next = from_here
        .find_map(|(later, _)| later.find(document))
        .map(|index| document.blocks[index].first - 1);
    add_block(
        draft,
        path,
        next,
        vec![format!("{} {}", "#".repeat(*level), section.title(draft.language))],
    );
}

/// Adds a row to the Scenario / Handling table. Text with a bar cannot stand in one.
fn add_row(draft: &mut Draft<'_>, path: &str, answer: &Answer) -> bool {
    let (text, language) = (inline(&answer.text), draft.language);
    let Some(heading) = section::ensure(draft, path, Section::EdgeCases).filter(|_| !text.contains('|')) else {
        return false;
    };
    let Some(document) = draft.get(path) else { return false };
    let header = t!(language, "| Scenario | Handling |", "| 场景 | 处理方式 |");
    let row = format!("{}{text} |", Heads::of(language, &answer.question).row);
    let blocks = own_blocks(document, heading);
    let table = blocks
        .iter()
        .skip_while(|block| document.line(block.first) != header)
        .take_while(|block| block.kind == Kind::Row);
    let whole = vec![header.clone(), "|---|---|".to_owned(), row.clone()];
    match (table.last(), blocks) {
        (Some(last), _) => draft.insert(
            path,
            last.last + usize::from(document.line(last.first) == header),
            &[row],
        ),
        (None, [only]) if only.text == section::nothing_yet(language) => {
            draft.replace(path, only.first, &whole.join("\n"))
        }
        _ => add_block(
            draft,
            path,
            Some(blocks.last().unwrap_or(&document.blocks[heading]).last),
            whole,
        ),
    }
    true
}

pub fn missing(draft: &Draft<'_>) -> usize {
    let Some(copy) = draft.get(&draft.home()).filter(|_| draft.is_copy()) else {
        return 0;
    };
    let present = keywords(&copy.text);
    let passages = draft
        .package
        .documents
        .iter()
        .flat_map(|original| &original.blocks)
        .filter(|block| block.is_prose());
    let is_missing = |words: &HashSet<String>| {
        let has_new_number = words
            .iter()
            .any(|word| word.starts_with(|c: char| c.is_ascii_digit()) && !present.contains(word));
        has_new_number || words.len() >= 3 && covered(words, &present) < 0.7
    };
    let answered = re!(r"TBD|TBC|TODO|\[NEEDS CLARIFICATION[^\]]*\]|待定");
    passages
        .map(|block| keywords(&answered.replace_all(&block.text, " ")))
        .filter(is_missing)
        .count()
}

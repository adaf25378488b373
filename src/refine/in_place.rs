//! Edits a single spec where it stands, in the habits of Spec Kit and Kiro.

use super::draft::Draft;
use super::entry::{self, Heads};
use super::prose::inline;
use super::section::{self, Section, add_block, add_under};
use super::{Care, blank};
use crate::gaps::question::Home;
use crate::gaps::topic::Topic;
use crate::interview::answer::{Answer, Firmness};
use crate::spec::document::{Document, Kind};
use crate::spec::requirement::requirements;
use crate::spec::text::re;
use crate::spec::words::length;

pub fn write(draft: &mut Draft<'_>, answer: &Answer) {
    let (path, question) = (draft.home(), &answer.question);
    let item = [entry::item(draft.language, answer)];
    match answer.firmness {
        Firmness::Open if question.rule == "open-question" && question.home == Home::Design => return,
        Firmness::Open => return section::add(draft, &path, Section::Open, &item),
        Firmness::Assumed => section::add(draft, &path, Section::Assumptions, &item),
        Firmness::Excluded => section::add(draft, &path, Section::Excluded, &item),
        Firmness::Decided if blank::fill(draft, answer, Care::Usual) => {}
        Firmness::Decided => decided(draft, &path, answer),
    }
    log(draft, &path, answer);
}

fn decided(draft: &mut Draft<'_>, path: &str, answer: &Answer) {
    let question = &answer.question;
    let is_placed = match (question.home, question.category) {
        (Home::Behaviour, _) => add_numbered(draft, path, "FR", answer) || add_criterion(draft, path, answer),
        (_, Topic::Goals) => add_numbered(draft, path, "SC", answer),
        _ => false,
    };
    let section = match question.category {
        _ if is_placed => return,
        Topic::Goals => Section::Goals,
        Topic::Scope => Section::Scope,
        Topic::Acceptance => Section::Testing,
        Topic::FailureModes | Topic::Complexity => Section::EdgeCases,
        _ if question.home == Home::Behaviour => Section::Requirements,
        _ => {
            return section::add(
                draft,
                path,
                Section::Decisions,
                &entry::decision(draft.language, answer),
            );
        }
    };
    section::add(draft, path, section, &[entry::item(draft.language, answer)]);
}

/// Adds the next free `FR-` or `SC-` item after the last one.
fn add_numbered(draft: &mut Draft<'_>, path: &str, family: &str, answer: &Answer) -> bool {
    let Some(document) = draft.get(path) else { return false };
    let own = |text: &str| {
        let found = re!(r"^([A-Z]+)-([0-9]{1,6})")
            .captures(text)
            .filter(|found| &found[1] == family)?;
        Some((found[2].parse::<usize>().ok()?, found[2].len()))
    };
    let items = document
        .blocks
        .iter()
        .enumerate()
        .filter(|(_, block)| block.kind == Kind::Item && block.depth == 1);
    let Some((index, last)) = items.into_iter().rfind(|(_, block)| own(&block.text).is_some()) else {
        return false;
    };
    let Some((highest, width)) = document.blocks.iter().filter_map(|block| own(&block.text)).max() else {
        return false;
    };
    let inside = document.blocks[index + 1..]
        .iter()
        .take_while(|b| b.depth > 1 || b.depth == 1 && b.kind != Kind::Item);
    let after = inside.last().unwrap_or(last).last;
    let bullet = re!(r"^\s*[-*+] ")
        .find(document.line(last.first))
        .map_or("- ", |bullet| bullet.as_str());
    let head = Heads::of(draft.language, &answer.question).numbered;
    let line = format!(
        "{bullet}**{family}-{:0width$}{head}{}",
        highest + 1,
        inline(&answer.text)
    );
    draft.insert(path, after, &[line]);
    true
}

/// Adds an acceptance criterion to the Kiro requirement that the question stands in.
fn add_criterion(draft: &mut Draft<'_>, path: &str, answer: &Answer) -> bool {
    let Some(document) = draft.get(path) else { return false };
    let Some(line) = answer.question.locate(document) else {
        return false;
    };
    let Some(requirement) = requirements(document)
        .into_iter()
        .find(|requirement| requirement.holds(line))
    else {
        return false;
    };
    let Some((heading, _)) = document
        .headings()
        .filter(|(_, heading)| requirement.holds(heading.first))
        .last()
    else {
        return false;
    };
    let heads = Heads::of(draft.language, &answer.question);
    let is_fragment = answer.text.starts_with(|c: char| c.is_ascii_digit()) || length(&answer.text) < 5;
    let head = if heads.when.is_empty() || is_fragment {
        heads.item
    } else {
        heads.criterion
    };
    add_under(draft, path, heading, &[format!("{head}{}", inline(&answer.text))]);
    true
}

pub fn log(draft: &mut Draft<'_>, path: &str, answer: &Answer) {
    if entry::is_logged(draft, &answer.question) {
        return;
    }
    let session = format!("Session {}", draft.date);
    let find_session = |document: &Document| {
        document
            .headings()
            .find(|(_, heading)| heading.text == session)
            .map(|(index, _)| index)
    };
    let Some(document) = draft.get(path) else { return };
    if find_session(document).is_none() {
        let (after, mut lines) = match Section::Clarifications.find(document) {
            Some(index) => (Some(document.section_end(index)), Vec::new()),
            None => {
                let body = re!(r"(?i)^(user scenarios|requirements)");
                let first = document
                    .headings()
                    .find(|(_, heading)| heading.level() == Some(2) && body.is_match(&heading.text));
                (
                    first.map(|(_, heading)| heading.first - 1),
                    vec!["## Clarifications".to_owned(), String::new()],
                )
            }
        };
        lines.push(format!("### {session}"));
        add_block(draft, path, after, lines);
    }
    if let Some(heading) = draft.get(path).and_then(find_session) {
        add_under(draft, path, heading, &[entry::log_line(draft.language, answer)]);
    }
}

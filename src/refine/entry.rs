//! Adds the entry for an answer, and finds it again to update or remove it.

use super::draft::Draft;
use super::placement::Placement;
use super::prose::inline;
use super::section::{self, Section};
use super::shape::{self, Heads, SCENARIO, THEN};
use super::{numbered, tasks};
use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::{Home, Question, Rule};
use crate::spec::document::Document;
use crate::spec::language::Language;
use crate::spec::text::{re, unpadded};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Entry(Firmness),
    /// A line of the clarification log.
    Log,
}

struct Found {
    path: String,
    /// The whole entry.
    lines: RangeInclusive<usize>,
    /// The line with the answer's text, and where in it the text starts.
    line: usize,
    start: usize,
    role: Role,
}

impl Found {
    fn answer_line(&self, draft: &Draft<'_>) -> String {
        unpadded(draft.get(&self.path).map_or("", |document| document.line(self.line)))
    }

    /// Whether the answer can take the place of the one that stands here.
    fn can_hold(&self, draft: &Draft<'_>, answer: &Answer) -> bool {
        let breaks_table = self.answer_line(draft).starts_with('|') && inline(&answer.text).contains('|');
        !breaks_table && (self.role == Role::Log || self.role == Role::Entry(answer.firmness))
    }
}

/// Whether the author lists the question as open, so that leaving it open needs no entry.
pub fn is_listed_as_open(question: &Question) -> bool {
    question.rule == Rule::OpenQuestion && question.home == Home::Design
}

pub fn add_item(draft: &mut Draft<'_>, path: &str, section: Section, answer: &Answer) {
    let item = shape::item(draft.language, answer);
    section::add(draft, path, section, &[item]);
}

/// Adds an item with the reason and the rejected options under it.
pub fn add_decision(draft: &mut Draft<'_>, path: &str, section: Section, answer: &Answer) {
    let mut lines = vec![shape::item(draft.language, answer)];
    lines.extend(shape::details(draft.language, answer));
    section::add(draft, path, section, &lines);
}

/// Puts the answer into the entries that its question already has. If one cannot hold it, all are removed.
pub fn update(draft: &mut Draft<'_>, answer: &Answer) -> Placement {
    let entries = find(draft, &answer.question);
    if !entries.iter().all(|entry| entry.can_hold(draft, answer)) {
        remove(draft, &answer.question);
        return Placement::Unplaced;
    }
    for entry in &entries {
        rewrite(draft, entry, answer);
    }
    if entries.iter().any(|entry| entry.role != Role::Log) {
        Placement::Written
    } else {
        Placement::Unplaced
    }
}

/// Puts the answer into the log alone, if that has its question.
pub fn update_log(draft: &mut Draft<'_>, answer: &Answer) {
    for entry in find(draft, &answer.question) {
        if entry.role == Role::Log {
            rewrite(draft, &entry, answer);
        }
    }
}

fn rewrite(draft: &mut Draft<'_>, entry: &Found, answer: &Answer) {
    let language = draft.language;
    let line = entry.answer_line(draft);
    let (head, old) = line.split_at(entry.start);
    let new = match entry.role {
        Role::Log => shape::logged(language, answer),
        Role::Entry(Firmness::Open) => shape::said_so_far(language, answer),
        Role::Entry(_) if line.starts_with('|') => {
            let later_cells = old.split_once(" |").map_or("", |(_, cells)| cells);
            format!("{} |{later_cells}", inline(&answer.text))
        }
        Role::Entry(_) => inline(&answer.text),
    };
    if old == new {
        return;
    }
    let mut lines = vec![format!("{head}{new}")];
    let has_details = *entry.lines.end() > entry.line;
    if has_details {
        draft.remove(&entry.path, entry.line + 1..=*entry.lines.end());
        lines.extend(
            shape::details(language, answer)
                .iter()
                .map(|detail| format!("  - {detail}")),
        );
    }
    draft.replace(&entry.path, entry.line, &lines.join("\n"));
}

pub fn exists(draft: &Draft<'_>, question: &Question) -> bool {
    find(draft, question).iter().any(|entry| entry.role != Role::Log)
}

pub fn is_logged(draft: &Draft<'_>, question: &Question) -> bool {
    find(draft, question).iter().any(|entry| entry.role == Role::Log)
}

pub fn remove(draft: &mut Draft<'_>, question: &Question) {
    for entry in find(draft, question) {
        draft.remove(&entry.path, entry.lines);
    }
    let scenario = Heads::of(draft.language, question).label;
    tasks::remove(draft, &scenario);
}

/// The entries for `question`. Last first, so that editing one does not move the next.
fn find(draft: &Draft<'_>, question: &Question) -> Vec<Found> {
    let heads = Heads::of(draft.language, question);
    let mut found = Vec::new();
    for document in draft.documents() {
        for block in document
            .blocks
            .iter()
            .filter(|block| block.is_prose() || block.level().is_some())
        {
            if document.line(block.first).strip_prefix(SCENARIO) == Some(heads.label.as_str()) {
                found.extend(scenario_at(document, block.first));
            } else {
                found.extend(item_at(draft.language, document, block.first, &heads));
            }
        }
    }
    found.reverse();
    found
}

/// A line with the bullet that we write, which may have given way to the file's own.
fn with_dash(line: &str) -> String {
    re!(r"^(\s*)[*+] ").replace(line, "${1}- ").into_owned()
}

/// The scenario under a heading, unless someone has added steps to it.
fn scenario_at(document: &Document, heading: usize) -> Option<Found> {
    let then = (heading + 2..=heading + 3).find(|&line| with_dash(document.line(line)).starts_with(THEN))?;
    if !document.line(then + 1).trim().is_empty() {
        return None;
    }
    let has_gap_above = heading > 1 && document.line(heading - 1).is_empty();
    let first = if has_gap_above { heading - 1 } else { heading };
    Some(Found {
        path: document.path.clone(),
        lines: first..=then,
        line: then,
        start: THEN.len(),
        role: Role::Entry(Firmness::Decided),
    })
}

/// The list item or table row on a line, with its details, if it starts with one of the heads.
fn item_at(language: Language, document: &Document, number: usize, heads: &Heads) -> Option<Found> {
    let line = unpadded(document.line(number));
    let shapes = [
        &heads.log,
        &heads.open,
        &heads.item,
        &heads.row,
        &heads.numbered,
        &heads.duty,
        &heads.criterion,
    ];
    let (head, at) = shapes
        .into_iter()
        .find_map(|head| Some((head, line.find(head.as_str())?)))?;
    let has_id = [&heads.item, &heads.numbered, &heads.duty].contains(&head) && numbered::is_only_an_id(&line[..at]);
    let firmness = firmness_shown_by(language, if has_id { "" } else { &line[..at] })?;
    let role = if *head == heads.log {
        Role::Log
    } else if *head == heads.open {
        Role::Entry(Firmness::Open)
    } else {
        Role::Entry(firmness)
    };
    let mut last = number;
    while shape::is_detail(&with_dash(document.line(last + 1))) {
        last += 1;
    }
    Some(Found {
        path: document.path.clone(),
        lines: numbered::entry_start(document, number)..=last,
        line: number,
        start: at + head.len(),
        role,
    })
}

/// The firmness that the text before a head shows. None if that text is not ours.
fn firmness_shown_by(language: Language, before_head: &str) -> Option<Firmness> {
    let prefix = re!(r"^\s*(([-*+]|[0-9]+[.)]) )?").replace(before_head, "");
    [Firmness::Decided, Firmness::Assumed, Firmness::Excluded]
        .into_iter()
        .find(|&firmness| prefix == shape::prefix(language, firmness))
}

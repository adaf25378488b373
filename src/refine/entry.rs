//! The shapes that a written answer takes. Each carries its question's label, by which it is found again.

use super::draft::Draft;
use super::prose::inline;
use crate::gaps::question::Question;
use crate::interview::answer::{Answer, Firmness};
use crate::interview::decide;
use crate::spec::document::Document;
use crate::spec::language::{Language, t};
use crate::spec::text::{re, without_stop};
use std::ops::RangeInclusive;

const OPEN: &str = "Open Question: ";
const ASSUMED: &str = "Assumption: ";

/// What stands in front of the answer's text in each shape.
pub struct Heads {
    pub label: String,
    pub when: String,
    pub item: String,
    pub row: String,
    pub numbered: String,
    pub criterion: String,
    pub log: String,
    pub open: String,
}

impl Heads {
    pub fn of(language: Language, question: &Question) -> Self {
        let clean = |text: &str| inline(text).replace("**", "");
        let (label, when, asked) = (
            clean(question.label()),
            clean(&question.when),
            inline(&question.question),
        );
        let lead = if when.is_empty() || language == Language::Zh {
            label.clone()
        } else {
            format!("When {when}")
        };
        Self {
            item: t!(language, "**{lead}:** ", "**{lead}**："),
            row: format!("| {} | ", label.replace('|', r"\|")),
            numbered: t!(language, "**: {lead}: ", "**：{lead}："),
            criterion: format!("WHEN {when} THEN "),
            log: format!("Q: {asked} → A: "),
            open: format!("{OPEN}{asked}"),
            label,
            when,
        }
    }
}

fn prefix(language: Language, firmness: Firmness) -> String {
    match firmness {
        Firmness::Assumed => ASSUMED.into(),
        Firmness::Excluded => t!(language, "Not covered: ", "不作规定："),
        Firmness::Decided | Firmness::Open => String::new(),
    }
}

/// An answer as a list item, without the marker.
pub fn item(language: Language, answer: &Answer) -> String {
    let (heads, text) = (Heads::of(language, &answer.question), inline(&answer.text));
    match answer.firmness {
        Firmness::Open => t!(
            language,
            "{} Said so far: “{text}”",
            "{} 目前的说法：“{text}”",
            heads.open
        ),
        firmness => format!("{}{}{text}", prefix(language, firmness), heads.item),
    }
}

/// A list item with the reason and the rejected options under it.
pub fn decision(language: Language, answer: &Answer) -> Vec<String> {
    let reason = decide::reason(answer).map(|reason| t!(language, "Reason: {}.", "理由：{}。", inline(reason)));
    let rejected = decide::rejected(answer).map(|option| {
        let (text, cost) = (inline(without_stop(&option.text)), inline(&option.tradeoff));
        t!(language, "Rejected: {text}. {cost}", "备选（未采纳）：{text}。{cost}")
            .trim_end()
            .to_owned()
    });
    [item(language, answer)]
        .into_iter()
        .chain(reason)
        .chain(rejected)
        .collect()
}

pub fn log_line(language: Language, answer: &Answer) -> String {
    format!(
        "{}{}{}",
        Heads::of(language, &answer.question).log,
        prefix(language, answer.firmness),
        inline(&answer.text)
    )
}

#[derive(Clone)]
struct Found {
    path: String,
    /// The whole entry.
    lines: RangeInclusive<usize>,
    /// The line with the answer's text, and where in it the text starts.
    line: usize,
    start: usize,
    firmness: Option<Firmness>,
}

/// The entries for `question`, last first. A line of the clarification log has no firmness.
fn find(draft: &Draft<'_>, question: &Question) -> Vec<Found> {
    let heads = Heads::of(draft.language, question);
    let mut found = Vec::new();
    for document in draft.documents() {
        let lines = document
            .blocks
            .iter()
            .filter(|block| block.is_prose() || block.level().is_some());
        found.extend(lines.filter_map(|block| entry_at(draft.language, document, block.first, &heads)));
    }
    found.reverse();
    found
}

fn entry_at(language: Language, document: &Document, number: usize, heads: &Heads) -> Option<Found> {
    let line = document.line(number);
    let found = |lines, line, start, firmness| {
        Some(Found {
            path: document.path.clone(),
            lines,
            line,
            start,
            firmness,
        })
    };
    if line.strip_prefix("#### Scenario: ") == Some(&heads.label) {
        let then = (number + 2..=number + 3).find(|&at| document.line(at).starts_with("- **THEN** "))?;
        let is_whole = document.line(then + 1).trim().is_empty();
        let first = number - usize::from(number > 1 && document.line(number - 1).is_empty());
        return is_whole.then(|| found(first..=then, then, "- **THEN** ".len(), Some(Firmness::Decided)))?;
    }
    let shapes = [
        &heads.log,
        &heads.open,
        &heads.item,
        &heads.row,
        &heads.numbered,
        &heads.criterion,
    ];
    let (head, at) = shapes
        .into_iter()
        .find_map(|head| Some((head, line.find(head.as_str())?)))?;
    let lead = re!(r"^\s*(([-*+]|[0-9]+[.)]) )?(\*\*[A-Z]+-[0-9]+)?").replace(&line[..at], "");
    let firmness = match [Firmness::Decided, Firmness::Assumed, Firmness::Excluded]
        .into_iter()
        .find(|&f| lead == prefix(language, f))?
    {
        _ if *head == heads.log => None,
        _ if *head == heads.open => Some(Firmness::Open),
        firmness => Some(firmness),
    };
    let is_detail =
        |at: &usize| re!(r"^\s+- (Reason: |Rejected: |理由：|备选（未采纳）：)").is_match(document.line(*at));
    let last = (number + 1..).take_while(is_detail).last().unwrap_or(number);
    found(number..=last, number, at + head.len(), firmness)
}

/// Puts the answer into the entries that its question already has. False if it needs an entry of another kind.
pub fn update(draft: &mut Draft<'_>, answer: &Answer) -> bool {
    let (entries, language, text) = (find(draft, &answer.question), draft.language, inline(&answer.text));
    let line_of =
        |draft: &Draft<'_>, entry: &Found| draft.get(&entry.path).map_or("", |d| d.line(entry.line)).to_owned();
    let firmness: Vec<Firmness> = entries.iter().filter_map(|entry| entry.firmness).collect();
    let breaks_table = text.contains('|') && entries.iter().any(|entry| line_of(draft, entry).starts_with('|'));
    if breaks_table || firmness.iter().any(|firmness| *firmness != answer.firmness) {
        remove(draft, &answer.question);
        return false;
    }
    for entry in &entries {
        let line = line_of(draft, entry);
        let (head, old) = line.split_at(entry.start);
        let new = match entry.firmness {
            None => format!("{}{text}", prefix(language, answer.firmness)),
            Some(Firmness::Open) => {
                item(language, answer)[Heads::of(language, &answer.question).open.len()..].to_owned()
            }
            _ if line.starts_with('|') => format!("{text} |"),
            _ => text.clone(),
        };
        if old == new {
            continue;
        }
        let mut lines = vec![format!("{head}{new}")];
        if *entry.lines.end() > entry.line {
            draft.remove(&entry.path, entry.line + 1..=*entry.lines.end());
            lines.extend(
                decision(language, answer)
                    .iter()
                    .skip(1)
                    .map(|detail| format!("  - {detail}")),
            );
        }
        draft.replace(&entry.path, entry.line, &lines.join("\n"));
    }
    !firmness.is_empty()
}

pub fn exists(draft: &Draft<'_>, question: &Question) -> bool {
    find(draft, question).iter().any(|entry| entry.firmness.is_some())
}

pub fn is_logged(draft: &Draft<'_>, question: &Question) -> bool {
    find(draft, question).iter().any(|entry| entry.firmness.is_none())
}

pub fn remove(draft: &mut Draft<'_>, question: &Question) {
    for entry in find(draft, question) {
        draft.remove(&entry.path, entry.lines);
    }
    super::tasks::remove(draft, &Heads::of(draft.language, question).label);
}

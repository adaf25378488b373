//! Adds behaviour to Kiro's `bugfix.md`, as the next clause of what is expected.

use super::draft::Draft;
use super::numbered::entry_end;
use super::placement::Placement;
use super::prose::inline;
use super::section::{add_block, add_under};
use super::shape::Heads;
use crate::interview::answer::Answer;
use crate::spec::document::{Document, Kind};
use crate::spec::text::re;

/// Kiro numbers the defect 1, the expected behaviour 2, and what must not change 3.
const EXPECTED: &str = "2";

/// A line that starts with a number such as `2.1`.
struct Clause<'a> {
    /// The index of its block.
    index: usize,
    line: usize,
    before: &'a str,
    group: &'a str,
    number: usize,
    after: &'a str,
}

pub fn add_clause(draft: &mut Draft<'_>, path: &str, answer: &Answer) -> Placement {
    let Some(document) = draft.get(path).filter(|it| it.name().eq_ignore_ascii_case("bugfix.md")) else {
        return Placement::Unplaced;
    };
    let heads = Heads::of(draft.language, &answer.question);
    // A bare WHEN … THEN could not be told from the author's clause on the same case.
    let head = if answer.text.contains("SHALL") {
        heads.item
    } else {
        heads.duty
    };
    let text = format!("{head}{}", inline(&answer.text));
    let heading = expected_heading(document);
    match (next_clause(document, heading), heading) {
        (Some((index, lead)), _) => {
            let (end, lines) = (entry_end(document, index), vec![format!("{lead} {text}")]);
            if document.blocks.get(index).is_some_and(|block| block.kind == Kind::Item) {
                draft.insert(path, end, &lines);
            } else {
                add_block(draft, path, Some(end), lines);
            }
        }
        (None, Some(heading)) => add_under(draft, path, heading, &[text]),
        (None, None) => return Placement::Unplaced,
    }
    Placement::Written
}

fn expected_heading(document: &Document) -> Option<usize> {
    let title = re!(r"(?i)^[0-9. ]*expected behaviou?r");
    let (index, _) = document.headings().find(|(_, heading)| title.is_match(&heading.text))?;
    Some(index)
}

/// The block that the next clause follows, and how that clause starts. Without the heading, numbers show the place.
fn next_clause(document: &Document, heading: Option<usize>) -> Option<(usize, String)> {
    let clauses = clauses(document);
    let section = heading.and_then(|index| Some(document.blocks.get(index)?.first..=document.section_end(index)));
    let last = clauses.iter().rfind(|clause| match &section {
        Some(lines) => lines.contains(&clause.line),
        None => clause.group == EXPECTED,
    })?;
    let same_group = clauses.iter().filter(|clause| clause.group == last.group);
    let next = same_group.map(|clause| clause.number).max()? + 1;
    Some((
        last.index,
        format!("{}{}.{next}{}", last.before, last.group, last.after),
    ))
}

fn clauses(document: &Document) -> Vec<Clause<'_>> {
    let mut clauses = Vec::new();
    for (index, block) in document.blocks.iter().enumerate().filter(|(_, block)| block.is_prose()) {
        clauses.extend((block.first..=block.last).filter_map(|line| clause_at(document, index, line)));
    }
    clauses
}

fn clause_at(document: &Document, index: usize, line: usize) -> Option<Clause<'_>> {
    let pattern = re!(r"^((?:[-*+] )?\**)([0-9]{1,3})\.([0-9]{1,3})([.:)*]*)\s");
    let (_, [before, group, number, after]) = pattern.captures(document.line(line))?.extract();
    let is_closed = before.ends_with("**") == after.contains("**");
    Some(Clause {
        index,
        line,
        before: if is_closed {
            before
        } else {
            before.trim_end_matches("**")
        },
        group,
        number: number.parse().ok()?,
        after,
    })
}

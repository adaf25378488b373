//! Repairs to a delta spec that are only format, and so need nobody's decision.

use super::draft::Draft;
use crate::spec::document::{Block, Document};
use crate::spec::requirement::{Requirement, requirements};
use crate::spec::text::re;

/// A line's number and its new text.
type Repair = (usize, String);

/// Fixes heading levels, full-width colons and lower-case "shall". Returns how many lines changed.
pub fn format(draft: &mut Draft<'_>) -> usize {
    let paths: Vec<String> = draft.package.deltas().map(|(_, delta)| delta.path.clone()).collect();
    let mut repaired = 0;
    for path in &paths {
        // Headings first: they decide what is a requirement.
        for find in [headings, keywords] {
            for (number, line) in draft.get(path).map(find).unwrap_or_default() {
                draft.replace(path, number, &line);
                repaired += 1;
            }
        }
    }
    repaired
}

fn headings(document: &Document) -> Vec<Repair> {
    document
        .headings()
        .filter_map(|(_, heading)| repair_heading(document, heading))
        .collect()
}

fn repair_heading(document: &Document, heading: &Block) -> Option<Repair> {
    let pattern = re!(
        r"(?i)^#{1,6}\s*(?:(requirement|scenario)\s*[:：]\s*(.+)|((?:added|modified|removed|renamed) requirements)\s*)$"
    );
    let line = document.line(heading.first);
    let found = pattern.captures(line)?;
    let keyword = found.get(1).map(|word| word.as_str().to_lowercase());
    let (marks, title) = match keyword.as_deref() {
        Some("requirement") => ("### ", format!("Requirement: {}", &found[2])),
        Some(_) => ("#### ", format!("Scenario: {}", &found[2])),
        None => ("## ", found[3].to_owned()),
    };
    if line.starts_with(marks) && !has_wide_colon_first(line) {
        return None;
    }
    Some((heading.first, format!("{marks}{title}")))
}

fn has_wide_colon_first(line: &str) -> bool {
    line.chars().find(|c| matches!(c, ':' | '：')) == Some('：')
}

fn keywords(document: &Document) -> Vec<Repair> {
    requirements(document).iter().filter_map(repair_keyword).collect()
}

/// Puts the first "shall" or "must" of a requirement in capitals, if it has none that is.
fn repair_keyword(requirement: &Requirement<'_>) -> Option<Repair> {
    let numbers = requirement.body().flat_map(|block| block.first..=block.last);
    let lines: Vec<(usize, &str)> = numbers
        .map(|number| (number, requirement.document.line(number)))
        .collect();
    if !requirement.is_live() || lines.iter().any(|(_, line)| re!("SHALL|MUST").is_match(line)) {
        return None;
    }
    let lower = re!(r"(?-u:\b)([Ss]hall|[Mm]ust)(?-u:\b)");
    let (number, line) = lines.into_iter().find(|(_, line)| lower.is_match(line))?;
    let repaired = lower.replace(line, |word: &regex::Captures<'_>| word[0].to_uppercase());
    Some((number, repaired.into_owned()))
}

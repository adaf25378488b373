//! Repairs to a delta spec that are only format, and so need nobody's decision.

use super::draft::Draft;
use crate::spec::document::Document;
use crate::spec::requirement::requirements;
use crate::spec::text::re;

/// Fixes heading levels, full-width colons and lower-case "shall". Returns how many lines changed.
pub fn format(draft: &mut Draft<'_>) -> usize {
    let paths: Vec<String> = draft.package.deltas().map(|(_, delta)| delta.path.clone()).collect();
    let mut repaired = 0;
    for path in &paths {
        for find in [headings, keywords] {
            for (number, line) in draft.get(path).map(find).unwrap_or_default() {
                draft.replace(path, number, &line);
                repaired += 1;
            }
        }
    }
    repaired
}

fn headings(document: &Document) -> Vec<(usize, String)> {
    let pattern = re!(
        r"(?i)^#{1,6}\s*(?:(requirement|scenario)\s*[:：]\s*(.+)|((?:added|modified|removed|renamed) requirements)\s*)$"
    );
    let repair = |(_, heading): (usize, &crate::spec::document::Block)| {
        let line = document.line(heading.first);
        let found = pattern.captures(line)?;
        let (marks, right) = match found.get(1).map(|word| word.as_str().to_lowercase()).as_deref() {
            Some("requirement") => ("### ", format!("Requirement: {}", &found[2])),
            Some(_) => ("#### ", format!("Scenario: {}", &found[2])),
            None => ("## ", found[3].to_owned()),
        };
        let has_wide_colon = line
            .find('：')
            .is_some_and(|wide| line.find(':').is_none_or(|narrow| wide < narrow));
        (!line.starts_with(marks) || has_wide_colon).then(|| (heading.first, format!("{marks}{right}")))
    };
    document.headings().filter_map(repair).collect()
}

fn keywords(document: &Document) -> Vec<(usize, String)> {
    let lower = re!(r"(?-u:\b)([Ss]hall|[Mm]ust)(?-u:\b)");
    let repair = |requirement: &crate::spec::requirement::Requirement<'_>| {
        let lines = || {
            requirement
                .body()
                .flat_map(|block| block.first..=block.last)
                .map(|number| (number, document.line(number)))
        };
        if !requirement.is_live() || lines().any(|(_, line)| re!("SHALL|MUST").is_match(line)) {
            return None;
        }
        let (number, line) = lines().find(|(_, line)| lower.is_match(line))?;
        Some((
            number,
            lower
                .replace(line, |word: &regex::Captures<'_>| word[0].to_uppercase())
                .into_owned(),
        ))
    };
    requirements(document).iter().filter_map(repair).collect()
}

//! Ids such as `FR-004`, `FR-012-03`, `REQ-1.3` and `FR_AUTH_01`, and the blocks that they name.

use super::document::{Block, Document, Kind};
use super::text::re;
use super::zone::{Zone, zone_of};
use std::collections::HashSet;

/// Families that by custom number something other than functional requirements.
const OTHER_FAMILIES: [&str; 14] = [
    "SC", "NFR", "RNF", "US", "UC", "AC", "TC", "EC", "ADR", "DEC", "OQ", "Q", "D", "T",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Id<'a> {
    pub text: &'a str,
    /// Where it starts in the text that was searched.
    pub start: usize,
    /// All before its last number: the `FR-012-` of `FR-012-03`.
    pub series: &'a str,
    pub number: usize,
    digits: usize,
}

/// An id with the block that it names.
#[derive(Debug, Clone, Copy)]
pub struct Definition<'a> {
    pub id: Id<'a>,
    pub index: usize,
    pub block: &'a Block,
}

impl<'a> Id<'a> {
    /// The `FR` of `FR-012-03`.
    pub fn family(&self) -> &'a str {
        let mut runs = self.series.split(|c: char| !c.is_ascii_uppercase());
        runs.next().unwrap_or_default()
    }

    /// Without a separator it may as well be a name, such as `S3`.
    pub fn has_separator(&self) -> bool {
        self.series.contains(['-', '_'])
    }

    /// The id with another number, written the same way.
    pub fn with_number(&self, number: usize) -> String {
        format!("{}{number:0digits$}", self.series, digits = self.digits)
    }
}

pub fn all(text: &str) -> impl Iterator<Item = Id<'_>> {
    let pattern = re!(r"(?-u:\b)([A-Z]{1,8}(?:[0-9]*[-_.][A-Z]{0,16}){0,4})([0-9]{1,6})[a-z]?(?-u:\b)");
    pattern.captures_iter(text).filter_map(|found| {
        let (whole, digits) = (found.get(0)?, found.get(2)?.as_str());
        Some(Id {
            text: whole.as_str(),
            start: whole.start(),
            series: found.get(1)?.as_str(),
            number: digits.parse().ok()?,
            digits: digits.len(),
        })
    })
}

/// The id that `text` starts with, perhaps behind a check box or a bracket.
pub fn leading(text: &str) -> Option<Id<'_>> {
    let start = re!(r"^(\[.\] )?[\[`]?").find(text)?.end();
    all(text).next().filter(|id| id.start == start)
}

/// Each id where it first leads an outer list item, a row, a heading or a line of a paragraph, in a part that binds.
pub fn definitions(document: &Document) -> Vec<Definition<'_>> {
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    for (index, block) in document.blocks.iter().enumerate() {
        let lines = match (block.kind, block.depth) {
            (Kind::Paragraph, 0) if leading(&block.text).is_some() => usize::MAX,
            (Kind::Item, 1) | (Kind::Row | Kind::Heading(2..), 0) => 1,
            _ => 0,
        };
        for id in block.text.lines().take(lines).filter_map(leading) {
            if binds(document, block, &id) && seen.insert(id.text) {
                found.push(Definition { id, index, block });
            }
        }
    }
    found
}

/// An unknown family under a heading such as "Risks" numbers just those.
fn binds(document: &Document, block: &Block, id: &Id<'_>) -> bool {
    let mut sections = document.ancestors(block).filter(|heading| heading.level() > Some(1));
    sections.all(|heading| match zone_of(&heading.text) {
        None | Some(Zone::Binding) => true,
        Some(Zone::Excluded) => false,
        Some(_) => matches!(id.family(), "FR" | "REQ" | "SC"),
    })
}

/// The functional requirements: `FR`, else `REQ`, else the largest family that is not known as something else.
pub fn requirements(document: &Document) -> Vec<Definition<'_>> {
    let mut found = definitions(document);
    let family = requirement_family(&found);
    found.retain(|it| Some(it.id.family()) == family);
    found
}

fn requirement_family<'a>(definitions: &[Definition<'a>]) -> Option<&'a str> {
    let is_used = |family: &&str| definitions.iter().any(|it| it.id.family() == *family);
    let mut others: Vec<&'a str> = definitions
        .iter()
        .filter(|it| it.id.has_separator())
        .map(|it| it.id.family())
        .filter(|family| !OTHER_FAMILIES.contains(family))
        .collect();
    let first = others.first().copied();
    others.sort_unstable();
    let groups = others.chunk_by(|a, b| a == b).filter(|group| group.len() > 1);
    let largest = groups.max_by_key(|group| (group.len(), group.first().copied() == first));
    let customary: Option<&'a str> = ["FR", "REQ"].into_iter().find(is_used);
    customary.or(largest.and_then(|group| group.first().copied()))
}

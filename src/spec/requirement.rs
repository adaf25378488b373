//! `### Requirement:` blocks and their scenarios, as OpenSpec and Kiro write them.

use super::document::{Block, Document};
use super::text::{re, squash};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Added,
    Modified,
    Removed,
    /// In a main spec or a single file.
    None,
}

#[derive(Debug, Clone)]
pub struct Scenario<'a> {
    pub name: String,
    pub first: usize,
    pub last: usize,
    pub blocks: &'a [Block],
}

#[derive(Debug, Clone)]
pub struct Requirement<'a> {
    pub document: &'a Document,
    pub name: String,
    pub operation: Operation,
    pub first: usize,
    pub last: usize,
    /// Everything under the heading.
    pub blocks: &'a [Block],
    pub scenarios: Vec<Scenario<'a>>,
}

impl<'a> Requirement<'a> {
    /// What stands between the heading and the first scenario.
    pub fn body(&self) -> impl Iterator<Item = &'a Block> + use<'a> {
        self.blocks
            .iter()
            .take_while(|block| block.level().is_none())
            .filter(|block| block.is_prose())
    }

    pub fn text(&self) -> String {
        self.blocks
            .iter()
            .fold(self.name.clone(), |all, block| all + "\n" + &block.text)
    }

    /// Whether archiving puts its text into the main spec.
    pub fn is_live(&self) -> bool {
        matches!(self.operation, Operation::Added | Operation::Modified)
    }

    pub fn holds(&self, line: usize) -> bool {
        (self.first..=self.last).contains(&line)
    }
}

pub fn requirements(document: &Document) -> Vec<Requirement<'_>> {
    let pattern = re!(r"(?i)^(?:requirement|需求|要件)\s*(?:[0-9.]*\s*[:：]\s*(.+)|[0-9.]+\s*$)");
    let read = |(index, heading): (usize, &Block)| {
        let found = pattern.captures(&heading.text)?;
        let blocks = document.section(index);
        let inner = (index + 1..=index + blocks.len())
            .filter(|&at| document.blocks[at].level().is_some() && document.blocks[at].parent == Some(index));
        Some(Requirement {
            document,
            name: squash(found.get(1).map_or(&heading.text, |name| name.as_str())),
            operation: operation(document, heading),
            first: heading.first,
            last: document.section_end(index),
            blocks,
            scenarios: inner.map(|at| scenario(document, at)).collect(),
        })
    };
    document.headings().filter_map(read).collect()
}

/// The lines on which requirements and scenarios are named.
pub fn lines_of_names(document: &Document) -> Vec<usize> {
    let mut lines = Vec::new();
    for requirement in requirements(document) {
        lines.push(requirement.first);
        lines.extend(requirement.scenarios.iter().map(|scenario| scenario.first));
    }
    lines
}

fn scenario(document: &Document, index: usize) -> Scenario<'_> {
    let heading = &document.blocks[index];
    Scenario {
        name: squash(&re!(r"(?i)^(scenario|场景)\s*[:：]").replace(&heading.text, "")),
        first: heading.first,
        last: document.section_end(index),
        blocks: document.section(index),
    }
}

fn operation(document: &Document, heading: &Block) -> Operation {
    let section = document.ancestors(heading).find(|block| block.level() == Some(2));
    match section.map(|block| block.text.to_lowercase()).as_deref() {
        Some("added requirements") => Operation::Added,
        Some("modified requirements") => Operation::Modified,
        Some("removed requirements") => Operation::Removed,
        _ => Operation::None,
    }
}

//! A model's choice of a section for each of the author's passages. Code moves the lines, so none is reworded.

use super::compose;
use crate::refine::draft::Draft;
use crate::refine::section::{Section, nothing_yet};
use crate::spec::text::shorten;
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::HashSet;

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Layout {
    passages: Vec<Placed>,
    /// Whether an answer needs a Data Model.
    pub(super) data_model: bool,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
struct Placed {
    number: usize,
    section: Place,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Place {
    Overview,
    Requirements,
    Must,
    Should,
    PriorityNotStated,
    WontHave,
    Decisions,
    EdgeCases,
    Data,
    Security,
    Open,
    Notes,
    Testing,
}

impl Layout {
    /// None for a passage that the model left out, which stays where the rules put it.
    pub(super) fn section_of(&self, number: usize) -> Option<Section> {
        let placed = self.passages.iter().find(|it| it.number == number)?;
        Some(match placed.section {
            Place::Overview => Section::Overview,
            Place::Requirements => Section::Requirements,
            Place::Must => Section::Must,
            Place::Should => Section::Should,
            Place::PriorityNotStated => Section::Unranked,
            Place::WontHave => Section::WontHave,
            Place::Decisions => Section::Decisions,
            Place::EdgeCases => Section::EdgeCases,
            Place::Data => Section::Data,
            Place::Security => Section::Security,
            Place::Open => Section::Open,
            Place::Notes => Section::Notes,
            Place::Testing => Section::Testing,
        })
    }
}

/// Each passage's number and first words. Empty unless the copy is new and untouched.
pub fn passages(draft: &Draft<'_>) -> String {
    let Some(document) = draft.package.documents.first().filter(|_| is_fresh(draft)) else {
        return String::new();
    };
    let mut listing = String::new();
    for (piece, number) in compose::pieces_of(document).iter().zip(1usize..) {
        if piece.first <= piece.last {
            listing += &format!("{number}: {}\n", shorten(document.line(piece.first), 100));
        }
    }
    listing
}

/// Lays a new copy out again. False, and nothing changes, if it is not new or a line would be lost.
pub fn lay_out(draft: &mut Draft<'_>, layout: &Layout) -> bool {
    let path = draft.home();
    let Some(copy) = draft.get(&path).filter(|_| is_fresh(draft)) else {
        return false;
    };
    let (text, placeholder) = (compose::compose(draft.package, layout), nothing_yet(draft.language));
    let kept: HashSet<&str> = text.lines().collect();
    let is_heading = |number: usize| copy.block_at(number).is_some_and(|block| block.level().is_some());
    let is_safe = |(number, line): (usize, &str)| kept.contains(line) || line == placeholder || is_heading(number);
    if !copy.numbered().all(is_safe) {
        return false;
    }
    let lines = 1..=copy.len();
    draft.splice(&path, lines, text.trim_end_matches('\n'));
    true
}

fn is_fresh(draft: &Draft<'_>) -> bool {
    let path = draft.home();
    let is_new = draft.is_copy() && draft.package.document(&path).is_none();
    is_new
        && draft.get(&path).is_some_and(|copy| {
            let by_rules = compose::compose(draft.package, &Layout::default());
            copy.text.lines().eq(by_rules.lines())
        })
}

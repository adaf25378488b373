//! How the blocks of a document group into zones, sections and passages.

use crate::spec::document::{Block, Document, Kind};
use crate::spec::text::re;
use crate::spec::zone::{Zone, is_label, lead_zone, zone_of};

/// The level of a requirement's heading. Deeper headings open no section of their own.
const DEEPEST_SECTION: u8 = 3;

/// The zone of each block.
pub fn zones(document: &Document) -> Vec<Zone> {
    let mut zones: Vec<Zone> = Vec::with_capacity(document.blocks.len());
    let mut labelled = None;
    for block in &document.blocks {
        if block.level().is_some() {
            labelled = None;
        } else if block.kind == Kind::Paragraph && is_label(document.line(block.first)) {
            labelled = zone_of(&block.text);
        }
        let inherited = block.parent.map_or(Zone::Binding, |heading| zones[heading]);
        zones.push(zone(block, inherited, labelled));
    }
    zones
}

/// A block's zone, given that of its heading and that of the last label under the heading.
fn zone(block: &Block, inherited: Zone, labelled: Option<Zone>) -> Zone {
    match block.kind {
        Kind::Code | Kind::Quote => Zone::Reference,
        Kind::Heading(1) => Zone::Binding,
        _ if !matches!(inherited, Zone::Binding | Zone::Background) => inherited,
        Kind::Heading(_) => zone_of(&block.text).unwrap_or(inherited),
        _ => labelled.or_else(|| lead_zone(&block.text)).unwrap_or(inherited),
    }
}

pub fn opens_section(block: &Block) -> bool {
    block.level().is_some_and(|level| level <= DEEPEST_SECTION)
}

/// A passage is a paragraph, a list item with all that is under it, or a whole scenario.
pub fn opens_passage(document: &Document, block: &Block) -> bool {
    if block.level().is_some() {
        return true;
    }
    let is_outermost = block.depth <= usize::from(block.kind == Kind::Item);
    is_outermost && !document.ancestors(block).next().is_some_and(is_scenario)
}

pub fn is_scenario(block: &Block) -> bool {
    block.level().is_some() && re!(r"(?i)^(scenario|场景)").is_match(&block.text)
}

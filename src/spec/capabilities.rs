//! The capabilities that a change's proposal lists.

use super::document::{Block, Document, Kind};
use super::package::Package;
use super::schema::Part;
use super::text::re;

const MOST_UNDESCRIBED: usize = 20;

/// A capability as the proposal lists it.
pub struct Listed<'a> {
    pub name: &'a str,
    pub item: &'a Block,
    /// Whether it stands under "Modified Capabilities".
    pub is_modified: bool,
}

pub fn listed(proposal: &Document) -> Vec<Listed<'_>> {
    let blocks = proposal.blocks.iter();
    blocks.filter_map(|block| listed_in(proposal, block)).collect()
}

/// The paths of the main specs of those that have no delta. An answer may start one, which must then fit its main spec.
pub fn main_specs_without_delta(package: &Package) -> Vec<String> {
    let all = package.part(Part::Proposal).map(listed).unwrap_or_default();
    let undescribed = all.iter().filter(|it| !has_delta(package, it.name));
    undescribed
        .filter_map(|it| package.target.main_spec(it.name))
        .take(MOST_UNDESCRIBED)
        .collect()
}

fn listed_in<'a>(proposal: &Document, item: &'a Block) -> Option<Listed<'a>> {
    let heading = proposal.ancestors(item).next()?;
    if item.kind != Kind::Item || item.depth != 1 || !heading.text.to_lowercase().contains("capabilities") {
        return None;
    }
    let found = re!(r"^`([a-z0-9]+(?:[-/][a-z0-9]+)*)`").captures(&item.text)?;
    Some(Listed {
        name: found.get(1)?.as_str(),
        item,
        is_modified: heading.text.to_lowercase().contains("modified"),
    })
}

pub fn has_delta(package: &Package, name: &str) -> bool {
    let nested = format!("/{name}");
    package
        .deltas()
        .any(|(capability, _)| capability == name || capability.ends_with(&nested))
}

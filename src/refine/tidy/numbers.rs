//! Numbers a changed list as it was numbered before: counting up, or all alike.

use super::{Group, origin};
use crate::refine::draft::Lines;
use crate::spec::document::{Document, Kind};
use crate::spec::text::re;
use std::collections::BTreeMap;

pub fn renumber(new: &Document, old: &Document) -> Lines {
    let (before, mut lines) = (lists(old), Lines::new());
    for list in lists(new) {
        let renumbered = origin(&list, &before).and_then(|old| renumbered(new, &list, old));
        lines.extend(renumbered.unwrap_or_default());
    }
    lines
}

/// None if the old numbers follow no rule, or if a wider number would cut an item off from its indented lines.
fn renumbered(document: &Document, list: &Group<'_>, old: &Group<'_>) -> Option<Lines> {
    let (start, step) = rule_of(old)?;
    let mut lines = Lines::new();
    for (at, &(number, line)) in list.iter().enumerate() {
        let (own, due) = (digits(line)?, (start + at * step).to_string());
        if own.len() != due.len() && document.line(number + 1).starts_with(' ') {
            return None;
        }
        lines.insert(number, vec![line.replacen(own, &due, 1)]);
    }
    Some(lines)
}

/// The first number, and the step to each next one.
fn rule_of(list: &Group<'_>) -> Option<(usize, usize)> {
    let numbers: Vec<&str> = list.iter().filter_map(|(_, line)| digits(line)).collect();
    let start: usize = numbers.first()?.parse().ok()?;
    let fits = |step: &usize| {
        let mut all = numbers.iter().enumerate();
        all.all(|(at, number)| *number == (start + at * step).to_string())
    };
    [1, 0].into_iter().find(fits).map(|step| (start, step))
}

fn digits(line: &str) -> Option<&str> {
    Some(re!(r"^\s*([0-9]{1,9})[.)] ").captures(line)?.get(1)?.as_str())
}

/// The first lines of the items of each numbered list.
fn lists(document: &Document) -> Vec<Group<'_>> {
    let mut lists = Vec::new();
    let mut open_at_depth: BTreeMap<usize, Group<'_>> = BTreeMap::new();
    for block in &document.blocks {
        let line = document.line(block.first);
        let (is_item, is_numbered) = (block.kind == Kind::Item, digits(line).is_some());
        let closed_from = block.depth + usize::from(!is_item || is_numbered);
        lists.extend(open_at_depth.split_off(&closed_from).into_values());
        if is_item && is_numbered {
            open_at_depth.entry(block.depth).or_default().push((block.first, line));
        }
    }
    lists.extend(open_at_depth.into_values());
    lists
}

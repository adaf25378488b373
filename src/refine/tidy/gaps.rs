//! One empty line between blocks, in a file that always had it.

use crate::refine::draft::Lines;
use crate::spec::document::{Block, Document, Kind};

pub fn add_missing(new: &Document, examples: &[&Document]) -> Lines {
    if examples.iter().any(|example| !missing(example).is_empty()) {
        return Lines::new();
    }
    let with_gap = |number: usize| (number, vec![new.line(number).to_owned(), String::new()]);
    missing(new).into_iter().map(with_gap).collect()
}

pub fn drop_spare(new: &Document, examples: &[&Document]) -> Lines {
    if examples.iter().any(|example| !spare(example).is_empty()) {
        return Lines::new();
    }
    spare(new).into_iter().map(|number| (number, Vec::new())).collect()
}

/// The lines that lack an empty line under them.
fn missing(document: &Document) -> Vec<usize> {
    let pairs = document.blocks.iter().zip(document.blocks.iter().skip(1));
    pairs
        .filter(|(above, below)| above.last + 1 == below.first && belong_apart(above, below))
        .map(|(above, _)| above.last)
        .collect()
}

fn belong_apart(above: &Block, below: &Block) -> bool {
    let kinds = [above.kind, below.kind];
    let is_one_list = above.depth > 0 && below.depth > 0;
    !is_one_list && kinds != [Kind::Row; 2] && !kinds.contains(&Kind::Html) && above.kind != Kind::FrontMatter
}

/// The empty lines above another one, or at the end.
fn spare(document: &Document) -> Vec<usize> {
    let is_empty = |number: usize| document.line(number).is_empty();
    (1..=document.len())
        .filter(|&number| is_empty(number) && is_empty(number + 1) && document.block_at(number).is_none())
        .collect()
}

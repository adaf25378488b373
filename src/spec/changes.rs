//! Which lines of an edit say something new. Typo fixes, rewrapping and moves do not.

use super::package::Package;
use super::words::{is_filler, words};
use similar::{ChangeTag, TextDiff};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// Line numbers by path.
pub type Focus = BTreeMap<String, BTreeSet<usize>>;

/// The numbers of the `added` lines that hold a word which the `removed` ones do not account for.
pub fn substantive(removed: &[&str], added: &[(usize, &str)]) -> BTreeSet<usize> {
    let meaningful = |line: &str| {
        let stems = words(line).into_iter().map(|word| word.stem);
        stems
            .filter(|stem| !is_filler(stem) || matches!(stem.as_str(), "not" | "no"))
            .collect::<Vec<_>>()
    };
    let mut spare: HashMap<String, usize> = HashMap::new();
    for stem in removed.iter().flat_map(|line| meaningful(line)) {
        *spare.entry(stem).or_default() += 1;
    }
    let mut take = |stem: &String| {
        spare
            .get_mut(stem)
            .filter(|count| **count > 0)
            .map(|count| *count -= 1)
            .is_some()
    };
    let fresh: Vec<(usize, Vec<String>)> = added
        .iter()
        .map(|(number, line)| (*number, meaningful(line).into_iter().filter(|s| !take(s)).collect()))
        .collect();
    let gone: Vec<&String> = spare
        .iter()
        .filter(|(_, count)| **count > 0)
        .map(|(stem, _)| stem)
        .collect();
    let is_respelt = |stem: &String| {
        gone.len() <= 200
            && stem.len() > 2
            && stem.chars().all(|c| c.is_ascii_alphabetic())
            && gone
                .iter()
                .any(|old| strsim::damerau_levenshtein(old, stem) <= 1 + usize::from(stem.len() > 4))
    };
    fresh
        .into_iter()
        .filter(|(_, stems)| !stems.iter().all(is_respelt))
        .map(|(number, _)| number)
        .collect()
}

/// What `now` says that `before` did not.
pub fn since(before: &Package, now: &Package) -> Focus {
    let mut focus = Focus::new();
    for document in &now.documents {
        let old = before.document(&document.path).map_or("", |old| old.text.as_str());
        let diff = TextDiff::configure()
            .timeout(std::time::Duration::from_secs(1))
            .diff_lines(old, &document.text);
        let (mut removed, mut added) = (Vec::new(), Vec::new());
        for change in diff.iter_all_changes() {
            match (change.tag(), change.new_index()) {
                (ChangeTag::Delete, _) => removed.push(change.value()),
                (ChangeTag::Insert, Some(index)) => added.push((index + 1, change.value())),
                _ => {}
            }
        }
        focus.insert(document.path.clone(), substantive(&removed, &added));
    }
    focus
}

pub fn is_empty(focus: &Focus) -> bool {
    focus.values().all(BTreeSet::is_empty)
}

/// Whether a line is in focus. With no focus, every line is.
pub fn covers(focus: Option<&Focus>, path: &str, line: usize) -> bool {
    focus.is_none_or(|focus| focus.get(path).is_some_and(|lines| lines.contains(&line)))
}

//! Which lines of a spec a pull request's diff makes new. No I/O.

use crate::github::diff::{ChangedFile, FileStatus, hunks};
use crate::spec::changes::{Focus, substantive};
use crate::spec::document::Document;
use crate::spec::package::Package;
use crate::spec::requirement::requirements;
use std::collections::{BTreeSet, HashSet};

/// The lines that say something new; none when the whole spec is new. `all` are the pull request's specs.
pub fn of(package: &Package, all: &[Package], files: &[ChangedFile]) -> Option<Focus> {
    let path = package.target.path();
    let deltas: Vec<&Document> = all.iter().filter_map(|other| other.delta_for(path)).collect();
    let is_added = |document: &Document| change(files, &document.path).is_some_and(|it| it.status == FileStatus::Added);
    if deltas.is_empty() && !package.target.is_archived() && package.documents.iter().all(is_added) {
        return None;
    }
    let mut focus = Focus::new();
    for document in &package.documents {
        let mut lines = new_lines(document, change(files, &document.path));
        if package.target.is_archived() {
            narrow_archived(&mut lines, package, document, files);
        } else if !deltas.is_empty() {
            narrow_main_spec(&mut lines, document, &deltas);
        }
        focus.insert(document.path.clone(), lines);
    }
    Some(focus)
}

fn change<'a>(files: &'a [ChangedFile], path: &str) -> Option<&'a ChangedFile> {
    files.iter().find(|file| file.filename == path)
}

fn new_lines(document: &Document, change: Option<&ChangedFile>) -> BTreeSet<usize> {
    match change {
        Some(ChangedFile { patch: Some(patch), .. }) => {
            let hunks = hunks(patch);
            substantive(&hunks.removed, &hunks.added)
        }
        // GitHub leaves out the patch of a very large edit.
        Some(file) if file.changes > 0 || file.status != FileStatus::Renamed => (1..=document.len()).collect(),
        _ => BTreeSet::new(),
    }
}

/// What a change brings into a main spec is asked about in that change. The title and purpose come with it.
fn narrow_main_spec(lines: &mut BTreeSet<usize>, main: &Document, deltas: &[&Document]) {
    let all = requirements(main);
    let is_from_a_delta = |line: usize| deltas.iter().any(|delta| delta.text.contains(main.line(line).trim()));
    lines.retain(|&line| all.iter().any(|it| it.holds(line)) && !is_from_a_delta(line));
}

/// Neither ticked tasks are news, nor what a delta repeats of the main spec as it was.
fn narrow_archived(lines: &mut BTreeSet<usize>, package: &Package, document: &Document, files: &[ChangedFile]) {
    if package.is_task_list(document) {
        lines.clear();
    }
    let old = old_main_lines(package, document, files).unwrap_or_default();
    lines.retain(|&line| !old.contains(document.line(line).trim()));
}

/// The lines of a delta's main spec that the diff does not add.
fn old_main_lines(package: &Package, delta: &Document, files: &[ChangedFile]) -> Option<HashSet<String>> {
    let main = package.whole_main_spec(package.target.capability(&delta.path)?)?;
    let patch = change(files, main.target.path())?.patch.as_deref()?;
    let added: HashSet<&str> = hunks(patch).added.into_iter().map(|(_, line)| line.trim()).collect();
    let lines = main.documents.first()?.text.lines().map(str::trim);
    Some(lines.filter(|line| !added.contains(line)).map(String::from).collect())
}

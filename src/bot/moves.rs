//! Follows a question to where its spec, its file and its line are now. No I/O.

use crate::interview::question::Question;
use crate::spec::document::Document;
use crate::spec::layout::{Target, file_name};
use crate::spec::package::Package;
use crate::spec::words::{keywords, likeness};

/// In bytes. A shorter line does not tell its file from others.
const SHORTEST_LINE: usize = 9;
const LEAST_LIKENESS: f32 = 0.7;

/// The spec that a question about `target` belongs to now, with its paths brought up to date. None if there is none.
pub fn follow(question: &mut Question, target: &Target, packages: &[&Package]) -> Option<Target> {
    let package = successor(question, target, packages)?;
    let path = place(package, &question.path, &question.context);
    for blank in &mut question.blanks {
        blank.path = if blank.path == question.path {
            path.clone()
        } else {
            place(package, &blank.path, &blank.context)
        };
    }
    question.path = path;
    Some(package.target.clone())
}

/// The same spec, its archive, or else the one that has the question's line, word for word or alone in being alike.
fn successor<'a>(question: &Question, target: &Target, packages: &[&'a Package]) -> Option<&'a Package> {
    let (all, line) = (|| packages.iter().copied(), question.context.as_str());
    // Many specs have the same headings, so one of those counts only in a file of the same name.
    let could_be = |it: &Document| !line.starts_with('#') || it.name() == file_name(&question.path);
    all()
        .find(|it| it.target == *target)
        .or_else(|| all().find(|it| it.target.before_archiving().as_ref() == Some(target)))
        .or_else(|| all().find(|it| it.documents.iter().any(|own| could_be(own) && has(own, line))))
        .or_else(|| only(all().filter(|it| it.documents.iter().any(|own| has_reworded(own, line)))))
}

/// The file of `package` that holds the `line` which once stood at `path`.
fn place(package: &Package, path: &str, line: &str) -> String {
    let moved = moved_path(package, path);
    let (same, all) = (package.document(&moved), || package.documents.iter());
    let found = same
        .filter(|it| has(it, line) || has_reworded(it, line))
        .or_else(|| all().find(|it| has(it, line)))
        .or(same)
        .or_else(|| only(all().filter(|it| has_reworded(it, line))));
    found.map_or(moved, |document| document.path.clone())
}

/// Where a file of the spec is after the spec as a whole has moved.
pub fn moved_path(package: &Package, path: &str) -> String {
    if package.document(path).is_some() {
        return path.to_owned();
    }
    let home = package.target.path();
    if package.target.as_change().is_none() {
        let beside = package.context.iter().find(|it| it.name() == file_name(path));
        return beside.map_or(home, |it| it.path.as_str()).to_owned();
    }
    match Target::containing(path).and_then(|old| old.relative(path)) {
        Some(inner) => format!("{home}/{inner}"),
        None => path.to_owned(),
    }
}

fn has(document: &Document, line: &str) -> bool {
    line.len() >= SHORTEST_LINE && document.text.contains(line)
}

fn has_reworded(document: &Document, line: &str) -> bool {
    let words = keywords(line);
    let is_alike = |other: &str| likeness(&words, &keywords(other)) >= LEAST_LIKENESS;
    words.len() > 2 && document.text.lines().any(is_alike)
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}

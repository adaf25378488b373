//! Keeps a file to the habits that it had, so that a formatter or linter that passed it still does.
//!
//! [`after_edit`] runs before anything records the written lines. [`finished`] runs last and changes only padding and
//! list numbers, which those records leave out.

mod gaps;
mod numbers;
mod tables;
#[cfg(test)]
mod tests;
pub mod wrap;

use super::draft::{Draft, Lines};
use super::marks;
use crate::interview::question::{Blank, Question};
use crate::spec::document::{Block, Document, Kind};
use crate::spec::text::{capitalise, re};
use std::collections::HashSet;

/// Runs an edit by the rules, which know an entry only as one line, and tidies what it wrote.
pub fn around(draft: &mut Draft<'_>, question: &Question, edit: impl FnOnce(&mut Draft<'_>)) {
    let before = draft.clone();
    wrap::unfold_items(draft, question);
    edit(draft);
    for path in draft.writable() {
        after_edit(draft, &path, before.get(&path), &question.blanks);
    }
}

/// Tidies the lines that `old` did not have. A new file takes its habits from the files beside it.
pub fn after_edit(draft: &mut Draft<'_>, path: &str, old: Option<&Document>, blanks: &[Blank]) {
    if draft.get(path).map(|it| &it.text) == old.map(|it| &it.text) {
        return;
    }
    let package = draft.package;
    let examples: Vec<&Document> = old.map_or_else(|| package.documents.iter().collect(), |old| vec![old]);
    let known: HashSet<&str> = old
        .into_iter()
        .flat_map(|old| old.numbered().map(|(_, line)| line))
        .collect();
    if old.is_none() && examples.iter().any(|it| has_title(it)) {
        draft.rewrite(path, title);
    }
    draft.rewrite(path, |new| bullets(new, &known, &examples));
    draft.rewrite(path, |new| escapes(new, &known, &examples));
    if let Some(width) = wrap::width(package, path) {
        draft.rewrite(path, |new| wrap::long_lines(new, &known, blanks, width));
    }
    draft.rewrite(path, |new| gaps::add_missing(new, &examples));
    draft.rewrite(path, |new| gaps::drop_spare(new, &examples));
}

/// The lines that realign the tables and renumber the lists that were changed.
pub fn finished(draft: &Draft<'_>, new: &Document) -> Lines {
    let old = draft.package.document(&new.path);
    let examples: Vec<&Document> = old.map_or_else(|| draft.package.documents.iter().collect(), |old| vec![old]);
    let mut lines = tables::realign(new, &examples);
    lines.extend(old.map(|old| numbers::renumber(new, old)).unwrap_or_default());
    lines
}

fn has_title(document: &Document) -> bool {
    document.headings().any(|(_, heading)| heading.level() == Some(1))
}

/// A title from the file's name, or from its folder's if it is a `spec.md`.
fn title(new: &Document) -> Lines {
    let mut names = new.path.trim_end_matches(".md").rsplit('/');
    let name = names.find(|name| *name != "spec").filter(|_| !has_title(new));
    let lines = |name: &str| vec![format!("# {}", capitalise(name)), String::new(), new.line(1).to_owned()];
    name.map(|name| (1, lines(name))).into_iter().collect()
}

/// A line's indent and list marker, and the rest of it.
fn split_marker(line: &str) -> (&str, &str) {
    let marker = re!(r"^[ \t]*(([-*+]|[0-9]{1,9}[.)])[ \t]+)*").find(line);
    line.split_at(marker.map_or(0, |it| it.end()))
}

fn bullet_of(document: &Document, block: &Block) -> Option<char> {
    let first = document.line(block.first).trim_start().chars().next()?;
    (block.kind == Kind::Item && "-*+".contains(first)).then_some(first)
}

/// New items take the bullet that all others have.
fn bullets(new: &Document, known: &HashSet<&str>, examples: &[&Document]) -> Lines {
    let mut used: Vec<char> = Vec::new();
    for example in examples {
        used.extend(example.blocks.iter().filter_map(|block| bullet_of(example, block)));
    }
    used.dedup();
    let mut lines = Lines::new();
    let [usual] = used[..] else { return lines };
    for block in &new.blocks {
        let line = new.line(block.first);
        if let Some(own) = bullet_of(new, block).filter(|own| *own != usual && !known.contains(line)) {
            lines.insert(block.first, vec![line.replacen(own, &usual.to_string(), 1)]);
        }
    }
    lines
}

/// Each block that holds words, with its text after any list marker.
fn passages(document: &Document) -> Vec<(&Block, String)> {
    let mut passages = Vec::new();
    for block in document
        .blocks
        .iter()
        .filter(|it| it.is_prose() || it.level().is_some())
    {
        let mut lines = vec![split_marker(document.line(block.first)).1];
        lines.extend((block.first + 1..=block.last).map(|number| document.line(number)));
        passages.push((block, lines.join("\n")));
    }
    passages
}

/// Escapes the marks in new lines, but for those that the author leaves bare as well.
fn escapes(new: &Document, known: &HashSet<&str>, examples: &[&Document]) -> Lines {
    let authors: Vec<(&Block, String)> = examples.iter().copied().flat_map(passages).collect();
    let habits = marks::Habits::of(&authors.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>());
    let mut lines = Lines::new();
    for (block, text) in passages(new) {
        let escaped = format!(
            "{}{}",
            split_marker(new.line(block.first)).0,
            marks::escape(&text, &habits)
        );
        for (number, line) in (block.first..).zip(escaped.split('\n')) {
            if line != new.line(number) && !known.contains(new.line(number)) {
                lines.insert(number, vec![line.to_owned()]);
            }
        }
    }
    lines
}

/// Lines that belong together, such as a table, each with its number.
type Group<'a> = Vec<(usize, &'a str)>;

fn texts<'a>(group: &Group<'a>) -> Vec<&'a str> {
    group.iter().map(|(_, line)| *line).collect()
}

/// The old group that `new` was made from: the same one, or else the one that shares most lines with it.
fn origin<'g, 'a>(new: &Group<'_>, old: &'g [Group<'a>]) -> Option<&'g Group<'a>> {
    let own = texts(new);
    let shared = |group: &Group<'_>| group.iter().filter(|(_, line)| own.contains(line)).count();
    old.iter()
        .filter(|group| shared(group) > 0)
        .max_by_key(|group| (texts(group) == own, shared(group)))
}

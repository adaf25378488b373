//! Wraps long lines in a spec whose author wraps them.

use super::split_marker;
use crate::interview::question::{Blank, Question};
use crate::refine::draft::{Draft, Lines};
use crate::spec::document::{Block, Document, Kind};
use crate::spec::package::Package;
use crate::spec::text::re;
use std::collections::HashSet;

const USUAL_WIDTHS: [usize; 3] = [80, 100, 120];
/// A break after a shorter line was not made for its length.
const SHORTEST_FULL_LINE: usize = 60;

/// The width that the spec is wrapped at, if the file keeps to it.
pub fn width(package: &Package, path: &str) -> Option<usize> {
    let wrapped = package.documents.iter().filter(|it| has_wrapped_text(it));
    let width = wrapped.filter_map(narrowest_width).max()?;
    let own = package.document(path).map_or(Some(width), narrowest_width)?;
    Some(width.max(own))
}

fn running_text(document: &Document) -> impl Iterator<Item = &Block> {
    let blocks = document.blocks.iter();
    blocks.filter(|block| matches!(block.kind, Kind::Paragraph | Kind::Item))
}

fn has_wrapped_text(document: &Document) -> bool {
    running_text(document).any(|block| {
        let line = document.line(block.first);
        let runs_on = line.ends_with(|c: char| c.is_alphanumeric() || c == ',');
        let is_continued = document
            .line(block.first + 1)
            .trim_start()
            .starts_with(char::is_alphanumeric);
        block.last > block.first && runs_on && is_continued && line.chars().count() >= SHORTEST_FULL_LINE
    })
}

/// As for markdownlint, a line's last word may stand out.
fn narrowest_width(document: &Document) -> Option<usize> {
    let lines = running_text(document).flat_map(|block| block.first..=block.last);
    let up_to_last_word = lines.filter_map(|number| document.line(number).trim_end().rsplit_once(' '));
    let longest = up_to_last_word.map(|(start, _)| start.chars().count()).max();
    USUAL_WIDTHS.into_iter().find(|&width| longest < Some(width))
}

/// A filled blank is found again by the two ends of its line, so that line is neither broken nor joined.
fn holds_a_blank(line: &str, blanks: &[Blank]) -> bool {
    blanks.iter().any(|blank| {
        let ends = blank
            .context
            .split_once(&blank.words)
            .filter(|_| !blank.words.is_empty());
        let (before, after) = ends.unwrap_or((blank.context.trim_end(), ""));
        line.starts_with(before) && line.ends_with(after)
    })
}

pub fn long_lines(new: &Document, known: &HashSet<&str>, blanks: &[Blank], width: usize) -> Lines {
    running_text(new)
        .flat_map(|block| block.first..=block.last)
        .filter(|&number| !known.contains(new.line(number)) && !holds_a_blank(new.line(number), blanks))
        .map(|number| (number, wrapped(new.line(number), width)))
        .collect()
}

/// Breaks at spaces, but neither in a code span nor before a word that could start a block.
fn wrapped(line: &str, width: usize) -> Vec<String> {
    let (marker, text) = split_with_checkbox(line);
    let mut pieces: Vec<String> = Vec::new();
    for word in re!(r"(?:\\.|``.*?``|`[^`]*`|[^ ])+ *")
        .find_iter(text)
        .map(|it| it.as_str())
    {
        let may_lead = re!(r#"^([\p{L}("“\\]|`[^`]|\*\*\w|[0-9]+([^0-9.)]|\.[0-9]))"#).is_match(word);
        match pieces.last_mut() {
            Some(last) if !may_lead || last.ends_with("  ") || last.ends_with("\\ ") => last.push_str(word),
            _ => pieces.push(word.to_owned()),
        }
    }
    let (mut lines, mut current) = (Vec::new(), marker.to_owned());
    for piece in pieces {
        if current.len() > marker.len() && current.chars().count() + piece.trim_end().chars().count() > width {
            lines.push(current.trim_end().to_owned());
            current = marker.replace(|c: char| c != '\t', " ");
        }
        current += &piece;
    }
    lines.push(current);
    lines
}

/// Prettier aligns a task's further lines with the words after its checkbox.
fn split_with_checkbox(line: &str) -> (&str, &str) {
    let (marker, text) = split_marker(line);
    let checkbox = re!(r"^\[[ xX]\] ").find(text).filter(|_| !marker.trim().is_empty());
    line.split_at(marker.len() + checkbox.map_or(0, |it| it.end()))
}

/// Puts on one line each list item that wrapping would give back as it is, unless the question stands in it.
pub fn unfold_items(draft: &mut Draft<'_>, question: &Question) {
    for path in draft.writable() {
        if let Some(width) = width(draft.package, &path) {
            draft.rewrite(&path, |document| unfolded(document, question, width));
        }
    }
}

fn unfolded(document: &Document, question: &Question, width: usize) -> Lines {
    let is_asked_about = |line: &str| line == question.context || holds_a_blank(line, &question.blanks);
    let mut lines = Lines::new();
    for item in running_text(document).filter(|it| it.kind == Kind::Item && it.last > it.first) {
        let own: Vec<&str> = (item.first..=item.last).map(|number| document.line(number)).collect();
        let rest: Vec<&str> = own.iter().skip(1).map(|line| line.trim_start()).collect();
        let joined = format!("{} {}", document.line(item.first), rest.join(" "));
        if wrapped(&joined, width) == own && !own.iter().copied().any(is_asked_about) {
            lines.insert(item.first, vec![joined]);
            lines.extend((item.first + 1..=item.last).map(|number| (number, Vec::new())));
        }
    }
    lines
}

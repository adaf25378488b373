//! Puts an answer in the place of the marker, vague phrase or wrong number that raised its question.

use super::care::Care;
use super::draft::Draft;
use super::placement::Placement;
use super::prose::inline;
use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::{Blank, Question, Rule};
use crate::spec::document::{Document, Kind};
use crate::spec::quantity::quantities;
use crate::spec::text::{re, unpadded, without_stop};
use crate::spec::words::{covered, keywords, length};
use regex::Captures;
use std::collections::HashSet;

/// Fills each blank that it can. The answer is written only if all of them hold it.
pub fn fill(draft: &mut Draft<'_>, answer: &Answer, care: Care) -> Placement {
    let question = &answer.question;
    if answer.firmness != Firmness::Decided || care == Care::NotesOnly || question.blanks.is_empty() {
        return Placement::Unplaced;
    }
    // A model's statement of the answer is a whole sentence, which fits no blank inside another.
    if answer.typed.is_some() && question.rule != Rule::OpenQuestion {
        return Placement::Unplaced;
    }
    let text = inline(&answer.text);
    let mut placement = Placement::Written;
    for blank in &question.blanks {
        if fill_one(draft, blank, &text, question.line) == Placement::Unplaced {
            placement = Placement::Unplaced;
        }
    }
    placement
}

/// As [`fill`], but the answer to an author's open question needs an entry as well.
pub fn fill_instead_of_entry(draft: &mut Draft<'_>, answer: &Answer) -> Placement {
    let placement = fill(draft, answer, Care::Usual);
    if answer.question.rule == Rule::OpenQuestion {
        Placement::Unplaced
    } else {
        placement
    }
}

/// Gives the blank its first words back.
pub fn restore(draft: &mut Draft<'_>, question: &Question) {
    // Several blanks are numbers that disagreed, and those stay as they are.
    let [blank] = question.blanks.as_slice() else { return };
    let Some(document) = draft.editable(&blank.path) else {
        return;
    };
    if document.numbered().any(|(_, line)| line == blank.context) {
        return;
    }
    if let Some(number) = rewritten_line(document, blank) {
        let path = document.path.clone();
        draft.replace(&path, number, &blank.context);
    }
}

fn fill_one(draft: &mut Draft<'_>, blank: &Blank, text: &str, near: usize) -> Placement {
    let Some(filling) = Filling::new(blank, text) else {
        return Placement::Unplaced;
    };
    let Some(document) = draft.editable(&blank.path) else {
        return Placement::Unplaced;
    };
    if filling.stands_in(document) {
        return Placement::Written;
    }
    let Some((number, line)) = filling.edit(document, near) else {
        return Placement::Unplaced;
    };
    if !filling.keeps_structure(document, number) {
        return Placement::Unplaced;
    }
    let path = document.path.clone();
    draft.replace(&path, number, &line);
    Placement::Written
}

/// A blank with the words that go into it.
struct Filling<'a> {
    blank: &'a Blank,
    words: String,
    /// The blank's line up to the blank.
    before: &'a str,
    /// The blank's line with the words in it.
    filled: String,
    /// The keywords of the rest of the line.
    surroundings: HashSet<String>,
}

impl<'a> Filling<'a> {
    /// None if the answer would not read right there.
    fn new(blank: &'a Blank, text: &str) -> Option<Self> {
        let (before, after) = split(blank)?;
        let words = if blank.words.is_empty() {
            format!(" → {text}")
        } else if is_marker(&blank.words) {
            for_marker(before, text, after)
        } else if is_figure(&blank.words) {
            for_figure(without_stop(text))?
        } else {
            for_vague_phrase(&blank.words, without_stop(text))?
        };
        Some(Self {
            blank,
            before,
            filled: format!("{before}{words}{after}"),
            surroundings: keywords(&format!("{before} {after}")),
            words,
        })
    }

    /// Whether `line` is the blank's line, perhaps edited since.
    fn resembles(&self, line: &str) -> bool {
        self.surroundings.len() >= 3 && covered(&self.surroundings, &keywords(line)) >= 0.7
    }

    fn stands_in(&self, document: &Document) -> bool {
        if document.numbered().any(|(_, line)| line == self.filled) {
            return true;
        }
        // A line that an earlier answer filled is filled again, even where it holds the new words among the old.
        rewritten_line(document, self.blank).is_none()
            && document
                .numbered()
                .any(|(_, line)| line.contains(&self.words) && self.resembles(line))
    }

    /// The line to change and its new text: the line as it was asked about, as edited since, or as filled before.
    fn edit(&self, document: &Document, near: usize) -> Option<(usize, String)> {
        if let Some(number) = nearest(document, near, |line| line == self.blank.context) {
            return Some((number, self.filled.clone()));
        }
        let old = self.blank.words.as_str();
        if !old.is_empty()
            && let Some(number) = nearest(document, near, |line| line.contains(old) && self.resembles(line))
            && !document.line(number).contains(&format!("{old} ("))
        {
            return Some((number, document.line(number).replacen(old, &self.words, 1)));
        }
        let number = rewritten_line(document, self.blank)?;
        Some((number, self.filled.clone()))
    }

    /// Whether the words can go on a line without starting another block or table cell.
    fn keeps_structure(&self, document: &Document, number: usize) -> bool {
        let has_bar = self.words.contains('|');
        match document.block_at(number).map(|block| block.kind) {
            Some(Kind::Row) => !has_bar && !self.blank.words.is_empty(),
            Some(Kind::Paragraph | Kind::Item | Kind::Heading(1)) => {
                let starts_as_prose = re!(r"^(\p{L}|\(|[0-9]+[^0-9.)])").is_match(&self.words);
                self.before.contains(char::is_alphabetic) || starts_as_prose && !has_bar
            }
            _ => false,
        }
    }
}

fn is_marker(words: &str) -> bool {
    re!(r"^\[|^[A-Z]{3,5}$|^\?|^(?i:to be )|^待").is_match(words)
}

fn is_figure(words: &str) -> bool {
    quantities(words)
        .first()
        .is_some_and(|figure| figure.span.len() == words.len())
}

/// An answer that is only a `figure`, perhaps after a `bound`.
fn measure(phrase: &str) -> Option<Captures<'_>> {
    re!(r"(?i)^(?<bound>within |under |in under |at most |up to |every )?(?<figure>[0-9][0-9,.]* ?\S+)$")
        .captures(phrase)
}

/// A marker gives way to the answer, which goes in brackets if it would not read as part of the sentence.
fn for_marker(before: &str, text: &str, after: &str) -> String {
    let phrase = without_stop(text);
    let stands_alone = !after.contains(char::is_alphanumeric) && re!(r"(^|[-*:：|.] ?|\*\*)\s*$").is_match(before);
    if stands_alone {
        let ends_line = after.trim().is_empty();
        return if ends_line { text.to_owned() } else { phrase.to_owned() };
    }
    let is_clause =
        re!(r"(?i)^((we|i|it|they|you|there|never|always|no|drop|use|keep|just)(?-u:\b)|我|永不)").is_match(phrase);
    if is_clause || length(phrase) > 5 {
        return format!("({phrase})");
    }
    without_repeats(before, phrase, after).to_owned()
}

/// A figure gives way only to another bare figure.
fn for_figure(phrase: &str) -> Option<String> {
    let is_bare = measure(phrase)?.name("bound").is_none();
    is_bare.then(|| phrase.to_owned())
}

/// A bare measure replaces a vague phrase, and a few words go beside it. More would bury the sentence.
fn for_vague_phrase(vague: &str, phrase: &str) -> Option<String> {
    if let Some(found) = measure(phrase) {
        let figure = &found["figure"];
        // These phrases are English, so what replaces them is too.
        if re!(r"(?i)^(quickly|promptly|rapidly|in a timely|in (near )?real|as soon)").is_match(vague) {
            return Some(format!("within {figure}"));
        }
        if re!(r"(?i)^(periodically|regularly|frequently)$").is_match(vague) {
            return Some(format!("every {figure}"));
        }
        if re!(r"(?i)(time|period|while|delay|duration)$").is_match(vague) {
            return Some(phrase.to_owned());
        }
    }
    (length(phrase) <= 8).then(|| format!("{vague} ({phrase})"))
}

/// `phrase` without a first or last word that the sentence around it has already, as in "for TBD days".
fn without_repeats<'a>(before: &str, phrase: &'a str, after: &str) -> &'a str {
    let previous = before.split_whitespace().last().unwrap_or_default();
    let phrase = match phrase.split_once(' ') {
        Some((first, rest)) if first.eq_ignore_ascii_case(previous) => rest,
        _ => phrase,
    };
    match re!(r"^(.*[0-9]) ?(\p{L}+)$").captures(phrase) {
        Some(found) if after.trim_start().starts_with(&found[2]) => &phrase[..found[1].len()],
        _ => phrase,
    }
}

/// What stands before and after the blank on its line.
fn split(blank: &Blank) -> Option<(&str, &str)> {
    if blank.words.is_empty() {
        Some((blank.context.trim_end(), ""))
    } else {
        blank.context.split_once(&blank.words)
    }
}

/// The one line that still has the blank's surroundings, with other words between them.
fn rewritten_line(document: &Document, blank: &Blank) -> Option<usize> {
    let blank = &Blank {
        context: unpadded(&blank.context),
        ..blank.clone()
    };
    let (before, after) = split(blank)?;
    if length(before) + length(after) < 2 {
        return None;
    }
    let mut found = Vec::new();
    for (number, line) in document.numbered() {
        let line = unpadded(line);
        let Some(middle) = line.strip_prefix(before).and_then(|rest| rest.strip_suffix(after)) else {
            continue;
        };
        if !blank.words.is_empty() || middle.trim().is_empty() || middle.starts_with(" → ") {
            found.push(number);
        }
    }
    if let [only] = found[..] { Some(only) } else { None }
}

/// The number of the wanted line that is closest to line `near`.
fn nearest(document: &Document, near: usize, wanted: impl Fn(&str) -> bool) -> Option<usize> {
    let matches = document.numbered().filter(|(_, line)| wanted(line));
    matches
        .map(|(number, _)| number)
        .min_by_key(|number| number.abs_diff(near))
}

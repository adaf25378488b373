//! Spec Kit's marker in any language, known by its shape: `[LABEL: what is unclear]`.

use crate::analyzer::reading::Statement;
use crate::spec::text::re;

const LABEL_CHARS: usize = 40;
/// In a script without capitals, shorter labels are mostly "note", "source" or "see".
const SHORTEST_PHRASE: usize = 3;
/// A shorter note is a value, as in a tag for priority.
const SHORTEST_NOTE: usize = 4;

/// Each marker with the note inside it. `is_spec_kit` says that markers are to be expected.
pub fn find<'a>(statement: &Statement<'a>, is_spec_kit: bool) -> Vec<(regex::Match<'a>, &'a str)> {
    let text = statement.text;
    let read = |captures: regex::Captures<'a>| {
        let (found, label, note) = (captures.get(0)?, captures.get(1)?.as_str(), captures.get(2)?.as_str());
        let (before, _) = text.split_at_checked(found.start())?;
        let is_syntax = before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '[');
        let is_expected = || (is_spec_kit || statement.id().is_some()) && is_translated(statement);
        let is_marker = is_label(label) && (asks(label, note) || remarks(label, note) && is_expected());
        (is_marker && !is_syntax).then_some((found, note.trim()))
    };
    let shape = re!(r"\[([^\[\]:：]+)[:：]([^\[\]]+)\]");
    shape.captures_iter(text).filter_map(read).collect()
}

fn is_label(label: &str) -> bool {
    (2..=LABEL_CHARS).contains(&label.trim().chars().count()) && re!(r"^\p{L}[\p{L}\p{M}\s'’_-]*$").is_match(label)
}

/// A question, unless one ordinary word leads it, as in `[Dialog: Are you sure?]`.
fn asks(label: &str, note: &str) -> bool {
    let is_question = re!(r"[?？؟](\s|$)|？").is_match(note);
    is_question && (has_several_words(label) || !label.contains(char::is_lowercase))
}

/// A remark behind a whole phrase in capitals, or in a script that has none.
fn remarks(label: &str, note: &str) -> bool {
    let is_phrase = if label.contains(char::is_uppercase) {
        has_several_words(label)
    } else {
        label.trim().chars().count() >= SHORTEST_PHRASE
    };
    let letters = note.chars().filter(|c| c.is_alphabetic()).count();
    is_phrase && !label.contains(char::is_lowercase) && letters >= SHORTEST_NOTE
}

fn has_several_words(label: &str) -> bool {
    label.trim().contains([' ', '_'])
}

/// An English spec has the English marker, so a tag such as `[BREAKING CHANGE: …]` in it is something else.
fn is_translated(statement: &Statement<'_>) -> bool {
    let text = &statement.document.text;
    text.contains(|c: char| c.is_alphabetic() && !c.is_ascii())
}

//! Answers to edits to new file contents. No I/O.

mod blank;
mod change;
pub mod draft;
mod entry;
mod in_place;
pub mod patch;
pub mod proposed;
mod prose;
mod refined;
pub mod repair;
pub mod scaffold;
mod section;
mod tasks;
#[cfg(test)]
mod tests;

use crate::gaps::question::Question;
use crate::interview::answer::{Answer, Firmness};
use crate::spec::package::{Format, Package};
use draft::Draft;
use serde::Deserialize;

/// Where a single spec's answers go.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Output {
    /// In place for Spec Kit and Kiro, beside it otherwise.
    #[default]
    Auto,
    InPlace,
    Refined,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Care {
    Usual,
    /// Touch nothing that the validator reads.
    NotesOnly,
}

/// A draft of `package`. When answers go to a refined copy that does not exist yet, the draft starts it.
pub fn start<'a>(package: &'a Package, output: Output, date: &str) -> Draft<'a> {
    let is_copied = match (package.format, output) {
        (Format::OpenSpec, _) | (_, Output::InPlace) => false,
        (format, output) => format == Format::FreeForm || output == Output::Refined,
    };
    let mut draft = Draft::new(package, is_copied, date);
    if is_copied && draft.get(&draft.home()).is_none() {
        draft.put(&draft.home(), refined::compose(package));
    }
    draft
}

/// Writes an answer where an implementer will look for it, in place of an earlier one. Twice is the same as once.
pub fn write(draft: &mut Draft<'_>, answer: &Answer, care: Care) {
    if entry::update(draft, answer) {
        blank::fill(draft, answer, care);
        return;
    }
    if answer.firmness != Firmness::Decided {
        withdraw(draft, &answer.question);
    }
    match draft.package.format {
        Format::OpenSpec => change::write(draft, answer, care),
        _ if draft.is_copy() => refined::write(draft, answer),
        _ => in_place::write(draft, answer),
    }
}

/// Takes out what was written for an answer that no longer holds.
pub fn withdraw(draft: &mut Draft<'_>, question: &Question) {
    entry::remove(draft, question);
    blank::restore(draft, question);
}

/// Whether [`write`] has made an entry for the question, which it can then update.
pub fn has_entry(draft: &Draft<'_>, question: &Question) -> bool {
    entry::exists(draft, question)
}

/// Keeps the log of an in-place spec up to date with an answer that a model wrote.
pub fn log(draft: &mut Draft<'_>, answer: &Answer) {
    if draft.package.format != Format::OpenSpec && !draft.is_copy() {
        entry::update(draft, answer);
        in_place::log(draft, &draft.home(), answer);
    }
}

/// How many passages of the original its refined copy lacks, because one of them was edited since.
pub fn missing_from_copy(draft: &Draft<'_>) -> usize {
    refined::missing(draft)
}

//! Answers to edits to new file contents. No I/O.

pub mod archived;
mod blank;
mod bugfix;
mod care;
mod change;
mod clarifications;
mod companions;
mod delta;
pub mod draft;
mod entry;
mod in_place;
mod marks;
mod numbered;
mod output;
pub mod patch;
mod placement;
pub mod proposed;
mod prose;
mod refined;
pub mod repair;
pub mod scaffold;
mod section;
mod shape;
mod stale;
mod tasks;
#[cfg(test)]
mod tests;
mod tidy;
pub mod undo;

pub use care::Care;
pub use output::Output;
pub use refined::{Layout, gaps_of_the_copy, lay_out, passages};
pub use stale::stale_tasks;

use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::Question;
use crate::spec::document::Document;
use crate::spec::package::{Format, Package};
use draft::Draft;
use placement::Placement;

/// A draft of `package`. When answers go to a refined copy that does not exist yet, the draft starts it.
pub fn start<'a>(package: &'a Package, output: Output, date: &str) -> Draft<'a> {
    let mut draft = Draft::new(package, output.makes_copy_of(package.format), date);
    if draft.is_copy() {
        refined::start(&mut draft);
    }
    draft
}

/// Writes an answer where an implementer will look for it, in place of an earlier one. Twice is the same as once.
pub fn write(draft: &mut Draft<'_>, answer: &Answer, care: Care) {
    tidy::around(draft, &answer.question, |draft| place(draft, answer, care));
}

fn place(draft: &mut Draft<'_>, answer: &Answer, care: Care) {
    if entry::update(draft, answer) == Placement::Written {
        blank::fill(draft, answer, care);
        return;
    }
    if answer.firmness != Firmness::Decided {
        take_out(draft, &answer.question);
    }
    match draft.package.format {
        Format::OpenSpec => change::write(draft, answer, care),
        _ if draft.is_copy() => refined::write(draft, answer, care),
        _ => in_place::write(draft, answer, care),
    }
}

/// Takes out what was written for an answer that no longer holds.
pub fn withdraw(draft: &mut Draft<'_>, question: &Question) {
    tidy::around(draft, question, |draft| take_out(draft, question));
}

fn take_out(draft: &mut Draft<'_>, question: &Question) {
    entry::remove(draft, question);
    blank::restore(draft, question);
}

/// Whether [`write`] has made an entry for the question, which it can then update.
pub fn has_entry(draft: &Draft<'_>, question: &Question) -> bool {
    let mut unfolded = draft.clone();
    tidy::wrap::unfold_items(&mut unfolded, question);
    entry::exists(&unfolded, question)
}

/// Keeps the log of an in-place spec up to date with an answer that a model wrote.
pub fn log(draft: &mut Draft<'_>, answer: &Answer) {
    if draft.package.format != Format::OpenSpec && !draft.is_copy() {
        tidy::around(draft, &answer.question, |draft| {
            entry::update_log(draft, answer);
            clarifications::log(draft, answer);
        });
    }
}

/// Every file that an answer's text can stand in.
pub fn homes(package: &Package) -> Vec<&Document> {
    [package.homes(), companions::of(package)].concat()
}

/// How many passages of the original its refined copy lacks, because one of them was edited since.
pub fn missing_from_copy(draft: &Draft<'_>) -> usize {
    refined::missing(draft)
}

//! The commit message: the decisions, who made them, and the trailers.

use crate::bot::state::trailers::{self, Change};
use crate::github::pull::Person;
use crate::interview::answer::Firmness;
use crate::spec::text::{re, shorten};

/// `subject` is our own wording around a spec's name.
pub fn commit(subject: &str, command: u64, changes: &[Change], people: &[&Person], signer: Option<&Person>) -> String {
    let entry = |change: &Change| {
        let label = inert(&shorten(change.question.label(), 120));
        let Some(answer) = &change.answer else {
            return format!("- {label}: withdrawn");
        };
        let kind = match answer.firmness {
            Firmness::Decided => "",
            Firmness::Assumed => " (assumption)",
            Firmness::Excluded => " (out of scope)",
            Firmness::Open => " (still open)",
        };
        let mut authors: Vec<&str> = answer.credits.iter().map(|credit| credit.author.as_str()).collect();
        authors.dedup();
        let text = format!(
            "{label}{kind}: {} ({})",
            inert(&shorten(&answer.text, 300)),
            authors.join(", ")
        );
        textwrap::fill(
            &text,
            textwrap::Options::new(72)
                .initial_indent("- ")
                .subsequent_indent("  ")
                .break_words(false),
        )
    };
    let credit = |role: &str, person: &Person| format!("{role}: {} <{}>", person.git_name(), person.git_email());
    let mut ending = trailers::render(command, changes);
    ending.extend(people.iter().map(|person| credit("Co-authored-by", person)));
    ending.extend(signer.map(|bot| credit("Signed-off-by", bot)));
    let parts = [
        inert(&shorten(subject, 72)),
        changes.iter().map(entry).collect::<Vec<_>>().join("\n"),
        ending.join("\n"),
    ];
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
        + "\n"
}

/// In a commit message, `#12` can close an issue, `@name` notifies and `[skip ci]` stops the checks.
fn inert(text: &str) -> String {
    let text = re!(r"([#@])(\w)|(GH-|/issues/|/pull/)([0-9])").replace_all(text, "$1$3 $2$4");
    text.replace(char::is_control, " ").replace('[', "(").replace(']', ")")
}

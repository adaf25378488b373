//! Questions, help and reports as comments.

use super::markdown::{bullets, link, name, plain};
use crate::bot::posts::tag;
use crate::interview::decide::Report;
use crate::interview::question::{Choice, Evidence, Question};
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::{shorten, squash, without_stop};

const MOST_NOTES: usize = 10;
const MOST_IN_A_SECTION: usize = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Line,
    File,
    Conversation,
}

/// `url_of` gives the address of a piece of evidence at the commit that was read.
pub fn question(language: Language, question: &Question, place: Place, url_of: impl Fn(&Evidence) -> String) -> String {
    let cited = |evidence: &Evidence| {
        let place = link(&format!("{}:{}", evidence.path, evidence.line), &url_of(evidence));
        format!("> - {place} {}\n", name(&squash(&evidence.quote)))
    };
    let options = bullets(question.options.iter().map(|choice| option(language, question, choice)));
    let how = match place {
        Place::Conversation => message!(language, "how-to-reply-in-conversation", tag = tag(question)),
        _ if question.options.is_empty() => message!(language, "how-to-reply"),
        _ => message!(language, "how-to-choose"),
    };
    paragraphs([
        format!("**{}**", plain(&question.question)),
        reason(language, question, place),
        question.evidence.iter().map(cited).collect(),
        options,
        how,
    ])
}

fn reason(language: Language, question: &Question, place: Place) -> String {
    let (quote, why) = (plain(&shorten(&question.quote, 160)), plain(&question.why));
    match place {
        Place::Line if question.question.contains(&question.quote) => why,
        Place::Line => message!(language, "about", quote, why),
        _ => message!(
            language,
            "about-a-line",
            quote,
            path = name(&question.path),
            line = question.line,
            why
        ),
    }
}

fn option(language: Language, question: &Question, choice: &Choice) -> String {
    let mut text = format!("**{}.** {}", plain(&choice.label), plain(&choice.text));
    if !choice.tradeoff.is_empty() {
        text += &format!(
            " {}",
            message!(language, "tradeoff", tradeoff = plain(without_stop(&choice.tradeoff)))
        );
    }
    let reason = plain(without_stop(&question.because));
    if question.recommended.as_ref() != Some(&choice.label) {
        text
    } else if reason.is_empty() {
        format!("{text} *{}*", message!(language, "recommended"))
    } else {
        format!("{text} *{}*", message!(language, "recommended-because", reason))
    }
}

/// The parts that are not empty, with a blank line between them.
pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<String> = parts.into_iter().map(|part| part.trim_end().to_owned()).collect();
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
}

pub fn help(language: Language) -> String {
    message!(language, "help")
}

/// A list to follow a sentence; empty without notes.
pub fn notes(notes: &[String]) -> String {
    let list = bullets(notes.iter().take(MOST_NOTES).map(|note| plain(&shorten(note, 500))));
    if list.is_empty() { list } else { format!("\n\n{list}") }
}

pub fn report(language: Language, report: &Report) -> String {
    let mut sections = String::new();
    for section in &report.sections {
        let items = section
            .items
            .iter()
            .take(MOST_IN_A_SECTION)
            .map(|item| plain(&shorten(item, 400)));
        sections += &format!("**{}**\n\n{}\n", section.title, bullets(items));
    }
    if sections.is_empty() {
        message!(language, "report-empty")
    } else {
        message!(language, "report", sections)
    }
}

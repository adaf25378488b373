//! The shapes that a written answer takes. Each carries its question's label, by which it is found again.

use super::prose::inline;
use crate::interview::answer::{Answer, Firmness};
use crate::interview::decide;
use crate::interview::question::Question;
use crate::messages::{languages, message};
use crate::spec::language::Language;
use crate::spec::text::{re, without_stop};

pub const SCENARIO: &str = "#### Scenario: ";
pub const THEN: &str = "- **THEN** ";

/// What stands in front of the answer's text in each shape.
pub struct Heads {
    pub label: String,
    pub when: String,
    pub item: String,
    pub row: String,
    pub numbered: String,
    pub criterion: String,
    /// A criterion for an answer that has no SHALL of its own.
    pub duty: String,
    pub log: String,
    pub open: String,
}

impl Heads {
    pub fn of(language: Language, question: &Question) -> Self {
        let label = without_bold(question.label());
        let when = without_bold(&question.when);
        let asked = inline(&question.question);
        let lead = if when.is_empty() {
            label.clone()
        } else {
            message!(language, "writing-lead", label, when)
        };
        Self {
            item: message!(language, "writing-item-head", lead),
            row: format!("| {} | ", label.replace('|', r"\|")),
            numbered: message!(language, "writing-numbered-head", lead),
            criterion: format!("WHEN {when} THEN "),
            duty: if when.is_empty() {
                message!(language, "criterion-about", label)
            } else {
                message!(language, "criterion-when", when)
            },
            log: format!("Q: {asked} → A: "),
            open: format!("{}{asked}", message!(language, "writing-open-question")),
            label,
            when,
        }
    }
}

fn without_bold(text: &str) -> String {
    inline(text).replace("**", "")
}

/// What marks an answer as assumed or excluded.
pub fn prefix(language: Language, firmness: Firmness) -> String {
    match firmness {
        Firmness::Assumed => message!(language, "writing-assumption"),
        Firmness::Excluded => message!(language, "writing-not-covered"),
        Firmness::Decided | Firmness::Open => String::new(),
    }
}

/// Whether `text` marks something as an assumption or an open question, in any language.
pub fn marks_unconfirmed(text: &str) -> bool {
    languages().any(|language| {
        let assumption = message!(language, "writing-assumption");
        let open_question = message!(language, "writing-open-question");
        text.contains(assumption.trim_end()) || text.contains(without_stop(&open_question))
    })
}

/// An answer as a list item, without the marker.
pub fn item(language: Language, answer: &Answer) -> String {
    let heads = Heads::of(language, &answer.question);
    match answer.firmness {
        Firmness::Open => format!("{}{}", heads.open, said_so_far(language, answer)),
        firmness => format!("{}{}{}", prefix(language, firmness), heads.item, inline(&answer.text)),
    }
}

/// What follows the head of an open question.
pub fn said_so_far(language: Language, answer: &Answer) -> String {
    let text = inline(&answer.text);
    match answer.typed {
        // A model's sentence is nobody's quote.
        Some(_) => format!(" {text}"),
        None => message!(language, "writing-said-so-far", text),
    }
}

/// What follows the head of a line in the clarification log.
pub fn logged(language: Language, answer: &Answer) -> String {
    format!("{}{}", prefix(language, answer.firmness), inline(&answer.text))
}

/// The reason and the rejected options, which go under a decision's item.
pub fn details(language: Language, answer: &Answer) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(reason) = decide::reason(answer) {
        lines.push(message!(language, "writing-reason", reason = inline(reason)));
    }
    for option in decide::rejected(answer) {
        let text = inline(without_stop(&option.text));
        let line = message!(language, "writing-rejected", text, cost = inline(&option.tradeoff));
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// Whether a line of a file is one of the [`details`], in any language.
pub fn is_detail(line: &str) -> bool {
    let Some(marker) = re!(r"^\s+- ").find(line) else {
        return false;
    };
    let text = &line[marker.end()..];
    languages().any(|language| {
        let reason = message!(language, "writing-reason-head");
        let rejected = message!(language, "writing-rejected-head");
        text.starts_with(&reason) || text.starts_with(&rejected)
    })
}

pub fn scenario(name: &str, when: &str, answer: &Answer) -> Vec<String> {
    vec![
        format!("{SCENARIO}{name}"),
        format!("- **WHEN** {when}"),
        format!("{THEN}{}", inline(&answer.text)),
    ]
}

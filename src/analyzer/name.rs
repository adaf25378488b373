//! The spec's own name for a thing, and the forms that it takes in a concern's wording.

use super::mention::Mention;
use super::phrase::{Phrase, head};
use crate::spec::text::{re, squash, uncapitalise};
use crate::spec::words::{is_han, singular};
use std::ops::Range;

pub struct Name {
    /// The catalogue's term, or the last word of an object.
    pub term: String,
    /// The spec's phrase, in the singular.
    phrase: String,
    is_countable: bool,
    verb: String,
    pub statement: usize,
    pub span: Range<usize>,
}

impl Name {
    /// The name of a mentioned subject, after the `modifier` that narrows it.
    pub fn of_subject(mention: &Mention<'_>, modifier: Option<&str>) -> Self {
        let written = mention.written();
        let is_in_capitals = written.eq_ignore_ascii_case(mention.term) && !written.contains(char::is_lowercase);
        let noun = if is_in_capitals { written } else { mention.term };
        Self {
            term: mention.term.to_owned(),
            phrase: modifier.map_or_else(|| noun.to_owned(), |modifier| format!("{modifier} {noun}")),
            is_countable: true,
            verb: String::new(),
            statement: mention.hit.statement,
            span: mention.span(),
        }
    }

    /// The name of what `verb` acts on.
    pub fn of_object(verb: &Mention<'_>, object: &Phrase) -> Self {
        let written = singular(&squash(&verb.statement.text[object.span.clone()]));
        let phrase = if object.span.start == 0 {
            uncapitalise(&written)
        } else {
            written
        };
        Self {
            term: head(&phrase).to_lowercase(),
            phrase,
            is_countable: object.is_countable,
            verb: verb.term.to_owned(),
            statement: verb.hit.statement,
            span: object.span.clone(),
        }
    }

    /// Whether the spec adds nothing to a one-word term.
    pub fn is_plain(&self) -> bool {
        !self.phrase.contains(' ')
    }

    /// Fills the slots of a concern's wording in one pass, so that the spec's own words are never read as slots.
    pub fn fill(&self, template: &str, feature: &str) -> String {
        let is_chinese = template.contains(is_han);
        let filled = re!(r"\{(it|a it|them|verb|feature)\}").replace_all(template, |slot: &regex::Captures<'_>| {
            match &slot[1] {
                "feature" => feature.to_owned(),
                "verb" => self.verb.clone(),
                _ if is_chinese => self.among_han(),
                "a it" if !self.phrase.contains(is_han) => self.one(),
                "them" if !self.phrase.contains(is_han) => self.many(),
                _ => self.phrase.clone(),
            }
        });
        filled
            .replace("， ", "，")
            .replace(" ，", "，")
            .replace(" ？", "？")
            .trim()
            .to_owned()
    }

    /// With a space at each end that is in Latin letters.
    fn among_han(&self) -> String {
        let space = |end: Option<char>| if end.is_some_and(|c| c.is_ascii()) { " " } else { "" };
        format!(
            "{}{}{}",
            space(self.phrase.chars().next()),
            self.phrase,
            space(self.phrase.chars().last())
        )
    }

    /// With its article.
    fn one(&self) -> String {
        let phrase = &self.phrase;
        let vowel = re!(r"^((?i:[aeio]|u[^sntr]|un[^i])|[FHLMNRSX][B-DF-HJ-NP-TV-Z]{1,3}(?-u:\b))").is_match(phrase);
        let indefinite = if vowel { "an" } else { "a" };
        format!("{} {phrase}", if self.is_countable { indefinite } else { "the" })
    }

    /// In the plural, if it has one.
    fn many(&self) -> String {
        let phrase = &self.phrase;
        match phrase.strip_suffix('y') {
            _ if !self.is_countable || phrase.ends_with("data") || phrase.ends_with("ics") => phrase.clone(),
            Some(start) if !start.ends_with(['a', 'e', 'o']) => format!("{start}ies"),
            _ if re!("(s|x|sh|ch)$").is_match(phrase) => format!("{phrase}es"),
            _ => format!("{phrase}s"),
        }
    }
}

//! One use of a concern's term, and what the words around it say of it.

use super::reading::Statement;
use super::terms::Hit;
use crate::spec::text::re;
use crate::spec::zone::Zone;
use std::ops::Range;

/// How many words before a term a "no" can stand.
const DENIAL_REACH: usize = 4;

#[derive(Clone, Copy)]
pub struct Mention<'a> {
    pub statement: &'a Statement<'a>,
    pub hit: &'a Hit,
    /// As the catalogue writes it.
    pub term: &'a str,
}

impl Mention<'_> {
    pub fn span(&self) -> Range<usize> {
        self.hit.span(self.statement)
    }

    /// As the spec writes it.
    pub fn written(&self) -> &str {
        &self.statement.text[self.span()]
    }

    /// The stem of the word before the one in front of it: "the" in "the refresh token".
    pub fn two_words_back(&self) -> Option<&str> {
        let at = self.hit.words.start.checked_sub(2)?;
        Some(&self.statement.words[at].stem)
    }

    /// Whether it is the spec's own use of the word.
    pub fn is_genuine(&self) -> bool {
        matches!(self.statement.zone, Zone::Binding | Zone::Background) && self.has_the_terms_form() && self.is_whole()
    }

    /// A booking is not a book, and to authenticate users is not an authenticated user.
    fn has_the_terms_form(&self) -> bool {
        let written = self.written().to_lowercase();
        (!self.term.ends_with("ing") || written.contains("ing"))
            && (!self.term.contains("ed ") || written.contains("ed"))
    }

    /// Whether it is in one piece, and no part of code, a path or a longer name.
    fn is_whole(&self) -> bool {
        let (text, span) = (self.statement.text, self.span());
        !self.statement.in_code(span.start)
            && !text[..span.start].ends_with(['_', '/', '.', '-'])
            && !text[span.end..].starts_with(['_', '-'])
            && !self
                .written()
                .contains([',', '.', ';', ':', '(', ')', '|', '`', '，', '、'])
    }

    /// Whether the statement says that there is no such thing.
    pub fn is_denied(&self) -> bool {
        let start = self.hit.words.start;
        let before = &self.statement.words[start.saturating_sub(DENIAL_REACH)..start];
        before.iter().any(|word| {
            matches!(
                word.stem.as_str(),
                "no" | "not" | "without" | "never" | "nor" | "无" | "不"
            )
        })
    }

    /// Whether it is one item in a row of four or more.
    pub fn is_one_of_many(&self) -> bool {
        let span = self.span();
        let mut rows = re!(r"([^,，、:：;(]{1,40}[,、] ?){3,}[^,，、:：;(]{1,40}").find_iter(self.statement.text);
        rows.any(|row| row.start() <= span.start && span.end <= row.end())
    }
}

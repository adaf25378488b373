//! One sentence of a spec, with its words, numbers and place.

use super::zone::Zone;
use crate::gaps::question::Question;
use crate::spec::document::{Block, Document, Kind};
use crate::spec::quantity::Quantity;
use crate::spec::text::{re, shorten, without_stop};
use crate::spec::words::Word;
use std::ops::Range;

/// In bytes. Rules read a statement again for each word that they find in it, so this keeps the work linear.
const LONGEST: usize = 1500;

#[derive(Debug, Clone)]
pub struct Statement<'a> {
    pub document: &'a Document,
    pub block: &'a Block,
    pub line: usize,
    pub text: &'a str,
    pub words: Vec<Word>,
    pub quantities: Vec<Quantity>,
    pub zone: Zone,
    /// Shared by the statements of one paragraph, list item or scenario.
    pub passage: usize,
    /// Shared by the statements of one requirement or section.
    pub section: usize,
    pub in_focus: bool,
    /// For an answer from the interview, its question.
    pub answers: Option<&'a Question>,
}

impl Statement<'_> {
    pub fn is_question(&self) -> bool {
        self.text.ends_with(['?', '？'])
    }

    pub fn is_binding_prose(&self) -> bool {
        self.zone == Zone::Binding && self.block.is_prose() && self.answers.is_none() && !self.is_question()
    }

    pub fn obliges(&self) -> bool {
        re!(r"(?i-u)\b(must|shall|should)\b|(?u:必须|应当|应该|需要)").is_match(self.text)
    }

    /// Whether it tells of the problem, which answers nothing. A design's background holds decisions too.
    pub fn is_motive(&self) -> bool {
        self.zone == Zone::Background && self.document.name() != "design.md"
    }

    /// Its quantities, without those that it only gives as examples.
    pub fn figures(&self) -> impl Iterator<Item = &Quantity> {
        let example = re!(r"(?i)e\.g\.|for example|such as|例如")
            .find(self.text)
            .map_or(usize::MAX, |found| found.start());
        self.quantities
            .iter()
            .filter(move |quantity| quantity.span.start < example)
    }

    /// Whether it holds a number that is no id, list number or HTTP status, or a mark that stands in for one.
    pub fn has_figure(&self) -> bool {
        let numbers = re!(r"(?:^|[^A-Za-z0-9_.#/-])([0-9]+)(%?)").captures_iter(self.text);
        let is_other = re!("^(20[0-4]|30[12]|4[012][0-9]|50[0-4]|100%)$");
        let mut figures = numbers.filter(|found| found.get(1).is_some_and(|digits| digits.start() > 0));
        !self.quantities.is_empty()
            || re!("TBD|NEEDS CLARIFICATION").is_match(self.text)
            || figures.any(|found| !is_other.is_match(&[&found[1], &found[2]].concat()))
    }

    pub fn is_story(&self) -> bool {
        self.zone == Zone::Background && self.text.contains("I want to ")
    }

    /// Whether it has the form of a requirement, a scenario's step or a user's wish.
    pub(super) fn is_formal(&self) -> bool {
        self.obliges()
            || self.id().is_some_and(|id| !id.starts_with("SC-"))
            || re!(r"(?i-u)^(given|when|then|and)\b|\b(users?|admins?|they) (can|needs? to|wants? to)\b")
                .is_match(self.text)
    }

    pub fn line_of(&self, offset: usize) -> usize {
        (self.line + self.text[..offset].matches('\n').count()).min(self.block.last)
    }

    pub fn in_code(&self, offset: usize) -> bool {
        self.text[..offset].matches('`').count() % 2 == 1
    }

    /// Anchors `question` on the words at `span`.
    pub fn anchor(&self, question: Question, span: Range<usize>) -> Question {
        let start = self.text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let on_line = self.text[start..].lines().next().unwrap_or_default();
        let sentence = if on_line.chars().count() <= 120 { on_line } else { "" };
        question.at(self.document, self.line_of(span.start), &[sentence, &self.text[span]])
    }

    /// Its id, such as `FR-004`.
    pub fn id(&self) -> Option<&str> {
        re!(r"^[A-Z]{1,4}-[0-9]+[a-z]?")
            .find(&self.block.text)
            .map(|id| id.as_str())
    }

    /// Its words without an id, a check box or Given/When/Then, short enough to quote.
    pub fn gist(&self, most: usize) -> String {
        let lead = re!(r"^(\[.\] *)?([A-Z]{1,4}-[0-9]+[a-z]?[:：]? *|[0-9]+(\.[0-9]+)+ +|(GIVEN|WHEN|THEN|AND) +)?");
        shorten(without_stop(&lead.replace(self.text, "")), most)
    }
}

/// The sentences of a block, each with its offset.
pub fn sentences(text: &str, kind: Kind) -> Vec<(usize, &str)> {
    let ends = re!(r"[.?!][ \n]+[A-Z`]|[。？！；]|\n(?:Given|When|Then|And|GIVEN|WHEN|THEN|AND) ");
    let mut starts = vec![0];
    for end in ends
        .find_iter(text)
        .filter(|_| matches!(kind, Kind::Paragraph | Kind::Item))
    {
        let before = &text[starts[starts.len() - 1].min(end.start())..end.start()];
        let is_open = before.matches('`').count() % 2 == 1 || before.matches('[').count() > before.matches(']').count();
        if (!is_open || before.len() > 600) && !["e.g", "i.e", "vs"].iter().any(|short| before.ends_with(short)) {
            starts.push(end.start() + end.as_str().chars().next().map_or(0, char::len_utf8));
        }
    }
    starts.push(text.len());
    let piece = |pair: &[usize]| {
        let raw = &text[pair[0]..pair[1]];
        (pair[0] + raw.len() - raw.trim_start().len(), raw.trim())
    };
    starts
        .windows(2)
        .map(piece)
        .filter(|(_, sentence)| !sentence.is_empty())
        .collect()
}

/// A sentence at its offset, cut at spaces where it is too long to be one statement.
pub fn pieces((mut offset, mut rest): (usize, &str)) -> impl Iterator<Item = (usize, &str)> {
    std::iter::from_fn(move || {
        let head = &rest[..rest.floor_char_boundary(LONGEST)];
        let end = head
            .rfind(' ')
            .filter(|_| head.len() < rest.len())
            .map_or(head.len(), |space| space + 1);
        let piece = (offset, rest[..end].trim_end());
        (offset, rest) = (offset + end, &rest[end..]);
        (end > 0).then_some(piece)
    })
}
